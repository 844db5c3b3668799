#include "janken/model/hands.hpp"

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"

namespace janken {

std::optional<HandId> find_hand(const Hands& hands, std::string_view spelling) {
    const std::string folded = fold(spelling);
    if (const auto found = hands.by_spelling.find(folded); found != hands.by_spelling.end()) {
        return found->second;
    }
    if (const auto number = whole_number(folded); number && hands.by_code.contains(*number)) {
        return hands.by_code.at(*number);
    }
    return std::nullopt;
}

const std::string& label_of(const Hand& hand, std::string_view language) {
    const auto found = hand.labels.find(language);
    return found == hand.labels.end() ? hand.name : found->second;
}

std::vector<std::string> names_of(const Hands& hands) {
    std::vector<std::string> names;
    names.reserve(hands.size());
    for (const Hand& hand : hands.list) {
        names.push_back(hand.name);
    }
    return names;
}

std::vector<std::string> names_of(const Hands& hands, std::span<const HandId> some) {
    std::vector<std::string> names;
    names.reserve(some.size());
    for (const HandId hand : some) {
        names.push_back(hands[hand].name);
    }
    return names;
}

std::string list_hands(const Hands& hands, std::span<const HandId> some, std::size_t most) {
    return printable(list_of(names_of(hands, some), "and", most));
}

std::string not_a_hand(const Hands& hands, std::string_view spelling) {
    const std::vector<std::string> names = names_of(hands);
    std::string hint;
    if (const auto nearest = near_miss(spelling, names)) {
        hint = fmt::format(" (did you mean {}?)", backquoted(names[*nearest]));
    } else if (whole_number(fold(spelling)) && hands.by_code.empty()) {
        hint = " (this ruleset gives its hands no codes)";
    }
    return fmt::format("{} is not a hand{}; the hands are {}", backquoted(spelling), hint,
                       printable(list_of(names, "and", 15)));
}

}  // namespace janken
