#include "codegen/identifiers.hpp"

#include <array>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"

namespace janken::emit {
namespace {

/// Letters and digits that every compiler of C, C++ and Java takes anywhere in an identifier.
bool is_portable_letter(char32_t c) {
    constexpr std::array<std::pair<char32_t, char32_t>, 14> ranges{{
        {'0', '9'},
        {'a', 'z'},
        {0x00E0, 0x00F6},  // Latin
        {0x00F8, 0x017E},
        {0x03AC, 0x03CE},  // Greek
        {0x0430, 0x044F},  // Cyrillic
        {0x0451, 0x045C},
        {0x045E, 0x045F},
        {0x3005, 0x3005},  // Kana, with the marks for repetition and length
        {0x3041, 0x3093},
        {0x30A1, 0x30F6},
        {0x30FC, 0x30FC},
        {0x4E00, 0x9FA5},  // Han
        {0xAC00, 0xD7A3},  // Hangul
    }};
    return ranges::any_of(ranges,
                          [&](const auto& range) { return c >= range.first && c <= range.second; });
}

bool is_no_foreign_letter(char32_t c) {
    return c < 0x80 || !is_portable_letter(c);
}

/// Spells each character that `keeps` rejects as its code point: `a|b` becomes `a u007c b`.
std::string spelt_out(std::string_view name, bool (*keeps)(char32_t)) {
    const std::string folded = fold(name);
    std::string words;
    for (std::string_view rest = folded; !rest.empty();) {
        const CodePoint next = first_code_point(rest);
        words += keeps(next.value) ? std::string(rest.substr(0, next.size))
                                   : fmt::format(" u{:04x} ", std::uint32_t{next.value});
        rest.remove_prefix(next.size);
    }
    return words;
}

bool is_capital(LetterCase letter_case, bool starts_word, bool starts_name) {
    return letter_case == LetterCase::upper_snake ||
           (letter_case == LetterCase::pascal && starts_word) ||
           (letter_case == LetterCase::camel && starts_word && !starts_name);
}

}  // namespace

std::string identifier(std::string_view name, LetterCase letter_case) {
    const bool snake = letter_case == LetterCase::snake || letter_case == LetterCase::upper_snake;
    const std::string folded = fold(name);
    std::string joined;
    bool starts_word = true;
    for (std::string_view rest = folded; !rest.empty();) {
        const CodePoint next = first_code_point(rest);
        rest.remove_prefix(next.size);
        if (!is_portable_letter(next.value)) {
            starts_word = true;
            continue;
        }
        const bool raise = next.value >= 'a' && next.value <= 'z' &&
                           is_capital(letter_case, starts_word, joined.empty());
        joined += snake && starts_word && !joined.empty() ? "_" : "";
        append_utf8(joined, raise ? next.value - U'a' + U'A' : next.value);
        starts_word = false;
    }
    return joined;
}

std::vector<std::string> distinct_identifiers(std::span<const std::string> names,
                                              LetterCase letter_case) {
    std::multiset<std::string> plain;
    for (const std::string& name : names) {
        plain.insert(identifier(name, letter_case));
    }
    std::vector<std::string> chosen;
    std::set<std::string> given;
    for (const std::string& name : names) {
        std::string word = identifier(name, letter_case);
        // All the names in a clash are spelt out, so that reordering hands never swaps identifiers.
        if (word.empty() || plain.count(word) > 1) {
            const std::string stem = identifier(spelt_out(name, is_portable_letter), letter_case);
            word = stem;
            for (int number = 2; plain.count(word) == 1 || given.contains(word); ++number) {
                word = fmt::format("{}_{}", stem, number);
            }
        }
        given.insert(word);
        chosen.push_back(word);
    }
    return chosen;
}

std::vector<std::string> ascii_identifiers(std::span<const std::string> names,
                                           LetterCase letter_case) {
    std::vector<std::string> spelt;
    for (const std::string& name : names) {
        spelt.push_back(spelt_out(name, is_no_foreign_letter));
    }
    return distinct_identifiers(spelt, letter_case);
}

std::vector<std::string> without_reserved(std::vector<std::string> identifiers,
                                          std::string_view keywords) {
    for (std::string& word : identifiers) {
        if ((word.front() >= '0' && word.front() <= '9') || is_listed(word, keywords)) {
            word.insert(0, "_");
        }
    }
    return identifiers;
}

}  // namespace janken::emit
