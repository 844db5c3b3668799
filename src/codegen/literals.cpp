#include "codegen/literals.hpp"

#include <array>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "render/view/view.hpp"

namespace janken::emit {
namespace {

constexpr std::size_t code_width = 88;

}  // namespace

std::string comment_text(std::string_view text) {
    // These sequences open or close a comment, leave PHP or an HTML script, start a trigraph, or
    // give orders to the compilers of TypeScript and Go.
    constexpr std::array<std::string_view, 9> active{"*/", "/*",   "?>",   "</",    "<!",
                                                     "??", "@ts-", "@jsx", "+build"};
    // Go refuses a byte-order mark even in a comment.
    const std::string shown = replace_each(printable(text), "\uFEFF", braced_escape(0xFEFF));
    std::string safe;
    for (std::size_t at = 0; at < shown.size(); ++at) {
        // A backslash would join two lines of C, or start a \u that Java reads in comments.
        safe += shown[at] == '\\' ? "＼" : shown.substr(at, 1);
        const std::string_view rest = std::string_view(shown).substr(at);
        if (ranges::any_of(active,
                           [&](std::string_view start) { return rest.starts_with(start); })) {
            safe += ' ';
        }
    }
    return safe;
}

std::string comment(std::string_view mark, std::string_view text) {
    return indented(wrap(comment_text(text), code_width - 8), fmt::format("{} ", mark));
}

std::string c_literal(std::string_view text) {
    std::string literal = "\"";
    while (!text.empty()) {
        const CodePoint next = first_code_point(text);
        const std::string_view bytes = text.substr(0, next.size);
        if (!next.valid || is_control(next.value) || is_invisible(next.value)) {
            // The escape is octal, because a hexadecimal escape would swallow the digits after it.
            for (const char byte : bytes) {
                literal += fmt::format("\\{:03o}", static_cast<unsigned char>(byte));
            }
        } else {
            const bool trigraph = bytes == "?" && literal.ends_with('?');
            literal.append(trigraph || bytes == "\"" || bytes == "\\" ? "\\" : "").append(bytes);
        }
        text.remove_prefix(next.size);
    }
    return literal + '"';
}

std::string quoted_with(std::string_view text, std::string (*escape)(char32_t),
                        std::string_view more) {
    std::string literal = "\"";
    while (!text.empty()) {
        const CodePoint next = first_code_point(text);
        const std::string_view bytes = text.substr(0, next.size);
        if (is_control(next.value) || is_invisible(next.value)) {
            literal += escape(next.value);
        } else {
            const bool is_syntax =
                bytes == "\"" || bytes == "\\" || more.find(bytes) != std::string_view::npos;
            literal.append(is_syntax ? "\\" : "").append(bytes);
        }
        text.remove_prefix(next.size);
    }
    return literal + '"';
}

std::string braced_escape(char32_t code_point) {
    return fmt::format("\\u{{{:x}}}", std::uint32_t{code_point});
}

std::string indented(std::string_view lines, std::string_view indent) {
    std::string text;
    for (const std::string_view line : lines_of(lines)) {
        text.append(line.empty() ? "" : indent).append(line).append("\n");
    }
    return text;
}

std::string wrapped_list(std::span<const std::string> items, std::string_view indent) {
    std::string text;
    std::size_t used = 0;
    for (const std::string& item : items) {
        const std::size_t width = display_width(item) + 2;
        if (!text.empty() && indent.size() + used + width > code_width) {
            text += '\n';
            used = 0;
        }
        text.append(used == 0 ? indent : " ").append(item).append(",");
        used += width;
    }
    return text.empty() ? text : text + '\n';
}

}  // namespace janken::emit
