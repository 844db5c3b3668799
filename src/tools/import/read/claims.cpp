#include "tools/import/read/claims.hpp"

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken::importer {

HandId Claims::hand(const Snippet& name, bool has_entry) {
    const auto [found, is_new] =
        by_folded_name_.try_emplace(fold(name.text), hand_id(names_.size()));
    if (found->first.empty()) {
        report(Code::bad_value, "a hand's name is missing", name.span);
    }
    if (is_new) {
        if (names_.size() == limits::hands) {
            throw Failure(Blame::input,
                          fmt::format("{}: {} is one hand more than the limit of {}",
                                      place_of(source, name.span), backquoted(name.text),
                                      with_commas(limits::hands)));
        }
        names_.push_back({std::string(trim(name.text)), name.span});
        if (names_.back().text.size() > limits::name_bytes) {
            report(Code::limit, fmt::format("a name is longer than {} bytes", limits::name_bytes),
                   name.span);
        }
        results_.add_hand();
    }
    names_[index(found->second)].has_entry |= has_entry;
    return found->second;
}

std::optional<HandId> Claims::find_hand(std::string_view name) const {
    const auto found = by_folded_name_.find(fold(name));
    return found == by_folded_name_.end() ? std::nullopt : std::optional(found->second);
}

void Claims::take_sides(SeatHands sides) {
    sides_ = std::move(sides);
    results_ = Layer({names_.size(), true});
}

std::vector<HandId> Claims::hands_of(Seat seat) const {
    std::vector<HandId> all;
    for (const HandId hand : hands()) {
        all.push_back(hand);
    }
    return results_.slots.by_cell ? sides_.at(index(seat)) : all;
}

void Claims::state(HandId a, HandId b, Outcome outcome, Span span, const std::string& verb) {
    if (a == b && !results_.slots.by_cell) {
        if (outcome != Outcome::draw) {
            self_wins_.try_emplace(a, span);
        }
        return;
    }
    outcome = options.reverse ? reversed(outcome) : outcome;
    const bool is_new = !results_.decides(a, b);
    if (is_new || results_(a, b) == outcome) {
        if (is_new || (!verb.empty() && source_of(a, b).verb.empty())) {
            // One name in a ring decides many pairs.
            if (citations_.empty() || citations_.back().span != span ||
                citations_.back().verb != verb) {
                citations_.push_back({span, verb});
            }
            results_.set(a, b, outcome, static_cast<std::uint32_t>(citations_.size() - 1));
        }
        return;
    }
    constexpr std::size_t most_conflicts = 100'000;
    if (conflicts_.size() > most_conflicts) {
        stop_at_limit(source, span, with_commas(most_conflicts) + " contradictions");
    }
    std::vector<Dispute>& disputes = conflicts_[results_.slots(a, b)];
    const auto add = [&](Outcome result, const Citation& said) {
        const bool turned = result == Outcome::draw ? a > b : result == Outcome::loss;
        const Dispute added{said, turned ? b : a, turned ? a : b, result == Outcome::draw};
        if (ranges::none_of(disputes, [&](const Dispute& known) {
                return known.first == added.first && known.draw == added.draw;
            })) {
            disputes.push_back(added);
        }
    };
    add(results_(a, b), source_of(a, b));
    add(outcome, {span, verb});
}

void Claims::note_blank(HandId a, HandId b, Span span) {
    if (blanks.size() < limits::values) {
        blanks.push_back({{a, b}, span});
    }
}

const Citation& Claims::source_of(HandId a, HandId b) const {
    static const Citation none;
    return results_.decides(a, b) ? citations_[results_.reason_of(a, b)] : none;
}

std::optional<HandId> Claims::misspelling_of(HandId hand) const {
    std::vector<std::string> strangers;
    for (const HandId other : hands()) {
        if (other != hand && !results_.decides(hand, other)) {
            strangers.push_back(name(other));
        }
    }
    const auto meant = near_miss(name(hand), strangers);
    return meant ? find_hand(strangers[*meant]) : std::nullopt;
}

}  // namespace janken::importer
