#include "judge/reference.hpp"

#include <algorithm>
#include <cstdio>
#include <sstream>
#include <stdexcept>

#include "support/games.hpp"

namespace janken::test {
namespace {

bool is_treated_alike(const Relation& relation, unsigned set) {
    for (const HandId outsider : relation.hands()) {
        std::set<Outcome> outcomes;
        for (const HandId member : relation.hands()) {
            if ((set >> index(member) & 1U) == 1 && (set >> index(outsider) & 1U) == 0) {
                outcomes.insert(relation(outsider, member));
            }
        }
        if (outcomes.size() > 1) {
            return false;
        }
    }
    return true;
}

/// Of "a draws on 0, 2 or 5 to 7; loses on 1; wins on 8".
std::map<long, int> read_results(const std::string& text) {
    const std::map<std::string, int> verbs{{"draws", 0}, {"loses", -1}, {"wins", 1}};
    std::map<long, int> results;
    std::istringstream words(text);
    int result = 0;
    long last = 0;
    for (std::string word, before; words >> word; before = word) {
        if (verbs.contains(word)) {
            result = verbs.at(word);
        } else if (word.front() >= '0' && word.front() <= '9') {
            const long first = before == "to" ? last + 1 : std::stol(word);
            last = std::stol(word);
            for (long remainder = first; remainder <= last; ++remainder) {
                if (!results.emplace(remainder, result).second) {
                    throw std::runtime_error("a remainder has two results: " + text);
                }
            }
        }
    }
    return results;
}

}  // namespace

std::vector<std::vector<std::size_t>> chain_lengths(const Relation& relation,
                                                    const std::vector<HandId>& hands) {
    std::vector<std::vector<std::size_t>> lengths;
    for (const HandId from : hands) {
        lengths.emplace_back();
        for (const HandId to : hands) {
            lengths.back().push_back(relation.beats(from, to) ? 1 : no_chain);
        }
    }
    for (std::size_t via = 0; via < hands.size(); ++via) {
        for (std::vector<std::size_t>& from : lengths) {
            for (std::size_t to = 0; to < hands.size(); ++to) {
                from[to] = std::min(from[to], from[via] + lengths[via][to]);
            }
        }
    }
    return lengths;
}

std::vector<std::size_t> schwartz_winners(const Relation& relation,
                                          const std::vector<HandId>& thrown) {
    const auto lengths = chain_lengths(relation, thrown);
    std::vector<std::size_t> winners;
    for (std::size_t player = 0; player < thrown.size(); ++player) {
        bool is_out = false;
        for (std::size_t other = 0; other < thrown.size(); ++other) {
            is_out |= lengths[other][player] < no_chain && lengths[player][other] == no_chain;
        }
        if (!is_out) {
            winners.push_back(player);
        }
    }
    return winners.size() == thrown.size() ? std::vector<std::size_t>{} : winners;
}

bool dominates(const Relation& relation, HandId better, HandId worse) {
    bool is_ever_better = false;
    for (const HandId other : relation.hands()) {
        if (relation(better, other) < relation(worse, other)) {
            return false;
        }
        is_ever_better |= relation(better, other) > relation(worse, other);
    }
    return is_ever_better;
}

std::set<unsigned> tiers_by_trial(const Relation& relation) {
    std::set<unsigned> alike;
    for (unsigned set = 1; set < 1U << relation.size(); ++set) {
        if (is_treated_alike(relation, set)) {
            alike.insert(set);
        }
    }
    std::set<unsigned> tiers = alike;
    for (const unsigned a : alike) {
        for (const unsigned b : alike) {
            if ((a & b) != 0 && (a & b) != a && (a & b) != b) {
                tiers.erase(a);
            }
        }
    }
    return tiers;
}

std::vector<HandId> every_hand(const Relation& relation) {
    std::vector<HandId> hands;
    for (const HandId hand : relation.hands()) {
        hands.push_back(hand);
    }
    return hands;
}

Relation ladder_relation(std::size_t size) {
    Relation relation(size);
    for (const HandId b : relation.hands()) {
        for (const HandId a : hands_before(b)) {
            relation.set(a, b, Outcome::win);
        }
    }
    return relation;
}

Relation nested(const Relation& outer, const std::vector<Relation>& inner) {
    std::vector<HandPair> origins;
    for (const HandId part : outer.hands()) {
        for (const HandId hand : inner[index(part)].hands()) {
            origins.emplace_back(part, hand);
        }
    }
    Relation whole(origins.size());
    for (const HandId b : whole.hands()) {
        for (const HandId a : hands_before(b)) {
            const auto [p, x] = origins[index(a)];
            const auto [q, y] = origins[index(b)];
            whole.set(a, b, p == q ? inner[index(p)](x, y) : outer(p, q));
        }
    }
    return whole;
}

Relation shuffled(const Relation& relation, std::mt19937& random) {
    std::vector<HandId> places = every_hand(relation);
    std::shuffle(places.begin(), places.end(), random);
    Relation moved(relation.size());
    for (const HandId b : relation.hands()) {
        for (const HandId a : hands_before(b)) {
            moved.set(places[index(a)], places[index(b)], relation(a, b));
        }
    }
    return moved;
}

Relation random_tiers(std::size_t depth, std::mt19937& random) {
    if (depth == 0) {
        return Relation(1);
    }
    const std::size_t size = 3 + random() % 6;
    const std::vector<Relation> shapes{ladder_relation(size / 2 + 1), Relation(size / 2 + 1),
                                       cycle_relation(size, (size - 1) / 2),
                                       cycle_relation(size, 1 + random() % ((size - 1) / 2))};
    const Relation& outer = shapes[random() % shapes.size()];
    std::vector<Relation> inner;
    while (inner.size() < outer.size()) {
        inner.push_back(random_tiers(random() % 3 == 0 ? depth - 1 : 0, random));
    }
    return nested(outer, inner);
}

PrintedFormula::PrintedFormula(const std::string& printed) {
    std::istringstream stream(printed);
    bool is_formula = false;
    for (std::string text; std::getline(stream, text);) {
        is_formula |= text.starts_with("With a for the first");
        if (!text.starts_with("  ")) {
            continue;
        }
        text.erase(0, text.find_first_not_of(' '));
        if (is_formula) {
            lines_.push_back(read_line(text));
        } else if (const std::size_t equals = text.rfind(" = "); equals != std::string::npos) {
            codes[text.substr(0, equals)] = std::stol(text.substr(equals + 3));
        }
    }
}

// NOLINTBEGIN(bugprone-unchecked-string-to-number-conversion): the count of fields is checked.
PrintedFormula::Line PrintedFormula::read_line(std::string text) {
    Line line;
    if (std::sscanf(text.c_str(), "if both are %ld to %ld,", &line.lowest, &line.highest) == 2 ||
        text.starts_with("otherwise,")) {
        text.erase(0, text.find(',') + 2);
    }
    line.smaller_wins = text == "the smaller number wins, and equal numbers draw";
    if (line.smaller_wins || text == "it is a draw") {
        return line;
    }
    long b_offset = 0;
    long b_divisor = 1;
    const bool is_read =
        std::sscanf(text.c_str(), "take (a - b + %ld) %% %ld:", &line.added, &line.modulus) == 2 ||
        std::sscanf(text.c_str(), "take (a / %ld - b / %ld + %ld) %% %ld:", &line.divisor,
                    &b_divisor, &line.added, &line.modulus) == 4 ||
        std::sscanf(text.c_str(),
                    "take ((a - %ld) / %ld - (b - %ld) / %ld + %ld) %% %ld:", &line.offset,
                    &line.divisor, &b_offset, &b_divisor, &line.added, &line.modulus) == 6;
    if (!is_read || b_offset != line.offset || b_divisor != line.divisor) {
        throw std::runtime_error("cannot follow: " + text);
    }
    line.results = read_results(text.substr(text.find(':')));
    return line;
}
// NOLINTEND(bugprone-unchecked-string-to-number-conversion)

int PrintedFormula::judge(const std::string& first, const std::string& second) const {
    const long a = codes.at(first);
    const long b = codes.at(second);
    for (const Line& line : lines_) {
        if (line.highest >= line.lowest &&
            (std::min(a, b) < line.lowest || std::max(a, b) > line.highest)) {
            continue;
        }
        if (line.modulus != 0) {
            const long difference =
                (a - line.offset) / line.divisor - (b - line.offset) / line.divisor;
            return line.results.at((difference + line.added) % line.modulus);
        }
        if (!line.smaller_wins || a == b) {
            return 0;
        }
        return a < b ? 1 : -1;
    }
    throw std::runtime_error("no line fits " + first + " and " + second);
}

}  // namespace janken::test
