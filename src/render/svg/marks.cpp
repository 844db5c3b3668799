#include "render/svg/marks.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "janken/text/bidi.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/unicode.hpp"
#include "render/view/isolates.hpp"
#include "render/view/labels.hpp"

namespace janken::emit {
namespace {

/// A letter's width in ems, in a bold face.
double letter_width(std::string_view letter) {
    if (letter.size() > 1) {
        const char32_t c = first_code_point(letter).value;
        const bool picture = c >= 0x1F000 || (c >= 0x2190 && c < 0x2C00);
        return display_width(letter) == 0 ? 0 : (picture ? 1.3 : 1.02);
    }
    const auto among = [&](std::string_view letters) {
        return letters.find(letter) != std::string_view::npos;
    };
    if (among(" ijlIJ.,'|/\\")) {
        return 0.38;
    }
    if (among("frt-:;!()[]")) {
        return 0.49;
    }
    if (among("mwMW@%")) {
        return 1.1;
    }
    return among("abcdeghknopqsuvxyz0123456789") ? 0.7 : 0.85;
}

/// The longest start of `text` that fits, but never nothing, and never part of a letter.
std::string_view fitting_start(std::string_view text, double width, const Font& font) {
    std::size_t size = 0;
    for (const std::string_view letter : graphemes(text)) {
        width -= text_width(letter, font);
        if (size > 0 && width < -1e-6) {
            break;
        }
        size += letter.size();
    }
    return text.substr(0, size);
}

/// A sentence has its names isolated already. Any other text is one name, or a part of one.
std::string text_content(std::string_view text) {
    const bool is_sentence = text.find(isolate::own_direction) != std::string_view::npos;
    return markup_with_isolates(is_sentence ? std::string(text) : isolated(text),
                                {isolate::own_direction, isolate::rightwards, isolate::end});
}

std::string placement(Point to, double degrees) {
    const std::string turn = decimal(degrees);
    return fmt::format(R"x(transform="translate({} {}){}")x", decimal(to.x), decimal(to.y),
                       turn == "0" ? "" : fmt::format(" rotate({})", turn));
}

}  // namespace

std::string decimal(double number) {
    // The 1e-6 makes 1.25 round the same way everywhere, whatever the last bit of `std::sin` is.
    return fmt::format("{}", static_cast<double>(std::llround(number * 10 + 1e-6)) / 10);
}

double text_width(std::string_view text, const Font& font) {
    double ems = 0;
    for (const std::string_view letter : graphemes(text)) {
        ems += letter_width(letter) * (font.bold || letter.size() > 1 ? 1 : 0.92);
    }
    return ems * font.size;
}

double text_width(const std::vector<std::string>& lines, const Font& font) {
    double widest = 0;
    for (const std::string& line : lines) {
        widest = std::max(widest, text_width(line, font));
    }
    return widest;
}

std::string fitted(std::string_view text, double width, const Font& font) {
    if (text_width(text, font) <= width) {
        return std::string(text);
    }
    return fmt::format("{}…", fitting_start(text, width - text_width("…", font), font));
}

std::vector<std::string> broken(std::string_view text, double width, const Font& font,
                                std::size_t most) {
    std::vector<std::string> lines;
    while (!text.empty() && lines.size() + 1 < most) {
        std::string_view line = fitting_start(text, width, font);
        const std::size_t space = text.rfind(' ', line.size());
        if (line.size() < text.size() && space != std::string_view::npos && space > 0) {
            line = text.substr(0, space);
        }
        lines.emplace_back(line);
        text = trim(text.substr(line.size()));
    }
    if (!text.empty()) {
        lines.push_back(fitted(text, width, font));
    }
    return lines;
}

std::string text_mark(std::string_view text, Point at, const Font& font, double degrees) {
    constexpr std::array anchors{"", R"( text-anchor="middle")", R"( text-anchor="end")"};
    // Not every renderer knows dominant-baseline.
    const Point baseline{0, font.size * 0.35};
    const std::string place =
        degrees == 0 ? fmt::format(R"(x="{}" y="{}")", decimal(at.x), decimal(at.y + baseline.y))
                     : fmt::format(R"({} y="{}")", placement(at, degrees), decimal(baseline.y));
    return fmt::format("<text {} font-size=\"{}\" fill=\"{}\"{}{}>{}</text>\n", place,
                       decimal(font.size), font.fill, font.bold ? R"( font-weight="bold")" : "",
                       anchors.at(static_cast<std::size_t>(font.anchor)), text_content(text));
}

std::string lines_mark(const std::vector<std::string>& lines, Point at, const Font& font) {
    std::string markup;
    at.y -= font.line_height() * (static_cast<double>(lines.size()) - 1) / 2;
    for (const std::string& line : lines) {
        markup += text_mark(line, at, font);
        at.y += font.line_height();
    }
    return markup;
}

std::string column_head(std::string_view name, Point foot, Font font) {
    if (!stands_upright(name)) {
        font.anchor = Anchor::start;
        return text_mark(name, foot, font, -90);
    }
    const std::vector<std::string_view> letters = graphemes(name);
    std::string markup;
    font.anchor = Anchor::middle;
    const double pitch = text_width("ぁ", font);
    Point at{foot.x, foot.y - pitch * (static_cast<double>(letters.size()) - 0.5)};
    for (const std::string_view letter : letters) {
        markup += text_mark(letter, at, font, letter == "ー" || letter == "…" ? 90 : 0);
        at.y += pitch;
    }
    return fmt::format("<g>\n{}</g>\n", markup);
}

std::string box_mark(Outline outline, std::string_view fill, std::string_view stroke) {
    return fmt::format(
        R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" fill="{}"{}/>)"
        "\n",
        decimal(-outline.width / 2), decimal(-outline.height / 2), decimal(outline.width),
        decimal(outline.height), decimal(outline.corner), fill,
        stroke == "none" ? "" : fmt::format(R"( stroke="{}" stroke-width="2")", stroke));
}

std::string arrow_mark(Segment segment, double thickness, std::string_view fill) {
    const Point along = direction(segment);
    const Point across{-along.y, along.x};
    const double head = 9 + 2.6 * thickness;
    const Point neck = segment.to - along * head;
    const Point shaft = across * (thickness / 2);
    const Point barb = across * (thickness + head / 5);
    std::string points;
    for (const Point corner : {segment.from + shaft, neck + shaft, neck + barb, segment.to,
                               neck - barb, neck - shaft, segment.from - shaft}) {
        points +=
            fmt::format("{}{},{}", points.empty() ? "" : " ", decimal(corner.x), decimal(corner.y));
    }
    return fmt::format("<polygon points=\"{}\" fill=\"{}\"/>\n", points, fill);
}

std::string moved(std::string_view markup, Point to, double degrees) {
    return fmt::format("<g {}>\n{}</g>\n", placement(to, degrees), markup);
}

std::string scaled(std::string_view markup, double factor) {
    return fmt::format("<g transform=\"scale({:.3f})\">\n{}</g>\n", factor, markup);
}

}  // namespace janken::emit
