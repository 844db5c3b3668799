#include "tools/phrases/language.hpp"

#include "janken/text/fold.hpp"

namespace janken {

std::string_view code_of(Language language) {
    return Phrase("en", "ja", "zh").in(language);
}

std::optional<Language> find_language(std::string_view tag) {
    const std::string code = fold(tag.substr(0, tag.find_first_of("-_.@")));
    for (const Language language : languages) {
        if (code_of(language) == code) {
            return language;
        }
    }
    return std::nullopt;
}

Locale::Locale(std::string_view any_tag)
    : language(find_language(any_tag).value_or(Language::english)), tag(fold(any_tag)) {}

Locale Locale::isolating() const {
    Locale locale = *this;
    locale.isolates = true;
    return locale;
}

}  // namespace janken
