#include "tools/import/names.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

std::vector<std::string_view> parts_between(std::string_view text,
                                            std::span<const std::string_view> marks) {
    std::vector<std::string_view> parts;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const auto mark = ranges::find_if(marks, [&](std::string_view each) {
            return at < text.size() && text[at] == each[0] && text.substr(at).starts_with(each);
        });
        if (at >= start && (mark != marks.end() || at == text.size())) {
            parts.push_back(trim(text.substr(start, at - start)));
            start = at + (at == text.size() ? 0 : mark->size());
        }
    }
    std::erase(parts, "");
    return parts;
}

/// Between the weaker marks, which names have in them too, it takes two hands to make a list.
std::vector<std::string_view> items_of(std::string_view text, const IsHand& is_hand) {
    constexpr auto marks = std::to_array<std::string_view>(
        {",", "，", "、", ";", "；", "\n", "<br>", "<br/>", "<br />", "|", "/", "／", "・", "&",
         "+", " and ", " or ", " ", "　"});
    constexpr std::size_t strong = 10;
    constexpr std::size_t visible = marks.size() - 2;
    const auto known = [&](std::string_view part) { return is_hand(fold(part)); };
    if (known(text)) {
        return {text};
    }
    const auto hands_in = [&](const std::vector<std::string_view>& parts) {
        return static_cast<std::size_t>(ranges::count_if(parts, known));
    };
    auto coarse = parts_between(text, std::span(marks).first(strong));
    auto fine = parts_between(text, std::span(marks).first(visible));
    // Spaces divide only a text that has no other marks, and only into hands.
    if (fine.size() == 1) {
        auto words = parts_between(text, marks);
        if (!words.empty() && hands_in(words) == words.size()) {
            return words;
        }
    }
    const std::size_t hands = hands_in(coarse);
    const std::size_t to_match = hands + (text.find(" and ") == std::string_view::npos ? 1 : 0);
    if (hands < coarse.size() && hands_in(fine) >= std::max<std::size_t>(to_match, 2)) {
        return fine;
    }
    if (hands > 0) {
        return coarse;
    }
    return {text};
}

}  // namespace

std::vector<Snippet> listed_names(const Snippet& list, const IsHand& is_hand) {
    constexpr std::array<std::string_view, 1> separator{{{&item_separator, 1}}};
    std::vector<Snippet> names;
    for (const std::string_view item : parts_between(list.text, separator)) {
        for (const std::string_view name : items_of(item, is_hand)) {
            names.push_back({std::string(name), list.span});
        }
    }
    return names;
}

bool holds_hands(const std::string& text, const IsHand& is_hand, std::string_view own) {
    const std::vector<Snippet> names = listed_names({text}, is_hand);
    return ranges::any_of(names, [&](const Snippet& name) {
        const std::string folded = fold(name.text);
        return folded != own && is_hand(folded) && !is_filler(folded) && !is_code(folded);
    });
}

void refuse_fused_names(Reading& reading) {
    for (const HandId hand : reading.hands()) {
        const Snippet name = reading.names()[index(hand)];
        const std::string whole = fold(name.text);
        if (reading.defined.contains(whole)) {
            continue;
        }
        const IsHand is_other = [&](const std::string& part) {
            return part != whole && reading.is_hand(part);
        };
        for (const std::string_view part : items_of(name.text, is_other)) {
            const auto held = reading.find_hand(part);
            // With --blank, every pair has a result.
            if (held && held != hand &&
                (reading.options.blank || !(reading.claims().decides(hand, *held) ||
                                            reading.claims().decides(*held, hand)))) {
                reading.refuse(Code::bad_value,
                               fmt::format("{} would be one hand, but holds the name of {}",
                                           backquoted(name.text), backquoted(reading.name(*held))),
                               name.span,
                               "list each hand by itself; if it is one hand, say how the two fare");
                break;
            }
        }
    }
}

}  // namespace janken::importer
