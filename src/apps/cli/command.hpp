// A command as plain data. One table of them drives parsing, help, the man page and completions.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "apps/cli/console.hpp"

namespace janken {

enum class ExitCode { done = 0, bad_input = 1, bad_call = 2, differences = 3 };

/// What a shell should offer for a value that has no fixed choices.
enum class Completion { nothing, file, ruleset, diagnostic_code };

struct Flag {
    std::string_view name;   ///< "--format".
    std::string_view value;  ///< "FORMAT", or empty for a flag.
    std::string_view help;
    std::vector<std::string_view> choices;  ///< If there are any, no other value is taken.
    bool repeats = false;                   ///< Whether it may be given more than once.
    Completion completion = Completion::nothing;
    std::string_view short_name;  ///< "-o", if it has one.
    std::string_view group;       ///< Its heading in the help, if it has one.
};

constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

struct Operand {
    std::string_view name;  ///< "RULESET".
    std::string_view help;
    std::size_t fewest = 1;
    std::size_t most = 1;
    Completion completion = Completion::nothing;
};

/// A command line that has the right number of operands, and only known options and choices.
struct Arguments {
    std::vector<std::string> operands;
    std::map<std::string, std::vector<std::string>, std::less<>> options;

    bool has(std::string_view option) const;
    std::optional<std::string> value(std::string_view option) const;
    std::vector<std::string> values(std::string_view option) const;

    /// An option's decimal value. Throws a `Failure` unless it is from `least` to `most`.
    std::optional<std::uint64_t> number(
        std::string_view option, std::uint64_t least = 0,
        std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;
};

struct Command {
    std::string_view name;
    std::string_view summary;
    std::vector<Operand> operands;
    std::vector<Flag> options;
    std::vector<std::string_view> examples;  ///< Whole command lines.
    /// May throw a `Failure`, which is printed and gives the exit code.
    ExitCode (*run)(const Arguments&, Console&);
    /// Whether the output may never end, so that a failed write must stop the command.
    bool is_streaming = false;
    std::string_view group;  ///< The job that it is for, which is its heading in the help.
};

/// Flags or commands under a heading.
template <typename Item>
struct Headed {
    std::string_view heading;
    std::vector<Item> items;
};

/// The items of all the lists in order, each with its heading as its `group`.
template <typename Item = Flag>
std::vector<Item> grouped(std::initializer_list<Headed<std::type_identity_t<Item>>> lists) {
    std::vector<Item> all;
    for (const Headed<Item>& list : lists) {
        for (const Item& item : list.items) {
            all.emplace_back(item).group = list.heading;
        }
    }
    return all;
}

/// "; did you mean `--to python`?" if the word is one of an option's choices, or else nothing.
std::string option_meant_by(const Command& command, const std::string& word);

/// Reads the words after a command's name. Throws a `Failure` for a wrong call. With `--help`
/// among the words, the operands are not counted.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

}  // namespace janken
