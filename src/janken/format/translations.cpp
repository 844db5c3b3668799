#include <set>

#include <fmt/format.h>

#include "janken/format/readers.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"

namespace janken {
namespace {

std::vector<std::pair<Name, std::string>> read_glossary(const Reporter& reporter,
                                                        const Field& field) {
    const std::string help = field.key() == "verbs" ? "write `verbs: {crushes: 砕く}`"
                                                    : "write `sides: {attacker: 攻撃側}`";
    std::vector<std::pair<Name, std::string>> glossary;
    if (!takes_map(reporter, field.value, backquoted(field.key()),
                   "a map from a word to its translation", help)) {
        return glossary;
    }
    for (const yaml::MapEntry& entry : read_map(reporter, field.value)) {
        const Name word{read_prose(reporter, entry.key, "a word"), entry.key.span};
        if (trim(entry.value.text).empty()) {
            report_bad_value(reporter, entry.value, backquoted(word.text), "its translation", help);
        } else {
            glossary.emplace_back(word, trim(entry.value.text));
        }
    }
    return glossary;
}

void read_texts(const Reporter& reporter, const yaml::Node& map, TranslationEntry& translation) {
    for (const Field& field : read_fields(reporter, map, Within::translation)) {
        if (field.key() == "name" || field.key() == "description") {
            (field.key() == "name" ? translation.name : translation.description) =
                read_prose(reporter, field.value, backquoted(field.key()));
        } else if (field.row != nullptr) {
            (field.key() == "verbs" ? translation.verbs : translation.sides) =
                read_glossary(reporter, field);
        }
    }
}

}  // namespace

std::vector<TranslationEntry> read_translations(const Reporter& reporter, const yaml::Node& node) {
    const std::string help = "write `translations: {ja: {name: じゃんけん}}`";
    std::vector<TranslationEntry> translations;
    if (!takes_map(reporter, node, "`translations`", "a map from a language to its texts", help)) {
        return translations;
    }
    std::set<std::string> languages;
    for (const yaml::MapEntry& entry : entries_of(node)) {
        const auto language = read_name(reporter, entry.key);
        if (language && !languages.insert(fold(language->text)).second) {
            reporter.add(Code::duplicate_key, language->span,
                         {fmt::format("the language {} stands twice", backquoted(language->text)),
                          "again here", "join the two entries into one"});
        } else if (language &&
                   takes_map(reporter, entry.value, "a language",
                             "a map of `name`, `description`, `verbs` and `sides`", help)) {
            read_texts(reporter, entry.value,
                       translations.emplace_back(TranslationEntry{fold(language->text)}));
        }
    }
    return translations;
}

}  // namespace janken
