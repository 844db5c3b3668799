#include "tools/render/text/formats.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "tools/render/output/escape.hpp"
#include "tools/render/svg/svg.hpp"
#include "tools/render/text/terminal.hpp"

namespace janken {
namespace {

std::string markdown_text(std::string_view text) {
    // With the marks of GitHub's own links, mentions, emoji and mathematics.
    constexpr std::string_view active = "\\`*_[]<>|~&$#@:.!";
    std::string escaped;
    for (const char byte : text) {
        escaped.append(active.find(byte) == std::string_view::npos ? 0 : 1, '\\').push_back(byte);
    }
    return escaped;
}

std::string dot_string(std::string_view text) {
    constexpr std::size_t longest = 400;  // Graphviz refuses a string of 16 KiB.
    std::string quoted = "\"";
    for (const char byte : shorten(text, longest)) {
        quoted.append(byte == '"' || byte == '\\' ? 1 : 0, '\\').push_back(byte);
        quoted += byte == '&' ? "amp;" : "";
    }
    return quoted + '"';
}

/// OpenSpiel knows no escapes and Gambit does, so the two characters give way to look-alikes.
std::string nfg_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char byte : text) {
        if (byte == '"' || byte == '\\') {
            quoted += byte == '"' ? "＂" : "＼";
        } else {
            quoted += byte;
        }
    }
    return quoted + '"';
}

std::string write_csv(const View& view) {
    const Ruleset& ruleset = view.ruleset;
    std::string header;
    std::string rows;
    for (const HandId hand : relation_of(ruleset).hands()) {
        const std::string cell = csv_cell(label_of(ruleset.hands[hand], view.language));
        header.append(",").append(cell);
        rows += cell;
        for (const Outcome outcome : relation_of(ruleset).row(hand)) {
            rows += ',';
            rows += emit::letter_of(outcome);
        }
        rows += '\n';
    }
    return header + '\n' + rows;
}

std::string write_markdown(const View& view) {
    const Ruleset& ruleset = view.ruleset;
    constexpr std::size_t most_aligned = 32;
    const bool aligned = ruleset.hands.size() <= most_aligned;
    std::vector<std::string> names;
    std::vector<std::size_t> widths;
    for (const std::string& label : emit::labels_of(ruleset, view.language)) {
        names.push_back(markdown_text(label));
        widths.push_back(aligned ? std::max<std::size_t>(3, display_width(names.back())) : 1);
    }
    const std::size_t side = *std::max_element(widths.begin(), widths.end()) + 4;
    std::string header = fmt::format("| {} |", pad_right("", side));
    std::string rule = fmt::format("| {} |", std::string(side, '-'));
    std::string rows;
    for (const HandId hand : relation_of(ruleset).hands()) {
        const std::size_t width = widths[index(hand)];
        header += fmt::format(" {} |", pad_right(names[index(hand)], width));
        rule += fmt::format(" :{}: |", std::string(std::max<std::size_t>(width, 3) - 2, '-'));
        rows += fmt::format("| {} |", pad_right("**" + names[index(hand)] + "**", side));
        for (const HandId other : relation_of(ruleset).hands()) {
            rows.append({' ', emit::letter_of(relation_of(ruleset)(hand, other))});
            rows.append(widths[index(other)], ' ').push_back('|');
        }
        rows += '\n';
    }
    return fmt::format("{}\n{}\n{}\nThe row's hand wins (W), loses (L) or draws (D).\n", header,
                       rule, rows);
}

std::string write_dot(const View& view) {
    const Ruleset& ruleset = view.ruleset;
    const std::vector<std::string> labels = emit::labels_of(ruleset, view.language);
    std::string nodes;
    std::string edges;
    for (const HandId winner : relation_of(ruleset).hands()) {
        nodes +=
            fmt::format("    {} [label={}];\n", index(winner), dot_string(labels[index(winner)]));
        std::string plain;
        for (const HandId loser : relation_of(ruleset).hands()) {
            if (const auto verb = emit::verb_of(ruleset, winner, loser); !verb.empty()) {
                edges += fmt::format("    {} -> {} [label={}];\n", index(winner), index(loser),
                                     dot_string(emit::one_line(verb)));
            } else if (relation_of(ruleset).beats(winner, loser)) {
                plain.append(" ").append(std::to_string(index(loser)));
            }
        }
        if (!plain.empty()) {
            edges += fmt::format("    {} -> {{{} }};\n", index(winner), plain);
        }
    }
    return fmt::format(
        "// An edge leads from a winner to its loser. Hands with no edge between them draw.\n"
        "digraph {{\n"
        "    graph [label={}, labelloc=t, fontname=\"sans-serif\"];\n"
        "    node [shape=box, style=rounded, fontname=\"sans-serif\"];\n"
        "    edge [fontname=\"sans-serif\"];\n\n{}\n{}}}\n",
        dot_string(emit::one_line(title_of(ruleset))), nodes, edges);
}

/// Gambit's strategic game in its payoff form, as far as OpenSpiel reads it too.
std::string write_nfg(const View& view) {
    const Ruleset& ruleset = view.ruleset;
    // This form has no names for strategies, and OpenSpiel refuses a comment: the title lists them.
    const std::string title = fmt::format("{} ({})", emit::one_line(title_of(ruleset)),
                                          join(emit::labels_of(ruleset, view.language), ", "));
    std::string text = fmt::format("NFG 1 R {0} {{ \"Player 1\" \"Player 2\" }} {{ {1} {1} }}\n\n",
                                   nfg_string(title), ruleset.hands.size());
    // Player 1's strategy changes fastest, so a line is one hand of player 2's.
    for (const HandId second : relation_of(ruleset).hands()) {
        for (const Outcome outcome : relation_of(ruleset).row(second)) {
            const std::string_view decided = outcome == Outcome::loss ? "1 -1 " : "-1 1 ";
            text += outcome == Outcome::draw ? "0 0 " : decided;
        }
        text.back() = '\n';
    }
    return text;
}

constexpr auto all_show_formats = std::to_array<ShowFormat>({
    {"text", draw_matrix},
    {"csv", write_csv},
    {"markdown", write_markdown},
    {"dot", write_dot},
    {"svg", [](const View& view) { return draw_svg(view.ruleset, view.language); }},
    {"nfg", write_nfg},
    {"yaml", [](const View& view) { return view.ruleset.source->text; }},
});

}  // namespace

std::span<const ShowFormat> show_formats() {
    return all_show_formats;
}

}  // namespace janken
