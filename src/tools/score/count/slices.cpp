#include "tools/score/count/slices.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <system_error>

#include "tools/score/count/counter.hpp"

namespace janken::score {
namespace {

/// Slices are planned so many at a time, so that neither memory nor the wait for an early error
/// grows with the file.
constexpr std::size_t slices_per_thread = 64;

struct Slice {
    std::uint64_t from;  ///< It has the rows that start in [from, until).
    std::uint64_t until;
    Totals totals;
    bool counted = false;
    std::uint64_t first_row = 0;
    std::uint64_t next_row = 0;
    std::uint64_t lines = 0;
};

void count_slice(Slice& slice, records::Reader& reader, Counter& counter) {
    reader.seek(slice.from - std::min<std::uint64_t>(slice.from, 1), slice.until, 0);
    if (slice.from > 0) {
        reader.pass_line();
        reader.ahead();
    }
    slice.first_row = reader.input().offset();
    const std::uint64_t first_line = reader.line();
    Totals totals(slice.totals.wins.size());  // Apart from the slices that other threads write.
    counter.count(reader, totals, slice.until);
    slice.totals.add(totals, 0 - first_line);
    slice.next_row = reader.input().offset();
    slice.lines = reader.line() - first_line;
    slice.counted = true;
}

void count_together(const Job& job, const records::Origin& origin, std::vector<Slice>& slices) {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        records::Input input(origin, job.options.tuning.block);
        records::Reader reader(input, job.layout.format);
        Counter counter(job);
        for (std::size_t i = next++; i < slices.size(); i = next++) {
            try {
                count_slice(slices[i], reader, counter);
            } catch (const Failure&) {
                slices[i].counted = false;
            }
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(job.options.tuning.threads, slices.size())) {
        try {
            helpers.push_back(std::async(std::launch::async, work));
        } catch (const std::system_error&) {
            break;  // The system allows no more threads, and fewer will do.
        }
    }
    work();
    for (std::future<void>& helper : helpers) {
        helper.get();
    }
}

}  // namespace

bool can_slice(const Job& job, const records::Input& input) {
    const Tuning& tuning = job.options.tuning;
    const bool by_lines =
        job.layout.is_text() || job.layout.format.syntax == records::Syntax::json_lines;
    return by_lines && tuning.threads > 1 && input.is_seekable() &&
           *input.origin().size() > tuning.slice;
}

void count_in_slices(const Job& job, records::Reader& reader, Totals& totals) {
    const Tuning& tuning = job.options.tuning;
    const records::Origin& origin = reader.input().origin();
    Counter counter(job);
    reader.ahead();
    std::uint64_t offset = reader.input().offset();
    std::uint64_t line = reader.line();
    for (std::uint64_t planned = offset; planned != records::no_limit;) {
        std::vector<Slice> slices;
        while (planned != records::no_limit && slices.size() < tuning.threads * slices_per_thread) {
            const std::uint64_t from = planned;
            planned =
                from + tuning.slice < *origin.size() ? from + tuning.slice : records::no_limit;
            slices.push_back({from, planned, Totals(totals.wins.size())});
        }
        count_together(job, origin, slices);
        for (const Slice& slice : slices) {
            if (slice.counted && slice.first_row == offset) {
                totals.add(slice.totals, line);
                offset = slice.next_row;
                line += slice.lines;
            } else {
                reader.seek(offset, slice.until, line);
                counter.count(reader, totals, slice.until);
                offset = reader.input().offset();
                line = reader.line();
            }
        }
    }
}

}  // namespace janken::score
