#include "janken/diag/message.hpp"

#include "janken/text/display.hpp"

namespace janken {

Message operator+(Message start, const Message& end) {
    start.parts.insert(start.parts.end(), end.parts.begin(), end.parts.end());
    return start;
}

Message compose(std::string_view pattern, std::initializer_list<Message> pieces) {
    constexpr std::string_view slot = "{}";
    Message message;
    for (const Message& piece : pieces) {
        const std::size_t at = pattern.find(slot);
        message = std::move(message) + pattern.substr(0, at) + piece;
        pattern = at == std::string_view::npos ? "" : pattern.substr(at + slot.size());
    }
    return std::move(message) + pattern;
}

std::string worded(const Message& message, const OptionWording& wording) {
    std::string text;
    for (const auto& part : message.parts) {
        const auto* option = std::get_if<Option>(&part);
        text += option != nullptr ? wording(*option) : std::get<std::string>(part);
    }
    return text;
}

std::string plain_option(const Option& option) {
    return '`' + option.name + (option.value ? ": " + printable(*option.value) : "") + '`';
}

}  // namespace janken
