#include "janken/yaml/errors.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <yaml-cpp/exceptions.h>

#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "janken/yaml/lookalikes.hpp"

namespace janken::yaml {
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
    bool is_misaligned = false;  ///< The true cause may then be a typo on the line above.
};

/// `culprit` is the character at `offset`, on `line`.
Reworded reword(std::string_view message, const Line& line, std::size_t offset, char32_t culprit) {
    const std::string quote_it = "if it is part of a name or a text, put that in double quotes";
    switch (complaint_of(message)) {
        case Complaint::colon:
            if (line.colon && line.colon->begin < offset) {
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
            if (line.content.begin < offset) {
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

/// The words on the line above, if they are a key without its colon. yaml-cpp notices a line late.
std::optional<Span> key_without_colon(const Source& source, std::size_t number,
                                      const Vocabulary& vocabulary) {
    const std::size_t indent = read_line(source, number, vocabulary).indent;
    while (--number > 0) {
        const Line above = read_line(source, number, vocabulary);
        if (const std::string words = normalise(text_of(source, above.content)); !words.empty()) {
            const bool is_bare =
                words.find_first_of(":,[]{}\"'") == std::string::npos && !words.starts_with('-');
            return is_bare && above.indent <= indent ? std::optional(above.content) : std::nullopt;
        }
    }
    return std::nullopt;
}

/// Stops at a typo on the line or the one above, if that is why the line seems misaligned.
void look_for_typo(const Reporter& reporter, std::size_t number, const Vocabulary& vocabulary) {
    const Source& source = *reporter.source;
    for (const std::size_t suspect : {std::max<std::size_t>(number - 1, 1), number}) {
        if (const Line line = read_line(source, suspect, vocabulary);
            line.colon && line.colon_lacks_space) {
            offer_safe_fix(
                reporter.add(Code::syntax, *line.colon,
                             {"this colon has no space after it", "", "put a space after it"}),
                {{*line.colon, ": "}});
            throw Stopped();
        }
    }
    const auto key = key_without_colon(source, number, vocabulary);
    if (key && text_of(source, *key).starts_with("//")) {
        reporter.stop(Code::syntax, *key,
                      {"`//` starts no comment in YAML", "", "a comment starts with `#`"});
    }
    if (key) {
        Diagnostic& bad =
            reporter.add(Code::syntax, *key,
                         {"this line has no colon", "", "put a colon and a space after its key"});
        if (vocabulary.role_of(fold(text_of(source, *key))) != KeyRole::unknown) {
            offer_safe_fix(bad, {{{key->end, key->end}, ":"}});
        }
        throw Stopped();
    }
}

}  // namespace

void stop_at_parser_error(const Reporter& reporter, const Vocabulary& vocabulary,
                          std::string_view message, Span span) {
    const Source& source = *reporter.source;
    const std::size_t number = line_of(source, span.begin);
    const Line line = read_line(source, number, vocabulary);
    const std::string_view culprit = text_of(source, span);
    auto [wording, is_misaligned] =
        reword(message, line, span.begin, culprit.empty() ? U' ' : first_code_point(culprit).value);
    if (is_misaligned) {
        look_for_typo(reporter, number, vocabulary);
        const Span key{line.content.begin, line.colon ? line.colon->begin : line.content.end};
        const std::string place = vocabulary.where_key_belongs(fold(text_of(source, key)));
        // A line with no indent is in its place, and the fault is above it.
        wording.help = place.empty() || line.indent == 0 ? wording.help : place;
    }
    if (source.text.compare(span.begin, 2, "//") == 0) {
        wording.help = "a comment starts with `#`";
    }
    reporter.stop(Code::syntax, span, std::move(wording));
}

void stop_at_depth_limit(const Reporter& reporter, Span span) {
    reporter.stop(
        Code::limit, span,
        {fmt::format("lists and maps nest deeper than the limit of {}", limits::depth), "",
         "a ruleset needs five levels at most; look for brackets that are not closed"});
}

void stop_at_value_limit(const Reporter& reporter, Span span) {
    reporter.stop(
        Code::limit, span,
        {fmt::format("the file holds more than the limit of {} values or {} MiB of text, with its "
                     "aliases expanded",
                     with_commas(limits::values), limits::expanded_bytes >> 20U),
         "", "say it with tiers, cycles and ladders"});
}

}  // namespace janken::yaml
