#include "apps/cli/language.hpp"

namespace janken {

Option language_option() {
    Option option{.name = "--lang",
                  .value = "LANGUAGE",
                  .help = "The language of messages and labels; by default the locale's"};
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

}  // namespace janken
