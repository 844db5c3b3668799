#include "tools/import/reading.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"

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
                                                printable(describe({source, name.span})),
                                                backquoted(name.text), with_commas(limits::hands)));
    }
    names_.push_back({std::string(trim(name.text)), name.span});
    if (names_.back().text.size() > limits::name_bytes) {
        refuse(Code::limit, fmt::format("a name is longer than {} bytes", limits::name_bytes),
               name.span);
    }
    pairs_.resize(pair_count(names_.size()));
    return found->second;
}

bool Reading::is_hand(std::string_view name) const {
    return by_folded_name_.contains(fold(name));
}

void Reading::state(HandId a, HandId b, Outcome outcome, Span span, const std::string& verb) {
    if (a == b) {
        if (outcome != Outcome::draw) {
            self_wins_.try_emplace(a, span);
        }
        return;
    }
    if (options.reverse != (a > b)) {
        outcome = reversed(outcome);
    }
    Pair& pair = pairs_[pair_index(a, b)];
    if (pair.outcome && pair.outcome != outcome) {
        add_conflict(std::min(a, b), std::max(a, b), outcome, {span, verb});
    } else if (!pair.outcome || (!verb.empty() && mentions_[pair.mention].verb.empty())) {
        pair = {mention(span, verb), outcome};
    }
}

std::uint32_t Reading::mention(Span span, const std::string& verb) {
    // One name in a ring decides many pairs.
    if (mentions_.size() == 1 || mentions_.back().span != span || mentions_.back().verb != verb) {
        mentions_.push_back({span, verb});
    }
    return static_cast<std::uint32_t>(mentions_.size() - 1);
}

void Reading::add_conflict(HandId a, HandId b, Outcome outcome, const Mention& mention) {
    std::vector<Statement>& statements = conflicts_[pair_index(a, b)];
    const auto add = [&](Outcome result, const Mention& said) {
        const bool lost = result == Outcome::loss;
        const Statement added{lost ? b : a, lost ? a : b, result == Outcome::draw, said.span,
                              said.verb};
        if (std::none_of(statements.begin(), statements.end(), [&](const Statement& known) {
                return known.first == added.first && known.draw == added.draw;
            })) {
            statements.push_back(added);
        }
    };
    const Pair& first = pairs_[pair_index(a, b)];
    add(*first.outcome, mentions_[first.mention]);
    add(outcome, mention);
}

void Reading::note_blank(HandId a, HandId b, Span span) {
    if (a != b && !place(a, b)) {
        pairs_[pair_index(a, b)].mention = mention(span, "");
    }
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

void Reading::leave_out_line(Span span) {
    left_out.push_back(fmt::format("line {}", line_of(span)));
}

std::size_t Reading::line_of(Span span) const {
    return janken::line_of(*source, span.begin);
}

std::optional<Outcome> Reading::outcome(HandId a, HandId b) const {
    const std::optional<Outcome> known = pairs_[pair_index(a, b)].outcome;
    return known && a > b ? reversed(*known) : known;
}

const std::string& Reading::verb(HandId a, HandId b) const {
    return mentions_[pairs_[pair_index(a, b)].mention].verb;
}

std::optional<Span> Reading::place(HandId a, HandId b) const {
    const std::uint32_t at = pairs_[pair_index(a, b)].mention;
    return at == 0 ? std::nullopt : std::optional(mentions_[at].span);
}

}  // namespace janken::importer
