#include <algorithm>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "tools/import/detect/lines.hpp"
#include "tools/import/readers/readers.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

/// Arrows and sentences are no hands, whatever `--beats` says.
bool state_results(std::span<const Snippet> names, const Reading& reading) {
    std::size_t sentences = 0;
    for (const Snippet& name : names) {
        for (const Clause& clause : split_clauses(name)) {
            if (std::ranges::any_of(clause, is_arrow, &Snippet::text)) {
                return true;
            }
            sentences += clause.size() >= 3 && name.text.find(' ') == std::string::npos ? 1U : 0U;
        }
    }
    Reading trial(reading.source, reading.options);
    return 2 * sentences > names.size() ||
           (read_sentences(names, trial) && trial.names().size() >= 3);
}

}  // namespace

bool read_ring(std::span<const Snippet> names, Reading& reading) {
    if (names.size() > 1 && fold(names.front().text) == fold(names.back().text)) {
        names = names.first(names.size() - 1);
    }
    const std::size_t size = names.size();
    const auto sentences = std::count_if(names.begin(), names.end(), [](const Snippet& name) {
        return std::count(name.text.begin(), name.text.end(), ' ') > 1;
    });
    if (size < 3 || (!reading.options.ring && 2 * static_cast<std::size_t>(sentences) > size) ||
        state_results(names, reading)) {
        return false;
    }
    if (!reading.options.ring) {
        throw Failure(Blame::call,
                      fmt::format("{0} is a bare ring of {1} hands; say which way it runs\n"
                                  "  --beats next      if {2} beats {3}\n"
                                  "  --beats previous  if {3} beats {2}",
                                  printable(reading.source->name), with_commas(size),
                                  backquoted(names[0].text), backquoted(names[1].text)));
    }
    std::vector<HandId> ring;
    for (const Snippet& name : names) {
        if (reading.is_hand(name.text)) {
            reading.refuse(Code::repeated_hand, backquoted(name.text) + " is in the ring twice",
                           name.span);
        }
        ring.push_back(reading.hand(name));
    }
    const bool next = reading.options.ring == RingDirection::next;
    const std::size_t reach = (size - 1) / 2;
    for (std::size_t i = 0; i < size && reading.unreadable.empty(); ++i) {
        for (std::size_t step = 1; step <= reach; ++step) {
            reading.state(ring[i], ring[(next ? i + step : i + size - step) % size], Outcome::win,
                          names[i].span);
        }
    }
    reading.shape = fmt::format("a ring, in which each hand beats the {} {} it",
                                reach == 1 ? "one" : with_commas(reach), next ? "after" : "before");
    return true;
}

}  // namespace janken::importer
