// Escapes users' text for the comments and strings of generated code, and lays out lists.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace janken::emit {

/// Makes the text harmless in a line comment of every target language.
std::string comment_text(std::string_view text);

/// A comment of whole lines that each start with `mark`. An empty text gives no lines.
std::string comment(std::string_view mark, std::string_view text);

/// A string literal of C and C++.
std::string c_literal(std::string_view text);

/// A string literal in double quotes. Quotes, backslashes and the characters in `more` get a
/// backslash, and `escape` spells each invisible character.
std::string quoted_with(std::string_view text, std::string (*escape)(char32_t),
                        std::string_view more = "");

/// An escape of the form `\u{202e}`.
std::string braced_escape(char32_t code_point);

std::string indented(std::string_view lines, std::string_view indent);

/// The items wrapped into indented lines, with a comma after each. No items give no lines.
std::string wrapped_list(std::span<const std::string> items, std::string_view indent = "    ");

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
