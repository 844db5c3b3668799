#include <algorithm>

#include <fmt/format.h>
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "apps/cli/command.hpp"
#include "apps/cli/common.hpp"
#include "apps/cli/help.hpp"
#include "janken/diag/failure.hpp"
#include "janken/load/builtins.hpp"
#include "janken/load/load.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

Failure wrong_call(const Command& command, const std::string& fault) {
    return Failure(Blame::call, fmt::format("{}\nusage: {}\n`janken {} --help` says more", fault,
                                            usage_of(command), command.name));
}

/// A lone `-` is standard input, and `-1` may be a hand's code, so neither is an option.
bool looks_like_an_option(const std::string& word) {
    return word.size() > 1 && word[0] == '-' && (word[1] < '0' || word[1] > '9');
}

Failure unknown_option(const Command& command, const std::string& word) {
    std::vector<std::string> names{"--help"};
    for (const Flag& option : command.options) {
        names.emplace_back(option.name);
    }
    const std::string name = word.substr(0, word.find('='));
    return wrong_call(command, fmt::format("`{}` has no option {}{}", command.name,
                                           backquoted(name), did_you_mean(name, names)));
}

void check_values(const Command& command, const Flag& option,
                  const std::vector<std::string>& values) {
    if (values.size() > 1 && !option.repeats && !option.value.empty()) {
        throw wrong_call(command, fmt::format("{} is given twice", option.name));
    }
    const std::vector<std::string> choices(option.choices.begin(), option.choices.end());
    for (const std::string& value : values) {
        if (option.value.empty() && value != "true") {
            throw wrong_call(command, fmt::format("{} takes no value", option.name));
        }
        if (!choices.empty() && !ranges::contains(choices, value)) {
            throw wrong_call(
                command, fmt::format("{} takes {}, not {}{}", option.name, list_of(choices, "or"),
                                     backquoted(value), did_you_mean(value, choices)));
        }
    }
}

void require_ruleset_first(const Command& command, const std::string& word) {
    if (!names_a_ruleset(word)) {
        throw wrong_call(command,
                         fmt::format("the ruleset is missing: {} is no built-in and no file{}",
                                     backquoted(word), suggest_builtin(word)));
    }
}

void require_one_meaning(const std::string& ruleset) {
    if (shadows_a_file(ruleset)) {
        throw Failure(Blame::call,
                      fmt::format("`{0}` is both a built-in and a ruleset file here; write `./{0}` "
                                  "for the file, or rename it to use the built-in",
                                  ruleset));
    }
}

void check_operands(const Command& command, const std::vector<std::string>& operands) {
    std::size_t left = operands.size();
    for (const Operand& operand : command.operands) {
        if (left < operand.fewest) {
            if (!operands.empty() && command.operands[0].completion == Completion::ruleset &&
                operand.completion != Completion::ruleset) {
                require_ruleset_first(command, operands[0]);
            }
            throw wrong_call(command, operand.fewest == 1
                                          ? fmt::format("{} is missing", operand.name)
                                          : fmt::format("{} is needed at least {} times",
                                                        operand.name, operand.fewest));
        }
        const auto words = std::span(operands).last(left).first(std::min(left, operand.most));
        if (operand.completion == Completion::ruleset) {
            std::for_each(words.begin(), words.end(), require_one_meaning);
        }
        left -= words.size();
    }
    if (left > 0) {
        const std::string& extra = operands[operands.size() - left];
        throw wrong_call(
            command, backquoted(extra) + " is one word too many" + option_meant_by(command, extra));
    }
}

}  // namespace

std::string option_meant_by(const Command& command, const std::string& word) {
    for (const Flag& option : command.options) {
        if (const std::string choice = fold(word); ranges::contains(option.choices, choice)) {
            return fmt::format("; did you mean `{} {}`?", option.name, choice);
        }
    }
    return "";
}

Arguments parse_arguments(const Command& command, const std::vector<std::string>& words) {
    CLI::App app;
    // Operands are taken from what is left over, because CLI11 would split one such as "[a,b]".
    app.allow_extras();
    app.set_help_flag();
    app.add_flag("-h,--help");
    for (const Flag& option : command.options) {
        if (option.value.empty()) {
            app.add_flag(std::string(option.name))->default_str("true");
        } else {
            app.add_option(fmt::format("{},{}", option.short_name, option.name))->take_all();
        }
    }
    const auto separator = ranges::find(words, "--");
    std::vector<std::string> reversed_words;
    for (auto word = words.begin(); word != separator; ++word) {
        // CLI11 would give `--forfeit=` the next word.
        const auto emptied = ranges::find_if(command.options, [&](const Flag& option) {
            return *word == fmt::format("{}=", option.name);
        });
        if (emptied == command.options.end()) {
            reversed_words.push_back(*word);
        } else if (emptied->value.empty()) {
            throw wrong_call(command, fmt::format("{} takes no value", emptied->name));
        } else {
            reversed_words.insert(reversed_words.end(), {std::string(emptied->name), ""});
        }
    }
    std::reverse(reversed_words.begin(), reversed_words.end());
    try {
        app.parse(reversed_words);
    } catch (const CLI::ArgumentMismatch&) {
        throw wrong_call(command, printable(*(separator - 1)) + " needs a value");
    } catch (const CLI::Error& error) {
        throw wrong_call(command, printable(error.what()));
    }

    Arguments arguments{.operands = app.remaining()};
    if (app.count("--help") > 0) {
        return {.options = {{"--help", {}}}};
    }
    for (const std::string& word : arguments.operands) {
        if (looks_like_an_option(word)) {
            throw unknown_option(command, word);
        }
    }
    arguments.operands.insert(arguments.operands.end(),
                              separator + (separator == words.end() ? 0 : 1), words.end());
    for (const Flag& option : command.options) {
        const std::vector<std::string>& values =
            app.get_option(std::string(option.name))->results();
        check_values(command, option, values);
        if (!values.empty()) {
            arguments.options.emplace(option.name, values);
        }
    }
    check_operands(command, arguments.operands);
    return arguments;
}

}  // namespace janken
