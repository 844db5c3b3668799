#include <fmt/format.h>

#include "janken/diag/catalogue.hpp"
#include "janken/load/builtins.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "package/descriptions.hpp"

namespace janken {
namespace {

/// What a shell should propose for one value.
struct Completions {
    std::string words;  ///< The words to propose, with spaces between.
    bool files = false;
};

Completions offer_of(Completion completion, std::span<const std::string_view> choices = {}) {
    std::vector<std::string> words(choices.begin(), choices.end());
    if (completion == Completion::ruleset) {
        words = builtin_names();
    } else if (completion == Completion::diagnostic_code) {
        words = code_names();
    }
    return {join(words, " "), completion == Completion::file || completion == Completion::ruleset};
}

std::vector<Flag> options_and_help(const Command& command) {
    std::vector<Flag> options = command.options;
    options.push_back({.name = "--help", .help = "Show the command's help"});
    return options;
}

/// "--engine --format": all of the command's options, or only those that take a value.
std::string option_names(const Command& command, bool with_flags) {
    std::vector<std::string> names;
    for (const Flag& option : options_and_help(command)) {
        if (with_flags || !option.value.empty()) {
            names.emplace_back(option.name);
        }
    }
    return join(names, " ");
}

std::string bash_case(const std::string& pattern, const Completions& offer) {
    return fmt::format("        {}) words='{}'{} ;;\n", pattern, offer.words,
                       offer.files ? " files=yes" : "");
}

/// Quotes text as one word of a shell.
std::string zsh_word(std::string_view text) {
    return "'" + replace_each(text, "'", "'\\''") + "'";
}

std::string zsh_action(const Completions& offer) {
    if (offer.files) {
        return offer.words.empty() ? "_files" : "_janken_words_or_files " + offer.words;
    }
    return offer.words.empty() ? " " : "(" + offer.words + ")";
}

std::string zsh_option(const Flag& option, std::string_view spelling) {
    const std::string help = replace_each(replace_each(option.help, "[", "\\["), "]", "\\]");
    const std::string name = (option.repeats ? "*" : "") + std::string(spelling);
    if (option.value.empty()) {
        return fmt::format("{}[{}]", name, help);
    }
    return fmt::format("{}=[{}]:{}:{}", name, help, option.value,
                       zsh_action(offer_of(option.completion, option.choices)));
}

std::string fish_word(std::string_view text) {
    return "'" + replace_each(replace_each(text, "\\", "\\\\"), "'", "\\'") + "'";
}

std::string fish_action(const Completions& offer) {
    return (offer.files ? " -F" : " -f") +
           (offer.words.empty() ? "" : " -a " + fish_word(offer.words));
}

}  // namespace

std::string bash_commands(std::span<const Command> commands) {
    std::string text;
    std::vector<std::string> names;
    for (const Command& command : commands) {
        const auto pattern = [&](const auto& slot) {
            return fmt::format("'{} {}'", command.name, slot);
        };
        names.emplace_back(command.name);
        text += bash_case(pattern("options"), {option_names(command, true)});
        for (const Flag& option : command.options) {
            for (const std::string_view name : {option.name, option.short_name}) {
                if (!name.empty() && !option.value.empty()) {
                    text += bash_case(pattern(name), offer_of(option.completion, option.choices));
                }
            }
        }
        for (std::size_t place = 0; place < command.operands.size(); ++place) {
            const Operand& operand = command.operands[place];
            text += bash_case(operand.most > 1 ? pattern("") + "[0-9]*" : pattern(place),
                              offer_of(operand.completion));
        }
    }
    return bash_case("'janken commands'", {join(names, " ")}) + text;
}

std::string zsh_commands(std::span<const Command> commands) {
    std::string summaries;
    std::string cases;
    for (const Command& command : commands) {
        summaries += "\n        " + zsh_word(fmt::format("{}:{}", command.name, command.summary));
        cases += fmt::format("        {}) specs=(", command.name);
        for (const Flag& option : options_and_help(command)) {
            cases += "\n            " + zsh_word(zsh_option(option, option.name));
            if (!option.short_name.empty()) {
                cases += " " + zsh_word(zsh_option(option, option.short_name));
            }
        }
        for (const Operand& operand : command.operands) {
            cases += "\n            " +
                     zsh_word(fmt::format("{}:{}:{}", operand.most > 1 ? "*" : "", operand.name,
                                          zsh_action(offer_of(operand.completion))));
        }
        cases += ") ;;\n";
    }
    return fmt::format("    commands=({})\n    case $words[2] in\n{}    esac\n", summaries, cases);
}

std::string fish_commands(std::span<const Command> commands) {
    std::string text;
    for (const Command& command : commands) {
        text += fmt::format("\ncomplete -c janken -n __janken_is_new -a {} -d {}\n", command.name,
                            fish_word(command.summary));
        for (const Flag& option : options_and_help(command)) {
            const Completions offer = offer_of(option.completion, option.choices);
            text += fmt::format(
                "complete -c janken -n '__janken_is {}' -l {}{}{} -d {}\n", command.name,
                option.name.substr(2), replace_each(option.short_name, "-", " -s "),
                option.value.empty() ? "" : " -r" + fish_action(offer), fish_word(option.help));
        }
        for (std::size_t place = 0; place < command.operands.size(); ++place) {
            const Operand& operand = command.operands[place];
            if (operand.completion != Completion::nothing) {
                text += fmt::format("complete -c janken -n '__janken_has {} {} {} {}'{}\n",
                                    command.name, operand.most > 1 ? "-ge" : "-eq", place,
                                    option_names(command, false),
                                    fish_action(offer_of(operand.completion)));
            }
        }
    }
    return text;
}

}  // namespace janken
