// The numbers that a player may type for hands. They are the file's codes; only a ruleset in which
// no number means anything has its hands numbered by position, so a number never means two things.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "janken/model/ruleset.hpp"
#include "tools/phrases/language.hpp"

namespace janken {

/// Finds a hand by any spelling, or by its name as it is shown, with control characters spelt out.
std::optional<HandId> find_shown_hand(const Hands& hands, std::string_view typed);

class Menu {
public:
    /// `hands` must outlive it.
    explicit Menu(const Hands& hands);

    /// Empty for a hand that has no number.
    std::string number_of(HandId hand) const;

    /// Finds a hand by its number, or as `find_shown_hand` does.
    std::optional<HandId> find(std::string_view typed) const;

    /// "1 rock   2 scissors   3 paper\n", or several lines of columns if that is wider than
    /// `width`.
    std::string text(std::span<const HandId> offered, const Locale& locale,
                     std::size_t width) const;

private:
    const Hands* hands_;
    bool by_position_;
};

}  // namespace janken
