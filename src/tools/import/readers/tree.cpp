// Finds the rules in a JSON or YAML document, and hands them to the reader for their shape.
#include <algorithm>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "tools/import/readers/opponents.hpp"
#include "tools/import/readers/readers.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

bool is_list_of(const Node& node, Node::Kind kind) {
    return node.kind == Node::Kind::list && !node.children.empty() &&
           std::ranges::all_of(node.children, [&](const Node& item) { return item.kind == kind; });
}

std::vector<Snippet> snippets_of(const Node& list) {
    std::vector<Snippet> snippets(list.children.size());
    std::transform(list.children.begin(), list.children.end(), snippets.begin(), snippet_of);
    return snippets;
}

/// A list of lists as it stands, or a list of maps under a header of the first one's keys.
Grid grid_of(const Node& list) {
    constexpr std::size_t most_keys = 32;
    Grid grid;
    if (is_list_of(list, Node::Kind::list)) {
        for (const Node& item : list.children) {
            if (!item.children.empty()) {
                grid.rows.push_back({snippets_of(item)});
            }
        }
    } else if (is_list_of(list, Node::Kind::map)) {
        GridRow header;
        std::map<std::string, std::size_t> column_of;
        for (const Node& item : list.children) {
            GridRow& row = grid.rows.emplace_back();
            row.cells.resize(std::max<std::size_t>(header.cells.size(), 1), {"", item.span});
            for (const MapEntry& entry : entries_of(item)) {
                const auto [found, is_new] =
                    column_of.try_emplace(entry.key.text, column_of.size());
                if (column_of.size() > most_keys) {
                    return {};
                }
                if (is_new) {
                    header.cells.push_back(snippet_of(entry.key));
                    row.cells.resize(header.cells.size());
                }
                row.cells[found->second] = snippet_of(entry.value);
            }
        }
        if (!header.cells.empty()) {
            grid.rows.insert(grid.rows.begin(), header);
        }
    }
    return grid;
}

bool read_rules(const Node& node, Outcome outcome, Reading& reading) {
    if (outcome != Outcome::win) {
        return read_map(node, outcome, reading);
    }
    if (is_list_of(node, Node::Kind::scalar)) {
        return read_sentences(snippets_of(node), reading);
    }
    if (read_records(node, reading) || read_map(node, outcome, reading)) {
        return true;
    }
    const Grid grid = grid_of(node);
    // One row deep in a file could be anything, such as a record's `[[verb, loser]]`.
    if (grid.rows.size() == 1 && node.span.begin != reading.source->text.find_first_not_of(" \n")) {
        return false;
    }
    return read_matrix(grid, reading) || read_pairs(grid, reading);
}

bool read_names(const Node& node, Outcome /*outcome*/, Reading& reading) {
    return is_list_of(node, Node::Kind::scalar) && read_ring(snippets_of(node), reading);
}

using NodeReader = bool (*)(const Node&, Outcome, Reading&);

/// At `node`, or else under its keys: under one, or under several such as `beats` and `loses_to`.
bool read_wrapped(const Node& node, Outcome outcome, NodeReader read, Reading& reading) {
    if (read(node, outcome, reading)) {
        return true;
    }
    if (node.kind != Node::Kind::map) {
        return false;
    }
    std::vector<std::string> taken;
    std::vector<std::string> others;
    std::vector<std::string> shapes;
    bool all_say_how = true;
    for (const MapEntry& entry : entries_of(node)) {
        const std::optional<Outcome> said =
            lists_winners(entry.key.text) ? Outcome::loss : outcome_of(role_of(entry.key.text));
        if (!read_wrapped(entry.value, said.value_or(outcome), read, reading)) {
            others.push_back("the key " + backquoted(entry.key.text));
            continue;
        }
        taken.push_back(backquoted(entry.key.text));
        shapes.push_back(fmt::format("{} (under {})", reading.shape, taken.back()));
        all_say_how = all_say_how && said.has_value();
        if (taken.size() > 1 && !all_say_how) {
            throw Failure(Blame::input,
                          fmt::format("{} has rules under both {} and {}; import one at a time",
                                      printable(reading.source->name), taken[0], taken.back()));
        }
    }
    if (!taken.empty()) {
        reading.shape = list_of(shapes);
        reading.left_out.insert(reading.left_out.end(), others.begin(), others.end());
    }
    return !taken.empty();
}

bool is_ruleset(const Node& root) {
    const auto is_rule = [](const Node& rule) {
        const std::string kind = rule.children.empty() ? "" : rule.children[0].text;
        return rule.kind == Node::Kind::map && (kind == "cycle" || kind == "ladder" ||
                                                (kind == "beats" && rule.children.size() == 2));
    };
    for (std::size_t i = 0; root.kind == Node::Kind::map && i < root.children.size(); i += 2) {
        const std::vector<Node>& rules = root.children[i + 1].children;
        if (root.children[i].text == "rules" && std::any_of(rules.begin(), rules.end(), is_rule)) {
            return true;
        }
    }
    return false;
}

}  // namespace

bool read_tree(const Node& root, Reading& reading) {
    if (is_ruleset(root)) {
        throw Failure(Blame::input, fmt::format("{} is a ruleset already; `janken check` reads it",
                                                printable(reading.source->name)));
    }
    // A list of the hands often stands beside the rules, so a ring comes last.
    return (!reading.options.ring && read_wrapped(root, Outcome::win, read_rules, reading)) ||
           read_wrapped(root, Outcome::win, read_names, reading);
}

}  // namespace janken::importer
