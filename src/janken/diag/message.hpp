// A message names options as data, so that each front end can word them: the command line as
// `--even 50`, and a page by the label of its control.
#pragma once

#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace janken {

/// An option of a request: `{"even", "50"}`, or `{"chart"}` for a switch or the option as such.
struct Option {
    std::string name;
    std::optional<std::string> value;

    bool operator==(const Option&) const = default;
};

/// Text and options, in the order in which they are read.
struct Message {
    Message() = default;
    Message(const char* text) : parts{std::string(text)} {}
    Message(std::string_view text) : parts{std::string(text)} {}
    Message(std::string text) : parts{std::move(text)} {}
    Message(Option option) : parts{std::move(option)} {}

    std::vector<std::variant<std::string, Option>> parts;
};

Message operator+(Message start, const Message& end);

/// Puts a piece in place of each `{}`: `compose("{} goes with {}", {Option{"blank"}, name})`.
Message compose(std::string_view pattern, std::initializer_list<Message> pieces);

/// How a front end writes an option.
using OptionWording = std::function<std::string(const Option&)>;

std::string worded(const Message& message, const OptionWording& wording);

/// For a reader who has neither flags nor controls: "`even: 50`".
std::string plain_option(const Option& option);

/// One answer to a question: the options to add, and what follows from them.
struct Offer {
    std::vector<Option> options;
    std::string effect;  ///< "rock beats paper".

    bool operator==(const Offer&) const = default;
};

}  // namespace janken
