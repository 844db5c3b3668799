#include "render/html/prose.hpp"

#include <algorithm>

#include "janken/text/quote.hpp"
#include "janken/text/unicode.hpp"
#include "render/view/view.hpp"

namespace janken::web {
namespace {

bool is_right_to_left(char32_t c) {
    return (c >= 0x590 && c <= 0x8FF) || (c >= 0xFB1D && c <= 0xFDFF) ||
           (c >= 0xFE70 && c <= 0xFEFC) || (c >= 0x10800 && c <= 0x10FFF) ||
           (c >= 0x1E800 && c <= 0x1EFFF);
}

/// The bytes of the right-to-left words that `text` starts with, and of numbers that follow them.
std::size_t leftward_run(std::string_view text) {
    std::size_t run = 0;
    for (std::size_t at = 0; at < text.size();) {
        const CodePoint next = first_code_point(text.substr(at));
        at += next.size;
        if (is_right_to_left(next.value) || (run > 0 && next.value >= '0' && next.value <= '9')) {
            run = at;
        } else if (run == 0 || (next.value != ' ' && next.value != '-' && next.value != 0x200C)) {
            break;
        }
    }
    return run;
}

Html source_html(std::string_view text) {
    Html lines;
    for (const std::string_view line : emit::lines_of(text)) {
        lines += prose(replace_each(line, "\t", " "));
        lines += line.end() == text.end() ? Html() : html("\n");
    }
    return lines;
}

/// A line may have megabytes, so only so much of it is shown on either side of a place.
Html line_around(const Place& place, Pattern middle, std::string_view replacement) {
    constexpr std::uint32_t reach = 120;
    const Source& source = *place.source;
    const std::size_t number = line_of(source, place.span.begin);
    const Span line = line_span(source, number);
    const auto within = [&](std::uint32_t at) {
        at = std::clamp(at, line.begin, line.end);
        while (at > line.begin && is_continuation_byte(source.text[at])) {
            --at;
        }
        return at;
    };
    const std::uint32_t begin = within(place.span.begin);
    const std::uint32_t end = within(std::min(place.span.end, begin + 2 * reach));
    const Span shown{within(begin - std::min(begin, reach)), within(end + reach)};
    return html(R"(<div class="excerpt"><span>{}</span><code>{}{}{}{}{}</code></div>)", number,
                shown.begin > line.begin ? "…" : "",
                source_html(text_of(source, {shown.begin, begin})),
                html(middle, source_html(text_of(source, {begin, end})), source_html(replacement)),
                source_html(text_of(source, {end, shown.end})), shown.end < line.end ? "…" : "");
}

}  // namespace

Html prose(std::string_view text) {
    Html all;
    std::size_t plain = 0;
    while (plain < text.size()) {
        if (const std::size_t run = leftward_run(text.substr(plain)); run > 0) {
            all += html("{}<bdi>{}</bdi>", text.substr(0, plain), text.substr(plain, run));
            text.remove_prefix(plain + run);
            plain = 0;
        } else {
            plain += first_code_point(text.substr(plain)).size;
        }
    }
    all += html("{}", text);
    return all;
}

Html prose_with_code(std::string_view text) {
    Html all;
    while (true) {
        const std::size_t opening = text.find('`');
        const std::size_t closing = text.find('`', opening + 1);
        if (closing == std::string_view::npos) {
            return html("{}{}", all, prose(text));
        }
        all += html("{}<code>{}</code>", prose(text.substr(0, opening)),
                    prose(text.substr(opening + 1, closing - opening - 1)));
        text.remove_prefix(closing + 1);
    }
}

Html excerpt(const Place& place) {
    return line_around(place, "<mark>{}</mark>", "");
}

Html edited_excerpt(const Place& place, std::string_view replacement) {
    return line_around(place, "<del>{}</del><ins>{}</ins>", replacement);
}

}  // namespace janken::web
