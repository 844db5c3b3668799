#include "tools/import/reading.hpp"

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken::importer {

HandId Reading::hand(const Snippet& name) {
    const auto [found, is_new] =
        by_folded_name_.try_emplace(fold(name.text), hand_id(names_.size()));
    if (found->first.empty()) {
        refuse(Code::bad_value, "a hand's name is missing", name.span);
    }
    if (!is_new) {
        return found->second;
    }
    if (names_.size() == limits::hands) {
        throw Failure(Blame::input, fmt::format("{}: {} is one hand more than the limit of {}",
                                                place_of(name.span), backquoted(name.text),
                                                with_commas(limits::hands)));
    }
    if (claims_.slots.by_cell || chart) {
        throw Failure(Blame::input, fmt::format("{}: {} has neither a row nor a column",
                                                place_of(name.span), backquoted(name.text)));
    }
    names_.push_back({std::string(trim(name.text)), name.span});
    if (names_.back().text.size() > limits::name_bytes) {
        refuse(Code::limit, fmt::format("a name is longer than {} bytes", limits::name_bytes),
               name.span);
    }
    claims_.add_hand();
    return found->second;
}

HandId Reading::define(const Snippet& name) {
    defined.insert(fold(name.text));
    return hand(name);
}

std::optional<HandId> Reading::find_hand(std::string_view name) const {
    const auto found = by_folded_name_.find(fold(name));
    return found == by_folded_name_.end() ? std::nullopt : std::optional(found->second);
}

void Reading::take_sides(SeatHands sides) {
    sides_ = std::move(sides);
    claims_ = Layer({names_.size(), true});
}

std::vector<HandId> Reading::hands_of(Seat seat) const {
    std::vector<HandId> all;
    for (const HandId hand : hands()) {
        all.push_back(hand);
    }
    return claims_.slots.by_cell ? sides_.at(index(seat)) : all;
}

void Reading::assume_win(const std::string& verb) {
    if (!verb.empty()) {
        assumed_verbs.try_emplace(fold(verb), verb);
    }
}

void Reading::state(HandId a, HandId b, Outcome outcome, Span span, const std::string& verb) {
    if (++claim_count_ > limits::claims) {
        refuse_past_limit(span, with_commas(limits::claims) + " results, with repeats");
    }
    if (a == b && !claims_.slots.by_cell) {
        if (outcome != Outcome::draw) {
            self_wins_.try_emplace(a, span);
        }
        return;
    }
    outcome = options.reverse ? reversed(outcome) : outcome;
    // One name in a ring decides many pairs.
    if (statements_.empty() || statements_.back().span != span || statements_.back().verb != verb) {
        statements_.push_back({span, verb});
    }
    const auto reason = static_cast<std::uint32_t>(statements_.size() - 1);
    if (claims_.claim(a, b, outcome, reason) != Standing::disagrees) {
        if (!verb.empty() && statement(a, b).verb.empty()) {
            claims_.set(a, b, outcome, reason);
        }
        return;
    }
    constexpr std::size_t most_conflicts = 100'000;
    if (conflicts_.size() > most_conflicts) {
        refuse_past_limit(span, with_commas(most_conflicts) + " contradictions");
    }
    std::vector<Dispute>& disputes = conflicts_[claims_.slots(a, b)];
    const auto add = [&](Outcome result, const Statement& said) {
        const bool turned = result == Outcome::draw ? a > b : result == Outcome::loss;
        const Dispute added{said, turned ? b : a, turned ? a : b, result == Outcome::draw};
        if (ranges::none_of(disputes, [&](const Dispute& known) {
                return known.first == added.first && known.draw == added.draw;
            })) {
            disputes.push_back(added);
        }
    };
    add(claims_(a, b), statement(a, b));
    add(outcome, statements_.back());
}

void Reading::refuse(Code code, std::string message, Span span, std::string help) {
    constexpr std::size_t most_shown = 10;
    if (++unreadable_count <= most_shown) {
        unreadable.push_back({.code = code,
                              .message = std::move(message),
                              .place = {source, span},
                              .help = std::move(help)});
    }
}

void Reading::refuse_past_limit(Span span, const std::string& limit) const {
    throw Failure(Blame::input,
                  fmt::format("{}: the source passes the limit of {}", place_of(span), limit));
}

void Reading::leave_out_line(Span span) {
    left_out.push_back(fmt::format("line {}", line_of(span)));
}

std::size_t Reading::line_of(Span span) const {
    return janken::line_of(*source, span.begin);
}

std::string Reading::place_of(Span span) const {
    return printable(describe({source, span}));
}

const Statement& Reading::statement(HandId a, HandId b) const {
    static const Statement none;
    return claims_.decides(a, b) ? statements_[claims_.reason_of(a, b)] : none;
}

}  // namespace janken::importer
