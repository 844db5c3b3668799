#include "tools/score/scorer.hpp"

#include <algorithm>
#include <ostream>
#include <thread>

#include "tools/score/count/counter.hpp"
#include "tools/score/count/slices.hpp"

namespace janken::score {

Tuning best_tuning() {
    // More threads than this only wait for memory.
    constexpr unsigned most_threads = 32;
    const std::vector<records::Scanner> scanners = records::scanners();
    return {.threads = std::clamp(std::thread::hardware_concurrency(), 1U, most_threads),
            .scan = scanners.empty() ? nullptr : scanners[0].scan};
}

Scorer::Scorer(const Hands& hands, const Judge& judge, const Options& options, const Sinks& sinks)
    : judge_(judge),
      options_(options),
      rows_(sinks.rows),
      vocabulary_(hands, options),
      tallies_(hands, options, sinks),
      totals_(seat_count(options)) {}

void Scorer::score(const records::Origin& origin) {
    records::Input input(origin, options_.tuning.block);
    if (options_.each) {
        // Whoever writes the log may be waiting for the answers so far.
        input.before_reading([this] { rows_.flush(); });
    }
    input.choose_encoding(options_.encoding);
    Layout layout = find_layout(input, options_, vocabulary_);
    tallies_.start_file(layout);

    records::Reader reader(input, layout.format);
    for (records::Row title; reader.line() < layout.first_line && reader.next(title);) {
    }
    const Job job{judge_, vocabulary_, options_, layout};
    Totals totals(seat_count(options_));
    if (tallies_.any()) {
        Counter(job, &tallies_).count(reader, totals);
    } else if (can_slice(job, input)) {
        count_in_slices(job, reader, totals);
    } else {
        Counter(job).count(reader, totals);
    }
    totals_.add(totals);
    logs_.push_back({std::move(layout), std::move(totals)});
}

}  // namespace janken::score
