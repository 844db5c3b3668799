#include "codegen/writer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "codegen/literals.hpp"
#include "janken/text/display.hpp"

namespace janken::emit {

using fmt::arg;
using fmt::runtime;

std::string Writer::real(const std::string& decimal) const {
    return decimal + std::string(decimal.find('.') == std::string::npos ? syntax_.whole : "");
}

std::string Writer::equals(std::string_view left, std::string_view right) const {
    return fmt::format("{} {} {}", left, syntax_.equals, right);
}

std::string Writer::quotient(std::string_view value, std::uint64_t divisor) const {
    return fmt::format(runtime(syntax_.quotient), arg("value", value), arg("divisor", divisor));
}

std::string Writer::product(std::string_view left, std::string_view right) const {
    return fmt::format("{}{}{}", left, inner(" * "), right);
}

std::string Writer::two_bits(std::string_view value, std::string_view place) const {
    return fmt::format(runtime(syntax_.two_bits), arg("value", value), arg("place", place));
}

std::string Writer::element(std::string_view array, std::string_view at) const {
    return indexed(syntax_.element, array, at);
}

std::string Writer::byte(std::string_view text, std::string_view at) {
    reads_bytes_ = true;
    return indexed(syntax_.byte, text, at);
}

std::string Writer::call(std::string_view function, std::string_view a, std::string_view b) const {
    return fmt::format("{}({}, {})", function, inner(a), inner(b));
}

std::string Writer::let(std::string_view name, std::string_view value) const {
    return fmt::format(runtime(syntax_.let), arg("name", name), arg("value", value));
}

std::string Writer::when(std::string_view test, std::string_view body) const {
    return fmt::format(runtime(syntax_.when), arg("test", test),
                       arg("body", indented(body, syntax_.indent)));
}

std::string Writer::result(std::string_view value) const {
    return fmt::format(runtime(syntax_.result), arg("value", value));
}

std::string Writer::last(std::string_view value) const {
    return fmt::format(runtime(syntax_.last), arg("value", value));
}

std::string Writer::either(std::string_view test, std::string_view yes, std::string_view no) const {
    if (syntax_.choice.empty()) {
        return when(test, result(yes)) + last(no);
    }
    return last(
        fmt::format(runtime(syntax_.choice), arg("test", test), arg("yes", yes), arg("no", no)));
}

std::string Writer::function(std::string_view name, std::string_view why, std::string_view body,
                             std::string_view type) {
    const bool is_constant = body.find('$') == std::string_view::npos;
    const std::string content = indented(
        with_sigils(fmt::format("{}{}", is_constant ? syntax_.unused : "", body)), syntax_.indent);
    const auto [defined, is_new] = declare(name, syntax_.function_case, why, content);
    if (is_new) {
        definitions_ += fmt::format(
            runtime(syntax_.function), arg("result", type.empty() ? syntax_.integer : type),
            arg("name", defined), arg("unused", is_constant ? "_" : ""), arg("body", content));
    }
    return defined;
}

std::string Writer::array(std::string_view type, std::string_view name, std::string_view why,
                          std::span<const std::string> items,
                          std::span<const std::string> remarks) {
    const std::string content = items_of(items, remarks);
    const auto [defined, is_new] = declare(name, syntax_.array_case, why, content);
    if (is_new) {
        definitions_ += fmt::format(runtime(syntax_.array), arg("type", type), arg("name", defined),
                                    arg("items", content));
    }
    return defined;
}

std::string Writer::with_sigils(std::string_view code) const {
    return replace_each(code, "$", syntax_.sigil);
}

std::pair<std::string, bool> Writer::declare(std::string_view name, LetterCase letter_case,
                                             std::string_view why, const std::string& content) {
    const std::string stem =
        fmt::format("{}{}", syntax_.private_mark,
                    identifier(fmt::format("{} {}", syntax_.first_word, name), letter_case));
    std::string& defined = name_by_content_[stem + '\n' + content];
    if (!defined.empty()) {
        return {defined, false};
    }
    const int use = ++uses_of_name_[stem];
    defined = use == 1 ? stem : fmt::format("{}_{}", stem, use);
    definitions_ += definitions_.empty() ? "" : syntax_.gap;
    definitions_ += comment(syntax_.comment, why);
    return {defined, true};
}

std::string Writer::items_of(std::span<const std::string> items,
                             std::span<const std::string> remarks) const {
    if (remarks.empty()) {
        return wrapped_list(items, syntax_.indent);
    }
    constexpr std::size_t widest_aligned = 24;
    std::size_t width = 0;
    bool is_ragged = false;
    for (const std::string& item : items) {
        width = std::max(width, item.size() + 1);
        is_ragged = is_ragged || item.size() != items.front().size();
    }
    std::string_view line = "{0}{1}  {2}\n";
    if (syntax_.follows_gofmt) {
        // How gofmt aligns comments after ragged items is not specified, so those go above.
        line = is_ragged ? "{0}{2}\n{0}{1}\n" : "{0}{1} {2}\n";
        width = 0;
    }
    std::string lines;
    for (std::size_t i = 0; i < items.size(); ++i) {
        lines +=
            fmt::format(runtime(line), syntax_.indent,
                        width > widest_aligned ? items[i] + ',' : pad_right(items[i] + ',', width),
                        fmt::format("{} {}", syntax_.comment, comment_text(remarks[i])));
    }
    return lines;
}

/// Formats an expression that is nested in another, where gofmt drops the spaces round operators.
std::string Writer::inner(std::string_view expression) const {
    return syntax_.follows_gofmt ? replace_each(replace_each(expression, " ", ""), ",", ", ")
                                 : std::string(expression);
}

std::string Writer::indexed(std::string_view pattern, std::string_view array,
                            std::string_view at) const {
    const std::string place = inner(at);
    const bool is_simple = place.find_first_of("+*/%") == std::string::npos;
    return fmt::format(runtime(pattern), arg("array", array), arg("at", place),
                       arg("operand", is_simple ? place : '(' + place + ')'));
}

}  // namespace janken::emit
