#include "apps/cli/language.hpp"

#include <set>
#include <string>
#include <vector>

#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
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
    // The first that is set decides, as POSIX has it, even if it names another language.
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
        // English is also what a locale that names no language gets, so it asks for no translation.
        const bool is_foreign =
            language == Language::english && ruleset.translations.contains("en");
        return is_foreign ? Locale("") : Locale(language);
    }
    std::set<std::string> known = languages_of(ruleset);
    for (const Language language : languages) {
        known.emplace(code_of(language));
    }
    if (!known.contains(fold(*tag))) {
        throw Failure(Blame::call,
                      fmt::format("--lang must be {} for this ruleset, not {}",
                                  printable(list_of(std::vector(known.begin(), known.end()), "or")),
                                  backquoted(*tag)));
    }
    return Locale(*tag);
}

}  // namespace janken
