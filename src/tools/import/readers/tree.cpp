// Finds the rules in a JSON or YAML document, and hands them to the reader for their shape.
#include <algorithm>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/readers/opponents.hpp"
#include "tools/import/readers/readers.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

bool is_list_of(const Node& node, Node::Kind kind) {
    return node.kind == Node::Kind::list && !node.children.empty() &&
           ranges::all_of(node.children, [&](const Node& item) { return item.kind == kind; });
}

/// A list or a map in one cell is the list of all its texts, so that none goes unseen.
Snippet cell_of(const Node& node) {
    Snippet cell = snippet_of(node);
    for (const Node& child : node.children) {
        cell.text += (cell.text.empty() ? "" : std::string{item_separator}) + cell_of(child).text;
    }
    return cell;
}

std::vector<Snippet> snippets_of(const Node& list) {
    std::vector<Snippet> snippets(list.children.size());
    std::transform(list.children.begin(), list.children.end(), snippets.begin(), cell_of);
    return snippets;
}

/// A list of lists as it stands, or a list of maps under a header of the first one's keys.
Grid grid_of(const Node& list) {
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
                if (column_of.size() > most_columns ||
                    column_of.size() * list.children.size() > 2 * limits::values) {
                    return {};
                }
                if (is_new) {
                    header.cells.push_back(snippet_of(entry.key));
                    row.cells.resize(header.cells.size());
                }
                row.cells[found->second] = cell_of(entry.value);
            }
        }
        if (!header.cells.empty()) {
            grid.rows.insert(grid.rows.begin(), header);
        }
    }
    return grid;
}

bool read_rules(const Node& node, std::optional<Outcome> said, Reading& reading) {
    if (said && said != Outcome::win) {
        return read_map(node, said, reading);
    }
    const bool is_for_columns = !reading.options.columns.empty();
    if (is_list_of(node, Node::Kind::scalar)) {
        return !is_for_columns && read_sentences(snippets_of(node), reading);
    }
    if (!is_for_columns && (read_records(node, reading) || read_map(node, said, reading))) {
        return true;
    }
    const Grid grid = grid_of(node);
    // One row deep in a file could be anything, such as a record's `[[verb, loser]]`.
    if (grid.rows.size() == 1 && node.span.begin != reading.source->text.find_first_not_of(" \n")) {
        return false;
    }
    return (!is_for_columns && (read_matrix(grid, reading) || (is_list_of(node, Node::Kind::list) &&
                                                               read_records(grid, reading)))) ||
           read_pairs(grid, reading);
}

bool read_names(const Node& node, std::optional<Outcome> said, Reading& reading) {
    return !said && is_list_of(node, Node::Kind::scalar) && read_ring(snippets_of(node), reading);
}

/// Whether it sets one hand against another: under the key of a hand, or side by side in an item.
bool relates_hands(const Node& key, const Node& value, const IsHand& is_hand) {
    if (is_hand(fold(key.text)) && holds_hands(value, is_hand, fold(key.text))) {
        return true;
    }
    const bool is_map = value.kind == Node::Kind::map;
    for (std::size_t i = is_map ? 1 : 0; i < value.children.size(); i += is_map ? 2 : 1) {
        const Node& item = value.children[i];
        Names held;
        for (const Node& part : item.children) {
            if (holds_hands(part.text, is_hand)) {
                held.insert(fold(part.text));
            }
        }
        if ((!is_map && held.size() > 1) ||
            relates_hands(is_map ? value.children[i - 1] : Node{}, item, is_hand)) {
            return true;
        }
    }
    return false;
}

/// A list of all the hands may have more, which the rules forgot.
void leave_out_key(const MapEntry& entry, Reading& reading) {
    const IsHand is_hand = [&](const std::string& name) { return reading.is_hand(name); };
    // A list that stands among others of hands is a part of a record, and no ring.
    const bool is_beside_ring =
        reading.options.ring && entry.value.kind == Node::Kind::list &&
        (outcome_of(role_of(entry.key.text)) || holds_hands(entry.value, is_hand));
    if (is_beside_ring || relates_hands(entry.key, entry.value, is_hand)) {
        throw Failure(Blame::input,
                      fmt::format("{}: {} would be left out, but sets hands against each other; "
                                  "say that among the rules, or remove it",
                                  reading.place_of(entry.key.span), backquoted(entry.key.text)));
    }
    const std::vector<Snippet> items = is_list_of(entry.value, Node::Kind::scalar)
                                           ? snippets_of(entry.value)
                                           : std::vector<Snippet>{};
    const auto known = static_cast<std::size_t>(
        ranges::count_if(items, [&](const Snippet& item) { return is_hand(item.text); }));
    if (known < reading.names().size() || known == items.size()) {
        reading.left_out.push_back("the key " + backquoted(entry.key.text));
        return;
    }
    for (const Snippet& item : items) {
        reading.define(item);
    }
}

using NodeReader = bool (*)(const Node&, std::optional<Outcome>, Reading&);

/// At `node`, or else under its keys: under one, or under several such as `beats` and `loses_to`.
bool read_wrapped(const Node& node, std::optional<Outcome> above, NodeReader read,
                  Reading& reading) {
    if (read(node, above, reading)) {
        return true;
    }
    if (node.kind != Node::Kind::map) {
        return false;
    }
    std::vector<std::string> taken;
    std::vector<MapEntry> others;
    std::vector<std::string> shapes;
    bool may_join = !reading.options.has_sides() && !reading.options.chart;
    for (const MapEntry& entry : entries_of(node)) {
        const std::optional<Outcome> said =
            lists_winners(entry.key.text) ? Outcome::loss : outcome_of(role_of(entry.key.text));
        if (!read_wrapped(entry.value, said ? said : above, read, reading)) {
            others.push_back(entry);
            continue;
        }
        taken.push_back(backquoted(entry.key.text));
        if (!said && !above && reading.assumes_direction) {
            reading.assumes_direction = false;
            reading.warnings.push_back(
                fmt::format("assumed that each hand under {} beats those that it lists; if it "
                            "loses to them, add --reverse",
                            taken.back()));
        }
        shapes.push_back(fmt::format("{} (under {})", reading.shape, taken.back()));
        may_join = may_join && said.has_value();
        if (taken.size() > 1 && !may_join) {
            throw Failure(Blame::input,
                          fmt::format("{} has rules under both {} and {}; import one at a time",
                                      printable(reading.source->name), taken[0], taken.back()));
        }
    }
    if (!taken.empty()) {
        reading.shape = list_of(shapes);
        for (const MapEntry& entry : others) {
            leave_out_key(entry, reading);
        }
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
        if (root.children[i].text == "rules" && ranges::any_of(rules, is_rule)) {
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
    return (!reading.options.ring && read_wrapped(root, std::nullopt, read_rules, reading)) ||
           read_wrapped(root, std::nullopt, read_names, reading);
}

}  // namespace janken::importer
