
#include <fmt/format.h>

#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/detect/lines.hpp"
#include "tools/import/question.hpp"
#include "tools/import/readers/readers.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

/// Arrows and sentences are no hands, whatever `--beats` says.
bool state_results(std::span<const Snippet> names, const Reading& reading) {
    std::size_t sentences = 0;
    for (const Snippet& name : names) {
        for (const Clause& clause : split_clauses(name)) {
            if (ranges::any_of(clause, [](const Snippet& word) { return is_arrow(word.text); })) {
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
    const auto sentences = ranges::count_if(
        names, [](const Snippet& name) { return ranges::count(name.text, ' ') > 1; });
    if (size < 3 || (!reading.options.ring && 2 * static_cast<std::size_t>(sentences) > size) ||
        state_results(names, reading)) {
        return false;
    }
    if (size > limits::hands) {
        reading.refuse_past_limit(names[limits::hands].span, with_commas(limits::hands) + " hands");
    }
    if (!reading.options.ring) {
        std::vector<Answer> answers;
        for (const auto& [direction, word] :
             {std::pair{RingDirection::next, "next"}, {RingDirection::previous, "previous"}}) {
            const std::size_t winner = answers.size();
            answers.push_back({reading.options, typed_option("--beats", {word}),
                               fmt::format("if {} beats {}", backquoted(names[winner].text),
                                           backquoted(names[1 - winner].text))});
            answers.back().options.ring = direction;
        }
        throw Question(names[0].span,
                       fmt::format("this is a bare ring of {} hands; say which way it runs",
                                   with_commas(size)),
                       answers);
    }
    std::vector<HandId> ring;
    for (const Snippet& name : names) {
        if (reading.is_hand(name.text)) {
            reading.refuse(Code::repeated_hand, backquoted(name.text) + " is in the ring twice",
                           name.span);
        }
        ring.push_back(reading.define(name));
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
