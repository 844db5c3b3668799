// Users' text inside source code, where it must stay text, and the layout of lists.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace janken::emit {

/// Harmless in a line comment of every target language.
std::string comment_text(std::string_view text);

/// Whole lines that each start with `mark`; none for an empty text.
std::string comment(std::string_view mark, std::string_view text);

/// A string literal of C and C++.
std::string c_literal(std::string_view text);

/// In double quotes, with a backslash before a quote, a backslash and each of `more`. `escape`
/// spells a character that cannot be seen.
std::string quoted_with(std::string_view text, std::string (*escape)(char32_t),
                        std::string_view more = "");

/// As `\u{202e}`.
std::string braced_escape(char32_t code_point);

std::string indented(std::string_view lines, std::string_view indent);

/// Indented lines that are filled with the items, each followed by a comma; or none.
std::string filled(std::span<const std::string> items, std::string_view indent = "    ");

/// `spell` applied to each item.
template <typename Items, typename Spell>
auto each(const Items& items, Spell spell) {
    std::vector<decltype(spell(*items.begin()))> spelt;
    spelt.reserve(items.size());
    for (const auto& item : items) {
        spelt.push_back(spell(item));
    }
    return spelt;
}

}  // namespace janken::emit
