#include "apps/cli/language.hpp"

#include <string>

#include "tools/phrases/sentences.hpp"

namespace janken {

Flag language_option() {
    Flag option = locale_option();
    option.help = "The language of messages and labels; by default the locale's";
    for (const Language language : languages) {
        option.choices.push_back(code_of(language));
    }
    return option;
}

Language chosen_language(const Arguments& arguments, const Console& console) {
    std::string tag = arguments.value("--lang").value_or("");
    // As in POSIX, the first variable that is set decides, even if janken lacks its language.
    for (const char* const name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (tag.empty()) {
            tag = console.variable(name);
        }
    }
    return find_language(tag).value_or(Language::english);
}

Flag locale_option() {
    return {.name = "--lang",
            .value = "LANGUAGE",
            .help = "en, ja, zh, or another that the ruleset has; by default the locale's"};
}

Locale chosen_locale(const Arguments& arguments, const Console& console, const Ruleset& ruleset) {
    const std::optional<std::string> tag = arguments.value("--lang");
    if (!tag) {
        const Language language = chosen_language(arguments, console);
        // English is also the fallback for `LANG=C`, so it must not select a translation.
        const bool is_foreign =
            language == Language::english && ruleset.translations.contains("en");
        return is_foreign ? Locale("") : Locale(language);
    }
    return locale_of(ruleset, *tag);
}

}  // namespace janken
