#include "tools/render/code/writer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "tools/render/code/literals.hpp"

namespace janken::emit {

using fmt::arg;
using fmt::runtime;

std::string Writer::number(std::uint64_t value) const {
    return fmt::format("{}{}", value, syntax_.suffix);
}

std::string Writer::equals(std::string_view left, std::string_view right) const {
    return fmt::format("{} {} {}", left, syntax_.equals, right);
}

std::string Writer::quotient(std::string_view value, std::uint64_t divisor) const {
    return fmt::format(runtime(syntax_.quotient), arg("value", value),
                       arg("divisor", number(divisor)));
}

std::string Writer::choice(std::string_view test, std::string_view yes, std::string_view no) const {
    return fmt::format(runtime(syntax_.choice), arg("test", test), arg("yes", yes), arg("no", no));
}

std::string Writer::element(std::string_view array, std::string_view at) const {
    return fmt::format(runtime(syntax_.element), arg("array", array), arg("at", at));
}

std::string Writer::byte(std::string_view text, std::string_view at) const {
    return fmt::format(runtime(syntax_.byte), arg("text", text), arg("at", at));
}

std::string Writer::let(std::string_view name, std::string_view value) const {
    return fmt::format(runtime(syntax_.let), arg("type", syntax_.type), arg("name", name),
                       arg("value", value));
}

std::string Writer::when(std::string_view test, std::string_view body) const {
    return fmt::format(runtime(syntax_.when), arg("test", test),
                       arg("body", indented(body, syntax_.indent)));
}

std::string Writer::result(std::string_view value) const {
    return fmt::format(runtime(syntax_.result), arg("value", value));
}

std::string Writer::function(std::string_view name, std::string_view why, std::string_view body) {
    std::string spelt;
    for (const char& letter : body) {
        spelt += letter == '$' ? syntax_.sigil : std::string_view(&letter, 1);
    }
    return define(syntax_.function, syntax_.type, name, syntax_.function_case, why,
                  indented(spelt, syntax_.indent));
}

std::string Writer::array(std::string_view type, std::string_view name, std::string_view why,
                          std::span<const std::string> items,
                          std::span<const std::string> remarks) {
    return define(type.empty() ? syntax_.strings : syntax_.numbers, type, name, syntax_.array_case,
                  why, items_of(items, remarks));
}

std::string Writer::define(std::string_view pattern, std::string_view type, std::string_view name,
                           LetterCase letter_case, std::string_view why,
                           const std::string& content) {
    std::string& defined = name_by_content_[content];
    if (defined.empty()) {
        const std::string stem =
            fmt::format("{}{}", syntax_.private_mark,
                        identifier(fmt::format("{} {}", syntax_.first_word, name), letter_case));
        const int use = ++uses_of_name_[stem];
        defined = use == 1 ? stem : fmt::format("{}_{}", stem, use);
        definitions_ += definitions_.empty() ? "" : syntax_.gap;
        definitions_ += comment(syntax_.comment, why);
        definitions_ += fmt::format(runtime(pattern), arg("type", type), arg("name", defined),
                                    arg("body", content), arg("items", content));
    }
    return defined;
}

std::string Writer::items_of(std::span<const std::string> items,
                             std::span<const std::string> remarks) const {
    if (remarks.empty()) {
        return filled(items, syntax_.indent);
    }
    constexpr std::size_t widest_aligned = 24;
    std::size_t width = 0;
    for (const std::string& item : items) {
        width = std::max(width, item.size() + 1);
    }
    std::string lines;
    for (std::size_t i = 0; i < items.size(); ++i) {
        lines += fmt::format("{}{}  {} {}\n", syntax_.indent,
                             pad_right(items[i] + ',', width > widest_aligned ? 0 : width),
                             syntax_.comment, comment_text(remarks[i]));
    }
    return lines;
}

}  // namespace janken::emit
