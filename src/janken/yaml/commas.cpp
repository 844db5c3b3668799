#include "janken/yaml/commas.hpp"

#include <fmt/format.h>

#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "janken/yaml/lookalikes.hpp"

namespace janken {
namespace {

constexpr std::size_t most_mixed_lists = 6;

std::optional<Span> comma_between(const Source& source, const Node& before, const Node& after) {
    for (std::size_t at = before.span.end; at < after.span.begin;) {
        const CodePoint next = first_code_point(text_of(source, span_of(at, after.span.begin)));
        if (meant_as(next.value) == ',') {
            return span_of(at, at + next.size);
        }
        at = meant_as(next.value) == '#' ? source.text.find('\n', at) : at + next.size;
    }
    return std::nullopt;
}

/// Adds the first full-width comma of each such list.
void find_mixed_lists(const Source& source, const Node& node, std::vector<Span>& found) {
    bool has_plain = false;
    std::optional<Span> wide;
    for (std::size_t i = 1; node.flow && i < node.children.size(); ++i) {
        if (const auto comma = comma_between(source, node.children[i - 1], node.children[i])) {
            const bool is_plain = text_of(source, *comma) == ",";
            has_plain = has_plain || is_plain;
            wide = wide || is_plain ? wide : comma;
        }
    }
    if (has_plain && wide && found.size() < most_mixed_lists && !ranges::contains(found, *wide)) {
        found.push_back(*wide);
    }
    for (const Node& child : node.children) {
        find_mixed_lists(source, child, found);
    }
}

}  // namespace

void note_mixed_commas(const Node& root, const Reporter& reporter) {
    const Source& source = *reporter.source;
    std::vector<Span> commas;
    find_mixed_lists(source, root, commas);
    if (commas.empty()) {
        return;
    }
    Diagnostic& note = reporter.add(
        Code::mixed_commas, commas[0],
        {fmt::format("{} parts two entries here, in a list that also has `,`",
                     name_character(first_code_point(text_of(source, commas[0])).value)),
         "read as a comma",
         "if it is inside one name, put that in double quotes; if not, write `,`"});
    for (const Span comma : std::span(commas).subspan(1)) {
        note.notes.push_back({"also here", reporter.at(comma)});
    }
}

}  // namespace janken
