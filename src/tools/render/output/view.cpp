#include "tools/render/output/view.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"

namespace janken::emit {
namespace {

/// How often a cell differs from the one on its left.
std::size_t count_edges(const Relation& relation, const std::vector<HandId>& order) {
    std::size_t edges = 0;
    for (const HandId row : order) {
        for (std::size_t column = 1; column < order.size(); ++column) {
            edges += relation(row, order[column]) == relation(row, order[column - 1]) ? 0U : 1U;
        }
    }
    return edges;
}

}  // namespace

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
    }
    return lines;
}

std::string one_line(std::string_view text) {
    std::string line;
    for (const char byte : trim(text)) {
        if (std::string_view(" \t\r\n").find(byte) == std::string_view::npos) {
            line += byte;
        } else if (!line.ends_with(' ')) {
            line += ' ';
        }
    }
    return printable(line);
}

std::vector<std::string> labels_of(const Ruleset& ruleset, std::string_view language) {
    std::vector<std::string> labels;
    labels.reserve(ruleset.hands.size());
    for (const Hand& hand : ruleset.hands.list) {
        labels.push_back(printable(label_of(hand, language)));
    }
    return labels;
}

std::string_view verb_of(const Ruleset& ruleset, HandId winner, HandId loser) {
    if (!relation_of(ruleset).beats(winner, loser)) {
        return {};
    }
    return reason_for(ruleset, winner, loser).verb;
}

std::vector<HandPair> wins_with_verbs(const Ruleset& ruleset) {
    std::vector<HandPair> wins;
    for (const HandId b : relation_of(ruleset).hands()) {
        for (const HandId a : hands_before(b)) {
            const HandPair win = relation_of(ruleset).beats(b, a) ? HandPair(b, a) : HandPair(a, b);
            if (!reason_for(ruleset, a, b).verb.empty() &&
                relation_of(ruleset)(b, a) != Outcome::draw) {
                wins.push_back(win);
            }
        }
    }
    std::sort(wins.begin(), wins.end());
    return wins;
}

std::string sentence_of(const Ruleset& ruleset, const std::vector<std::string>& labels,
                        HandPair win) {
    return fmt::format("{} {} {}", labels[index(win.first)],
                       one_line(verb_of(ruleset, win.first, win.second)),
                       labels[index(win.second)]);
}

std::vector<HandId> matrix_order(const Relation& relation, const Structure& structure) {
    const std::vector<HandId> as_filed = relation.hands().list();
    const bool gathers = plain_reach(structure) > 0 ||
                         count_edges(relation, structure.hands) < count_edges(relation, as_filed);
    return gathers ? structure.hands : as_filed;
}

std::size_t plain_reach(const Structure& structure) {
    const bool plain = structure.shape == Shape::cycle && is_reach(structure.steps) &&
                       structure.parts.size() == structure.hands.size();
    return plain ? structure.steps.size() : 0;
}

}  // namespace janken::emit
