#include "tools/estimate/stream/files.hpp"

#include <atomic>
#include <future>
#include <map>
#include <memory>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "table/stream/reader.hpp"
#include "table/stream/scanner.hpp"
#include "tools/score/summary/summary.hpp"

namespace janken::estimate {
namespace {

/// How a file's rows are found.
struct Syntax {
    table::Format format;
    std::string array;  ///< In a JSON document, the one that holds the results.
};

/// The first rows of the longest array.
Sample sample_json(table::Input& input, Syntax& syntax) {
    constexpr std::size_t most_rows = 1000;
    std::map<std::string, std::vector<table::Row>, std::less<>> arrays;
    table::Reader reader(input, syntax.format, table::Reader::Mode::peek);
    for (table::Row row; reader.next(row);) {
        // The parser reuses its buffer for the strings that it unescapes.
        for (table::Cell& cell : row.cells) {
            cell.text =
                row.keep(std::string(cell.kind == table::CellKind::text ? trim(cell.text) : ""));
        }
        std::vector<table::Row>& rows = arrays[std::string(row.array)];
        rows.push_back(row);
        if (rows.size() == most_rows) {
            break;
        }
    }
    Sample sample{input.origin().name()};
    for (auto& [array, rows] : arrays) {
        if (rows.size() > sample.rows.size()) {
            sample.rows = std::move(rows);
            syntax.array = array;
        }
    }
    syntax.format.json.known = reader.json_columns();
    for (const table::JsonColumn& key : syntax.format.json.known) {
        sample.keys.push_back(key.name);
    }
    return sample;
}

/// Reads ahead in `input`, but consumes nothing.
Sample take_sample(table::Input& input, const Options& options, Syntax& syntax) {
    while (!input.ended() && input.text().size() < 2 * table::longest_row) {
        input.more();
    }
    for (const table::Syntax json :
         options.delimiter ? std::vector<table::Syntax>() : table::json_syntaxes(input.text())) {
        syntax = {{json}};
        if (Sample sample = sample_json(input, syntax); !sample.rows.empty()) {
            return sample;
        }
    }
    if (syntax.format.syntax != table::Syntax::delimited) {
        return {input.origin().name()};
    }
    if (input.fault()) {
        throw table::failure_at(input.origin().name(), table::count_line_ends(input.text()) + 1,
                                *input.fault());
    }
    Sample sample = sample_text(input.origin().name(), input.text(), input.ended(), options);
    syntax.format.dialect = sample.dialect.value();
    return sample;
}

/// All that is needed to read any part of a file.
struct Job {
    const table::Origin& origin;
    const Options& options;
    const score::Tuning& tuning;
    Syntax syntax;
    Layout layout;
};

/// The vector fast path, for `Tally::add_plain`. It applies to plain rows (see scanner.hpp) with a
/// delimiter of one byte: `owl;elk;owl` qualifies, and `owl；elk；owl` does not.
class ScannedRows {
public:
    static bool suits(const Layout& layout) {
        return layout.dialect && layout.dialect->ruling == table::Ruling::none &&
               layout.dialect->delimiter.size() == 1 && layout.dialect->delimiter != table::spaces;
    }

    ScannedRows(Tally& tally, const Layout& layout, table::Scan scan)
        : tally_(tally),
          delimiter_(layout.dialect.value().delimiter),
          last_(layout.width - 1),
          scan_(scan) {}

    /// Adds rows from the start of `text`, which is an input's and starts `line`. Says how far it
    /// came.
    table::Extent add(std::string_view text, std::uint64_t line) {
        table::Extent done{0, 0};
        text.remove_suffix(1);  // The scanner looks one byte ahead, to tell CR from CRLF.
        do {
            const std::string_view part = text.substr(done.bytes, table::widest_scan);
            scan_(part, delimiter_[0], marks_);
            done.bytes += add_marked(part.data(), line + done.lines);
            done.lines += marks_.line_ends.size();
        } while (!marks_.stopped && marks_.line_ends.size() > 0);
        return done;
    }

private:
    /// Gives the bytes of the marked rows.
    std::size_t add_marked(const char* text, std::uint64_t line) {
        const std::size_t last = last_;
        const std::uint16_t* cuts = marks_.delimiters.begin();
        const std::uint16_t* const fence = marks_.delimiters.end();
        std::size_t start = 0;
        for (const std::size_t end : marks_.line_ends) {
            const std::size_t stop = end - (end > start && text[end - 1] == '\r' ? 1 : 0);
            const auto cell = [=](std::size_t column) {
                const std::size_t from = column == 0 ? start : cuts[column - 1] + 1U;
                return std::string_view(text + from, (column == last ? stop : cuts[column]) - from);
            };
            const bool is_regular = static_cast<std::size_t>(fence - cuts) >= last &&
                                    cuts[last - 1] < end && cuts[last] > end;
            if (is_regular && tally_.add_plain(cell)) [[likely]] {
                cuts += last;
            } else {
                add_unusual({text + start, stop - start}, line);
                cuts = std::lower_bound(cuts, fence, end);
            }
            start = end + 1;
            ++line;
        }
        return start;
    }

    [[gnu::noinline]] void add_unusual(std::string_view text, std::uint64_t line) {
        table::split_row(text, delimiter_, true, row_);
        row_.line = line;
        tally_.add(row_);
    }

    Tally& tally_;
    std::string delimiter_;
    std::size_t last_;  ///< The last column.
    table::Scan scan_;
    table::Marks marks_;
    table::Row row_;
};

/// Adds the rows that start before the offset `until`.
void add_rows(Tally& tally, table::Reader& reader, const Job& job, std::uint64_t until) {
    const Layout& layout = job.layout;
    const auto scanned =
        job.tuning.scan != nullptr && tally.has_fast_path() && ScannedRows::suits(layout)
            ? std::make_unique<ScannedRows>(tally, layout, job.tuning.scan)
            : nullptr;
    const auto bytes_left = [&] {
        return until == table::no_limit ? until : until - std::min(until, reader.input().offset());
    };
    table::Row row;
    // `ahead` comes first, as it moves past the second half of a CRLF.
    for (std::string_view text = reader.ahead(); bytes_left() > 0; text = reader.ahead()) {
        if (scanned && !text.empty() && reader.line() >= layout.first_line) {
            reader.pass(scanned->add(text.substr(0, bytes_left()), reader.line()));
        }
        if (!reader.next(row)) {
            return;
        }
        const auto is_filled = [&](std::size_t column) { return !row.text(column).empty(); };
        if (row.array == job.syntax.array) {
            tally.add(row);
        } else if (ranges::all_of(layout.columns.at(Role::hands), is_filled)) {
            throw table::failure_at(
                layout.file, row.line,
                fmt::format("the arrays {} and {} both hold results; pick them out with jq",
                            backquoted(job.syntax.array), backquoted(row.array)));
        }
    }
}

/// What another thread made of the rows that start in a part of the file.
struct Part {
    std::unique_ptr<Tally> tally;  ///< Null if it met a fault.
    std::uint64_t first_row = 0;   ///< Offsets in the file.
    std::uint64_t next_row = 0;
    std::uint64_t lines = 0;
};

Part read_part(const Job& job, std::uint64_t from, std::uint64_t until,
               const std::atomic<bool>& is_cancelled) try {
    table::Input input(job.origin, job.tuning.block);
    input.before_reading([&] {
        if (is_cancelled) {
            throw Failure(Blame::call, "cancelled");
        }
    });
    table::Reader reader(input, job.syntax.format);
    reader.seek(from - 1, until, job.layout.first_line);
    reader.pass_line();
    reader.ahead();
    Part part{std::make_unique<Tally>(job.options), input.offset()};
    const std::uint64_t first_line = reader.line();
    part.tally->start(job.layout);
    add_rows(*part.tally, reader, job, until);
    part.next_row = input.offset();
    part.lines = reader.line() - first_line;
    return part;
} catch (const Failure&) {
    return {};
}

/// The threaded fast path, which gives each thread one part of the file. It applies to a list in
/// delimited text or JSON Lines, in a regular UTF-8 file of several slices: the same bytes from a
/// pipe do not qualify. tests/estimate/reading_test.cpp compares it with one thread.
std::uint64_t count_parts(const Job& job, const table::Input& input) {
    constexpr std::uint64_t most_parts = 8;
    const bool is_by_lines = job.layout.dialect
                                 ? !job.layout.is_matrix
                                 : job.syntax.format.syntax == table::Syntax::json_lines;
    return is_by_lines && input.is_seekable()
               ? std::clamp<std::uint64_t>(job.origin.size().value() / job.tuning.slice, 1,
                                           std::min<std::uint64_t>(job.tuning.threads, most_parts))
               : 1;
}

}  // namespace

void add_file(Tally& tally, const table::Origin& origin, const Options& options,
              const score::Tuning& tuning, const Progress& progress) {
    table::Input input(origin, tuning.block);
    input.choose_encoding(options.encoding);
    Job job{origin, options, tuning};
    job.layout = find_layout(take_sample(input, options, job.syntax), options);
    job.syntax.format.json.wanted = job.layout.columns_read();
    job.syntax.format.json.discover = false;
    tally.start(job.layout);
    table::Reader reader(input, job.syntax.format);
    for (table::Row title; reader.line() < job.layout.first_line && reader.next(title);) {
    }

    const std::uint64_t parts = count_parts(job, input);
    const auto start_of = [&, start = input.offset()](std::uint64_t part) {
        return part == parts ? table::no_limit
                             : start + 1 + (origin.size().value() - start) / parts * part;
    };
    std::atomic<bool> is_cancelled = false;
    std::vector<std::future<Part>> later;
    for (std::uint64_t part = 1; part < parts; ++part) {
        later.push_back(std::async([&, part] {
            return read_part(job, start_of(part), start_of(part + 1), is_cancelled);
        }));
    }
    std::uint64_t pace = parts;  // While this thread reads the first part, others read as much.
    input.before_reading([&] {
        progress(score::progress_text({origin.name(), pace * input.bytes_read(), origin.size()}),
                 0);
    });
    try {
        add_rows(tally, reader, job, start_of(1));
        pace = 1;
        // A thread guesses that its first whole line starts a row. If it was inside quotes, or met
        // a bad row, its part is read again in order, so that a fault has its true line.
        for (std::uint64_t i = 1; i < parts; ++i) {
            const Part part = later[i - 1].get();
            if (part.tally && part.first_row == input.offset() && tally.absorb(*part.tally)) {
                reader.seek(part.next_row, start_of(i + 1), reader.line() + part.lines);
            } else {
                add_rows(tally, reader, job, start_of(i + 1));
            }
        }
    } catch (const Failure&) {
        is_cancelled = true;
        throw;
    }
}

}  // namespace janken::estimate
