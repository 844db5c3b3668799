#include "tools/play/menu.hpp"

#include <algorithm>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

constexpr std::string_view menu_gap = "   ";

bool has_numbers(const Hands& hands) {
    return !hands.by_code.empty() || ranges::any_of(hands.by_spelling, [](const auto& entry) {
        return whole_number(entry.first).has_value();
    });
}

std::string in_columns(const std::vector<std::string>& entries, std::size_t width) {
    const std::size_t cell = widest_of(entries) + menu_gap.size();
    const std::size_t columns = std::max<std::size_t>(1, width / cell);
    std::string text;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const bool ends_line = (i + 1) % columns == 0 || i + 1 == entries.size();
        text += ends_line ? entries[i] + '\n' : pad_right(entries[i], cell);
    }
    return text;
}

}  // namespace

std::optional<HandId> find_shown_hand(const Hands& hands, std::string_view typed) {
    if (const auto hand = find_hand(hands, typed)) {
        return hand;
    }
    for (const HandId hand : HandRange{hands.size()}) {
        if (printable(hands[hand].name) == typed) {
            return hand;
        }
    }
    return std::nullopt;
}

Menu::Menu(const Hands& hands) : hands_(&hands), by_position_(!has_numbers(hands)) {}

std::string Menu::number_of(HandId hand) const {
    if (by_position_) {
        return std::to_string(index(hand) + 1);
    }
    const std::optional<std::int64_t> code = (*hands_)[hand].code;
    return code ? std::to_string(*code) : "";
}

std::optional<HandId> Menu::find(std::string_view typed) const {
    if (const auto hand = find_shown_hand(*hands_, typed)) {
        return hand;
    }
    const std::int64_t number = whole_number(fold(typed)).value_or(0);
    if (by_position_ && number >= 1 && static_cast<std::size_t>(number) <= hands_->size()) {
        return hand_id(static_cast<std::size_t>(number - 1));
    }
    return std::nullopt;
}

std::string Menu::text(std::span<const HandId> offered, const Locale& locale,
                       std::size_t width) const {
    std::vector<std::string> numbers;
    for (const HandId hand : offered) {
        numbers.push_back(number_of(hand));
    }
    const auto entries = [&](std::size_t number_width) {
        std::vector<std::string> list;
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            const std::string number = pad_left(numbers[i], number_width);
            list.push_back(number + (number.empty() ? "" : " ") +
                           printable(label_of((*hands_)[offered[i]], locale.tag)));
        }
        return list;
    };
    const std::string line = join(entries(0), menu_gap);
    return display_width(line) <= width ? line + '\n'
                                        : in_columns(entries(widest_of(numbers)), width);
}

}  // namespace janken
