// The three languages that janken speaks. Each area keeps its texts in a header beside this one.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "janken/text/ranges.hpp"

namespace janken {

enum class Language : std::uint8_t { english, japanese, chinese };

constexpr std::array languages{Language::english, Language::japanese, Language::chinese};

/// One message in every language. A translation that loses or gains a `{}` does not compile.
class Phrase {
public:
    consteval Phrase(std::string_view english, std::string_view japanese, std::string_view chinese)
        : texts_{english, japanese, chinese} {
        if (blanks(japanese) != blanks(english) || blanks(chinese) != blanks(english)) {
            throw std::logic_error("the translations of a message differ in their blanks");
        }
    }

    constexpr std::string_view in(Language language) const {
        return texts_[static_cast<std::size_t>(language)];
    }

private:
    static constexpr std::ptrdiff_t blanks(std::string_view text) {
        return ranges::count(text, '{');
    }

    std::array<std::string_view, languages.size()> texts_;
};

/// The message with its blanks filled in.
template <typename... Values>
std::string say(Language language, const Phrase& message, const Values&... values) {
    return fmt::format(fmt::runtime(message.in(language)), values...);
}

/// A language's tag, such as "ja". It is also the key of a hand's label.
std::string_view code_of(Language language);

/// The language of "ja", "zh-TW" or "ja_JP.UTF-8", if it is one of the three.
std::optional<Language> find_language(std::string_view tag);

/// Whose words to use: a ruleset's in any language, and janken's own in the nearest that it has.
struct Locale {
    Locale(Language spoken) : language(spoken), tag(code_of(spoken)) {}

    /// "fr" gives French labels in English sentences, and "" the names as the rules have them.
    explicit Locale(std::string_view any_tag);

    /// The same words for a page or a picture: each name, side and verb is `isolated`.
    Locale isolating() const;

    Language language;
    std::string tag;  ///< Folded, as the keys of `labels` and `translations` are.
    bool isolates = false;
};

}  // namespace janken
