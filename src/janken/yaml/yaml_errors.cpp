#include "janken/yaml/yaml_errors.hpp"

#include <algorithm>
#include <array>

#include <yaml-cpp/exceptions.h>

#include "janken/format/shape.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "janken/yaml/lookalikes.hpp"

namespace janken {
namespace {

enum class Complaint { colon, closer, comma, alias, escape, misplaced, other };

/// yaml-cpp's exceptions carry no code, but each starts with one of its named constants.
Complaint complaint_of(std::string_view message) {
    namespace named = YAML::ErrorMsg;
    const auto known = std::to_array<std::pair<std::string_view, Complaint>>({
        {named::MAP_VALUE, Complaint::colon},
        {named::FLOW_END, Complaint::closer},
        {named::END_OF_MAP_FLOW, Complaint::comma},
        {named::END_OF_SEQ_FLOW, Complaint::comma},
        {named::UNKNOWN_ANCHOR, Complaint::alias},
        {named::ALIAS_NOT_FOUND, Complaint::alias},
        {named::ANCHOR_NOT_FOUND, Complaint::alias},
        {named::CHAR_IN_ALIAS, Complaint::alias},
        {named::CHAR_IN_ANCHOR, Complaint::alias},
        {named::MULTIPLE_ANCHORS, Complaint::alias},
        {named::INVALID_ESCAPE, Complaint::escape},
        {named::INVALID_HEX, Complaint::escape},
        {named::INVALID_UNICODE, Complaint::escape},
        {named::END_OF_MAP, Complaint::misplaced},
        {named::END_OF_SEQ, Complaint::misplaced},
        {named::BLOCK_ENTRY, Complaint::misplaced},
    });
    const auto* found =
        ranges::find_if(known, [&](const auto& row) { return message.starts_with(row.first); });
    return found == known.end() ? Complaint::other : found->second;
}

struct Reworded {
    Wording wording;
    bool is_misaligned = false;  ///< Which may also come of a typo on the line above.
};

/// `before` is the line up to the fault.
Reworded reword_yaml_error(std::string_view message, std::string_view before, char32_t culprit) {
    const std::string quote_it = "if it is part of a name or a text, put that in double quotes";
    switch (complaint_of(message)) {
        case Complaint::colon:
            if (normalise(before).find(':') != std::string::npos) {
                return {{"a second colon on one line", "YAML takes this for another key",
                         "write a map in braces, as in `beats: {rock: scissors}`, and a text that "
                         "holds a colon in double quotes"}};
            }
            return {{"this key does not line up with those above it", "",
                     "indent it like the keys that it belongs with, and see that the line above "
                     "has a colon and a space after its key"},
                    true};
        case Complaint::closer:
            return {{name_character(culprit) + " closes nothing", "", "delete it, or " + quote_it}};
        case Complaint::comma:
            return {{"a comma or a closing bracket is missing before this", "",
                     "put a comma between entries; several hands go in square brackets, as in "
                     "`{rock: [scissors, lizard]}`"}};
        case Complaint::alias:
            return {{"`*` and `&` mark YAML aliases and anchors, and this one has no partner", "",
                     "an alias follows its anchor, and needs a space before a colon; " + quote_it}};
        case Complaint::escape:
            return {{"this is not an escape that YAML knows", "",
                     "write `\\\\` for a backslash, or use single quotes"}};
        case Complaint::misplaced:
            if (!trim(before).empty()) {
                return {{name_character(culprit) + " cannot stand here", "",
                         "each key, and each `- `, starts a line of its own; " + quote_it}};
            }
            return {{"this line does not line up with those above it", "",
                     "the entries of a list start with `- ` in one column, and the keys of a rule "
                     "stand under its first key"},
                    true};
        case Complaint::other: break;
    }
    return {{"this is not valid YAML: " + printable(message), "", quote_it}};
}

std::size_t indent_of(std::string_view line) {
    return trim(line).empty() ? 0 : static_cast<std::size_t>(trim(line).data() - line.data());
}

/// The words on the line above, if they are a key without its colon. yaml-cpp notices a line late.
std::optional<Span> key_without_colon(const Source& source, std::size_t line) {
    const std::size_t indent = indent_of(text_of(source, line_span(source, line)));
    while (--line > 0) {
        const Span above = line_span(source, line);
        const std::string_view text = text_of(source, above);
        const std::string words = normalise(text.substr(0, text.find('#')));
        if (words.empty()) {
            continue;
        }
        if (words.find_first_of(":,[]{}\"'") != std::string::npos || words.starts_with('-') ||
            indent_of(text) > indent) {
            break;
        }
        return span_of(above.begin + indent_of(text),
                       above.begin + indent_of(text) + trim(text).size());
    }
    return std::nullopt;
}

/// The colon of `key:value`, which YAML takes for one word, on this line or the one above.
std::optional<Span> colon_without_space(const Source& source, std::size_t line) {
    for (const std::size_t suspect : {std::max<std::size_t>(line - 1, 1), line}) {
        const Span span = line_span(source, suspect);
        const std::string_view text = text_of(source, span);
        const std::size_t colon = text.find(':');
        if (colon < text.find_first_of("#\"'") && colon + 1 < text.size() &&
            text[colon + 1] != ' ' && text.find(": ") == std::string_view::npos) {
            return span_of(span.begin + colon, span.begin + colon + 1);
        }
    }
    return std::nullopt;
}

}  // namespace

void report_yaml_error(const Reporter& reporter, std::string_view message, Span span) {
    const Source& source = *reporter.source;
    const std::size_t line = line_of(source, span.begin);
    const Span whole = line_span(source, line);
    const std::string_view culprit = text_of(source, span);
    auto [wording, is_misaligned] =
        reword_yaml_error(message, text_of(source, {whole.begin, span.begin}),
                          culprit.empty() ? U' ' : first_code_point(culprit).value);
    if (is_misaligned) {
        if (const auto colon = colon_without_space(source, line)) {
            reporter
                .add(Code::syntax, *colon,
                     {"this colon has no space after it", "", "put a space after it"})
                .fix = {{*colon, ": "}};
            throw Stopped();
        }
        const auto key = key_without_colon(source, line);
        if (key && text_of(source, *key).starts_with("//")) {
            reporter.stop(Code::syntax, *key,
                          {"`//` starts no comment in YAML", "", "a comment starts with `#`"});
        }
        if (key) {
            reporter.stop(Code::syntax, *key,
                          {"this line has no colon", "", "put a colon and a space after its key"});
        }
        const std::string typed = fold(text_of(source, whole));
        const std::string place = where_key_belongs(typed.substr(0, typed.find(':')));
        wording.help = place.empty() ? wording.help : place;
    }
    if (source.text.compare(span.begin, 2, "//") == 0) {
        wording.help = "a comment starts with `#`";
    }
    reporter.stop(Code::syntax, span, std::move(wording));
}

}  // namespace janken
