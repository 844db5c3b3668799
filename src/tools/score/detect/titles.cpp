#include "tools/score/detect/titles.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"

namespace janken::score {
namespace {

using table::Sense;
using Words = std::vector<std::string>;

/// Japanese and Chinese have no spaces, but put a particle after an owner: 相手の手.
Words title_words(std::string_view title) {
    return table::words_of(replace_each(replace_each(title, "の", " "), "的", " "));
}

bool has_sense(const Words& words, Sense sense) {
    return ranges::any_of(words, [&](const std::string& word) { return is_word(sense, word); });
}

/// The words of each title that no other title of the group has.
std::vector<Words> telling_words(Titles titles) {
    std::vector<Words> words(titles.size());
    std::map<std::string, std::set<std::size_t>> users;
    for (std::size_t i = 0; i < titles.size(); ++i) {
        for (const std::string& word : title_words(titles[i])) {
            users[word].insert(i);
        }
    }
    for (const auto& [word, positions] : users) {
        if (positions.size() == 1) {
            words[*positions.begin()].push_back(word);
        }
    }
    return words;
}

/// Above 0 for the player who kept the log, and below 0 for the opponent.
int nearness(const Words& words) {
    if (has_sense(words, Sense::opponent)) {
        return -1;
    }
    return has_sense(words, Sense::own) ? 2 : static_cast<int>(has_sense(words, Sense::you));
}

/// 1 for `home` or `p1`, and 2 for `away` or `p2`. 0 if the words have no one such meaning.
int ordinal(const Words& words) {
    const bool is_first = has_sense(words, Sense::first);
    return is_first == has_sense(words, Sense::second) ? 0 : 2 - static_cast<int>(is_first);
}

/// The `attacked` piece is not the attacker's, so a participle says nothing by its stem.
bool is_participle(const std::string& word) {
    return word.size() > 4 && word.ends_with("ed");
}

bool share_stem(const std::string& a, const std::string& b) {
    const auto common = static_cast<std::size_t>(
        std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin());
    const std::size_t shorter = std::min(a.size(), b.size());
    if (!is_ascii(a) || !is_ascii(b)) {
        constexpr std::size_t two_characters = 6;
        const bool is_inside = a.find(b) != std::string::npos || b.find(a) != std::string::npos;
        return is_inside && (common == shorter || shorter >= two_characters);
    }
    return common >= std::clamp<std::size_t>(shorter, 3, 5) && !whole_number(a) &&
           !is_participle(a) && !is_participle(b);
}

/// A word for each meaning that a title has. Of two titles, the one that is nearer than
/// the other is the player's own, so `move` beside `cpu_move` means "own".
std::vector<Words> meanings_of(const std::vector<Words>& titles) {
    std::vector<Words> meanings;
    for (std::size_t i = 0; i < titles.size(); ++i) {
        const auto speaks_of = [&](table::Topic topic) {
            return ranges::any_of(titles[i], [&](const std::string& word) {
                return !is_participle(word) && table::speaks_of(topic, word);
            });
        };
        const int lead = nearness(titles[i]) - (titles.size() == 2 ? nearness(titles[1 - i]) : 0);
        Words& own = meanings.emplace_back();
        for (const auto& [meaning, holds] : {std::pair("own", lead > 0),
                                             {"opponent", lead < 0},
                                             {"winner", has_sense(titles[i], Sense::winner)},
                                             {"loser", has_sense(titles[i], Sense::loser)},
                                             {"attacker", speaks_of(table::Topic::attacking)},
                                             {"defender", speaks_of(table::Topic::defending)}}) {
            own.insert(own.end(), holds ? 1 : 0, meaning);
        }
    }
    return meanings;
}

template <typename Alike>
Links links_by(const std::vector<Words>& some, const std::vector<Words>& others, Alike alike) {
    Links links;
    for (std::size_t i = 0; i < some.size(); ++i) {
        for (std::size_t j = 0; j < others.size(); ++j) {
            // `other_player_hand` is not the hand of `player`.
            if (std::find_first_of(some[i].begin(), some[i].end(), others[j].begin(),
                                   others[j].end(), alike) != some[i].end() &&
                (nearness(some[i]) < 0) == (nearness(others[j]) < 0)) {
                links.emplace(i, j);
            }
        }
    }
    return links;
}

/// The second position of each link is a side, whose name may be in any of the game's languages.
Links links_to_sides(Titles titles, const Ruleset& ruleset) {
    const std::array names{ruleset.seats().name(Seat::first), ruleset.seats().name(Seat::second)};
    Links links = links_between(titles, names);
    for (const auto& [language, translation] : ruleset.translations) {
        const auto& sides = translation.sides;
        if (links.empty() && sides.contains(names[0]) && sides.contains(names[1])) {
            links = links_between(titles, std::array{sides.at(names[0]), sides.at(names[1])});
        }
    }
    return links;
}

Order order_if(bool is_straight, bool is_crossed) {
    if (is_straight == is_crossed) {
        return Order::unknown;
    }
    return is_straight ? Order::straight : Order::crossed;
}

}  // namespace

Links links_between(Titles some, Titles others) {
    const std::vector<Words> a = telling_words(some);
    const std::vector<Words> b = telling_words(others);
    Links links = links_by(a, b, std::equal_to());
    if (links.empty()) {
        links = links_by(a, b, share_stem);
    }
    return links.empty() ? links_by(meanings_of(a), meanings_of(b), std::equal_to()) : links;
}

Order numbered_order(Titles titles) {
    if (titles.size() != 2) {
        return Order::unknown;
    }
    const std::string a = fold(titles[0]);
    const std::string b = fold(titles[1]);
    const auto [in_a, in_b] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
    if (in_a == a.end() || in_b == b.end() || !std::equal(in_a + 1, a.end(), in_b + 1, b.end())) {
        return Order::unknown;
    }
    const auto [low, high] = std::minmax(*in_a, *in_b);
    const bool are_marks = (low >= '0' && high <= '9') || (low == 'a' && high == 'b');
    return order_if(are_marks && *in_a == low, are_marks && *in_b == low);
}

Order ordinal_order(Titles titles) {
    if (const Order order = numbered_order(titles); order != Order::unknown || titles.size() != 2) {
        return order;
    }
    const std::vector<Words> words = telling_words(titles);
    const std::pair ordinals(ordinal(words[0]), ordinal(words[1]));
    return order_if(ordinals == std::pair(1, 2), ordinals == std::pair(2, 1));
}

Order order_of_sides(Titles titles, const Ruleset& ruleset) {
    if (titles.size() != 2 || !ruleset.seats().has_sides()) {
        return Order::unknown;
    }
    const Links links = links_to_sides(titles, ruleset);
    return order_if(links.contains({0, 0}) || links.contains({1, 1}),
                    links.contains({0, 1}) || links.contains({1, 0}));
}

std::optional<Seat> side_named(const Ruleset& ruleset, std::string_view text) {
    if (const auto side = find_side(ruleset, text); side || title_words(text).size() != 1) {
        return side;
    }
    const Links links = links_to_sides(std::array{std::string(text)}, ruleset);
    return links.size() == 1 ? std::optional(both_seats.at(links.begin()->second)) : std::nullopt;
}

std::set<std::size_t> owners_of(std::string_view title, Titles hands, Titles players) {
    Words words;
    for (const std::string& word : title_words(title)) {
        if (!words.empty() && (is_word(Sense::versus, word) || word.starts_with("beat"))) {
            break;  // `player_vs_cpu` is the player's.
        }
        const auto has_it = [&](const auto& hand) {
            return ranges::contains(title_words(hand), word);
        };
        if (!ranges::all_of(hands, has_it)) {
            words.push_back(word);
        }
    }
    std::set<std::size_t> owners;
    for (const Titles group : {hands, players}) {
        for (const auto& link : links_between(std::array{join(words, " ")}, group)) {
            owners.insert(link.second);
        }
    }
    if (!owners.empty() || hands.size() > 2) {
        return owners;
    }
    // The other titles lack the word, so the usual order says who is first and who the opponent.
    const Order order = ordinal_order(ordinal_order(hands) == Order::unknown ? players : hands);
    const auto at = [&](bool is_second) -> std::set<std::size_t> {
        return {is_second != (order == Order::crossed) ? 1U : 0U};
    };
    if (nearness(words) != 0) {
        return at(nearness(words) < 0);
    }
    // The number of `V2` or `Unnamed: 2` is a column's, and not a player's.
    const bool counts_players = has_sense(words, Sense::result_title) ||
                                ranges::contains(words, "p") || ranges::contains(words, "player");
    return hands.size() == 2 && counts_players && ordinal(words) != 0 ? at(ordinal(words) == 2)
                                                                      : owners;
}

bool has_word(Sense sense, std::string_view title) {
    return has_sense(title_words(title), sense);
}

}  // namespace janken::score
