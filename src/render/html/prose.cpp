#include "render/html/prose.hpp"

#include <algorithm>

#include "janken/text/bidi.hpp"
#include "janken/text/display.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/unicode.hpp"
#include "render/view/isolates.hpp"
#include "render/view/view.hpp"

namespace janken::web {
namespace {

Html source_html(std::string_view text) {
    Html lines;
    for (const std::string_view line : emit::lines_of(text)) {
        lines += line_html(replace_each(line, "\t", " "));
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
    return {emit::markup_with_isolates(text, {"<bdi>", R"(<bdi dir="ltr">)", "</bdi>"})};
}

Html name_html(std::string_view name) {
    return prose(isolated(name));
}

Html line_html(std::string_view line) {
    return prose(with_items_isolated(line));
}

Html prose_with_code(std::string_view text) {
    Html all;
    while (true) {
        const std::size_t opening = text.find('`');
        const std::size_t closing = text.find('`', opening + 1);
        if (closing == std::string_view::npos) {
            return html("{}{}", all, line_html(text));
        }
        all += html("{}<code>{}</code>", line_html(text.substr(0, opening)),
                    name_html(printable(text.substr(opening + 1, closing - opening - 1))));
        text.remove_prefix(closing + 1);
    }
}

Html paragraph(std::string_view text) {
    return text.empty() ? Html() : html("<p>{}</p>", prose(text));
}

Html excerpt(const Place& place) {
    return line_around(place, "<mark>{}</mark>", "");
}

Html edited_excerpt(const Place& place, std::string_view replacement) {
    return line_around(place, "<del>{}</del><ins>{}</ins>", replacement);
}

}  // namespace janken::web
