#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "render/text/formats.hpp"
#include "render/view/table.hpp"

namespace janken {
namespace {

std::string dot_string(std::string_view text) {
    constexpr std::size_t longest = 400;  // Graphviz refuses a string of 16 KiB.
    std::string quoted = "\"";
    for (const char byte : shorten(text, longest)) {
        quoted.append(byte == '"' || byte == '\\' ? 1 : 0, '\\').push_back(byte);
        quoted += byte == '&' ? "amp;" : "";
    }
    return quoted + '"';
}

std::string dot_node(const emit::Table& table, Seat seat, HandId hand) {
    const bool is_copy = table.has_sides() && seat == Seat::second;
    return std::to_string(index(hand) + (is_copy ? table.labels.size() : 0));
}

std::string dot_nodes(const emit::Table& table, Seat seat) {
    std::string nodes;
    for (const HandId hand : table.ruleset.matchups.hands_of(seat)) {
        nodes += fmt::format("{}    {} [label={}];\n", table.has_sides() ? "    " : "",
                             dot_node(table, seat, hand), dot_string(table.label(hand)));
    }
    if (!table.has_sides()) {
        return nodes;
    }
    return fmt::format("    subgraph cluster_{} {{\n        label={};\n{}    }}\n", index(seat),
                       dot_string(table.side(seat)), nodes);
}

/// The verb, and the points of the edge's tail and head: "crushes 3:0".
std::string dot_caption(const emit::Table& table, Seat tail, HandId first, HandId second) {
    const Ruleset& ruleset = table.ruleset;
    std::string caption = verb_label(ruleset, first, second, table.locale);
    const Cell cell = ruleset.matchups.cell(first, second);
    if (table.has_numbers() && (cell.result != Outcome::draw || cell.points != PointPair{})) {
        caption += fmt::format(" {}:{}", emit::number_text(ruleset, cell.points.at(index(tail))),
                               emit::number_text(ruleset, cell.points.at(index(other(tail)))));
    }
    return emit::one_line(caption);
}

/// The edges that start at one hand: its wins, its gaps, and its draws that have a caption.
std::string dot_edges(const emit::Table& table, Seat seat, HandId own) {
    const Ruleset& ruleset = table.ruleset;
    std::string edges;
    std::string plain;
    for (const HandId opposed : ruleset.matchups.hands_of(other(seat))) {
        const auto [first, second] =
            seat == Seat::first ? HandPair(own, opposed) : HandPair(opposed, own);
        const emit::Mark mark = table.mark(first, second);
        const bool wins = mark == (seat == Seat::first ? emit::Mark::win : emit::Mark::loss);
        const bool is_gap = mark == emit::Mark::undecided;
        const bool comes_first = table.has_sides() ? seat == Seat::first : own <= opposed;
        if (!wins && !(comes_first && (is_gap || mark == emit::Mark::draw))) {
            continue;
        }
        const std::string caption = is_gap ? "?" : dot_caption(table, seat, first, second);
        const std::string head = dot_node(table, other(seat), opposed);
        if (!caption.empty()) {
            edges += fmt::format("    {} -> {} [label={}{}];\n", dot_node(table, seat, own), head,
                                 dot_string(caption), wins ? "" : ", dir=none, style=dashed");
        } else if (wins) {
            plain.append(" ").append(head);
        }
    }
    if (!plain.empty()) {
        edges += fmt::format("    {} -> {{{} }};\n", dot_node(table, seat, own), plain);
    }
    return edges;
}

}  // namespace

std::string write_dot(const View& view) {
    const emit::Table table = emit::table_as_filed(view.ruleset, Locale(view.language));
    std::string nodes;
    std::string edges;
    for (const Seat seat : view.ruleset.seats().distinct()) {
        nodes += dot_nodes(table, seat);
        for (const HandId hand : view.ruleset.matchups.hands_of(seat)) {
            edges += dot_edges(table, seat, hand);
        }
    }
    return fmt::format(
        "// An edge leads from a winner to its loser. Hands with no edge between them draw.\n{}"
        "digraph {{\n"
        "    graph [label={}, labelloc=t, fontname=\"sans-serif\"];\n"
        "    node [shape=box, style=rounded, fontname=\"sans-serif\"];\n"
        "    edge [fontname=\"sans-serif\"];\n\n{}\n{}}}\n",
        edges.find("style=dashed];") == std::string::npos
            ? ""
            : "// A dashed line is a draw too, or with ? a pair that is undecided.\n",
        dot_string(emit::one_line(title_of(view.ruleset, table.locale))), nodes, edges);
}

}  // namespace janken
