// JSON and YAML as a table. Each record gives a row, or a row for each item of its lists, and the
// scalars of a record stand in all its rows:
//
//   {ash: [fen, dew]}                              name  (no title)
//                                                  ash   fen
//                                                  ash   dew
//   {ash: {twice_to: [fen], cost: 3}}              name  twice_to  cost
//   {ash: {fen: 2}}                                name  opponent  value
//   [{id: ash, versus: [{foe: fen, factor: 2}]}]   id    foe       factor
#include <algorithm>
#include <map>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "table/lexicon.hpp"
#include "tools/import/propose/finders.hpp"

namespace janken::importer {
namespace {

using yaml::MapEntry;

std::vector<MapEntry> entries_in(const Node& node) {
    return node.kind == Node::Kind::map ? entries_of(node) : std::vector<MapEntry>{};
}

/// The most rows that a node can give.
std::size_t items_in(const Node& node) {
    std::size_t count = node.children.size() / (node.kind == Node::Kind::map ? 2 : 1);
    for (const Node& child : node.children) {
        count += items_in(child);
    }
    return count;
}

enum class ValueKind { data, nothing, result, code, verb, words };

/// An English verb is known by its s. In other languages a verb is only some words.
ValueKind kind_of(const MapEntry& entry, std::string_view owner, const Options& options) {
    const std::string text = fold(between(entry.value.text, owner, entry.key.text));
    const std::string first = text.substr(0, text.find(' '));
    if (!entry.value.children.empty()) {
        return ValueKind::data;
    }
    if (is_filler(text) || is_code(text)) {
        return is_code(text) ? ValueKind::code : ValueKind::nothing;
    }
    if (text != "beats" && is_result(text, options)) {
        return ValueKind::result;
    }
    if (first.find_first_of("0123456789./#_") < first.size() - 1) {
        return ValueKind::data;
    }
    return first.ends_with('s') || table::parse_verb(text) ? ValueKind::verb : ValueKind::words;
}

class Flattener {
public:
    Flattener(const SourcePtr& source, const Node& node, const Options& options)
        : node_(node), options_(options), grid_{source} {
        // A list of maps with one key each is a map.
        const bool is_map = node.kind == Node::Kind::map;
        grid_.is_keyed = is_map || ranges::all_of(node.children, [](const Node& item) {
                             return item.kind == Node::Kind::map && item.children.size() == 2;
                         });
        for (std::size_t i = 0; i < node.children.size(); i += is_map ? 2 : 1) {
            const Node* const entry = is_map ? &node.children[i] : node.children[i].children.data();
            records_.push_back(grid_.is_keyed
                                   ? Record{snippet_of(entry[0]), &entry[1]}
                                   : Record{{"", node.children[i].span}, &node.children[i]});
            names_.insert(fold(records_.back().key.text));
            for (const auto& [key, value] : entries_in(*records_.back().value)) {
                const bool may_name = !grid_.is_keyed || role_of(key.text) == Role::name;
                names_.insert(may_name && !is_value(value.text, options) ? fold(value.text) : "");
            }
        }
        names_.erase("");
    }

    std::optional<Grid> flatten(bool is_vouched) {
        for (const Record& record : records_) {
            find_maps_of_hands(*record.value, "");
        }
        if (grid_.is_keyed) {
            choose_opponents(is_vouched);
            grid_.columns.push_back({{"name", records_[0].key.span}});
        }
        grid_.rows.reserve(records_.size() + items_in(node_) + 1);
        grid_.rows.emplace_back();
        for (const Record& record : records_) {
            if (!add_record(record)) {
                return std::nullopt;
            }
        }
        grid_.rows[0].raw = raw(records_[0].key.span);
        for (const Column& column : grid_.columns) {
            grid_.rows[0].cells.push_back({column.title.text, raw(column.title.span)});
        }
        return std::move(grid_);
    }

private:
    struct Record {
        Snippet key;
        const Node* value;
    };

    /// The cells of one row, each with its column.
    using Cells = std::vector<std::pair<std::size_t, Snippet>>;

    std::string_view raw(Span span) const { return text_of(*grid_.source, span); }

    /// Notes the keys above maps whose own keys are hands.
    void find_maps_of_hands(const Node& node, std::string_view above) {
        for (const auto& [key, value] : entries_in(node)) {
            if (names_.contains(fold(key.text)) && (grid_.is_keyed || !above.empty())) {
                maps_of_hands_.insert(above);
            }
            if (value.kind == Node::Kind::map && has_meaning(key.text, options_)) {
                maps_of_hands_.insert(key.text);
            }
            find_maps_of_hands(value, key.text);
        }
        for (std::size_t i = 0; node.kind == Node::Kind::list && i < node.children.size(); ++i) {
            find_maps_of_hands(node.children[i], above);
        }
    }

    /// A record's key that has no entry of its own may be a hand that beats nobody, or the `id` or
    /// `image` of the record. It is a hand only if its values are like those of the hands.
    void choose_opponents(bool is_vouched) {
        std::map<ValueKind, std::size_t> usual;
        Names verbs;
        const auto for_each_entry = [&](bool of_hands, const auto& visit) {
            for (const Record& record : records_) {
                for (const MapEntry& entry : entries_in(*record.value)) {
                    if (names_.contains(fold(entry.key.text)) == of_hands) {
                        visit(entry, kind_of(entry, record.key.text, options_));
                    }
                }
            }
        };
        std::size_t cells = 0;
        for_each_entry(true, [&](const MapEntry& entry, ValueKind kind) {
            usual[kind] += kind == ValueKind::nothing ? 0 : 1;
            verbs.insert(kind >= ValueKind::verb ? fold(entry.value.text) : "");
            ++cells;
        });
        const auto commonest = ranges::max_element(
            usual, [](const auto& a, const auto& b) { return a.second < b.second; });
        const ValueKind like = usual.empty() ? ValueKind::data : commonest->first;
        std::map<std::string, std::size_t> doubtful;  // By key: how many values vouch for nothing.
        for_each_entry(false, [&](const MapEntry& entry, ValueKind kind) {
            const std::string key = fold(entry.key.text);
            const std::string_view text = entry.value.text;
            // Under a key such as `beats`, or with sides, no other key need be a hand.
            const bool is_first =
                usual.empty() &&
                (is_vouched ||
                 (options_.has_sides() && (kind == ValueKind::code || kind == ValueKind::result)));
            const bool is_alike = !usual.empty() && kind > ValueKind::nothing &&
                                  (kind == like || kind == ValueKind::result ||
                                   (kind == ValueKind::verb && like != ValueKind::code) ||
                                   verbs.contains(fold(text)));
            if (role_of(key) != Role::other || has_meaning(key, options_) ||
                !(is_first || is_alike)) {
                return;
            }
            const bool is_sure =
                is_first || options_.has_sides() || kind == ValueKind::result ||
                (kind == ValueKind::code ? cells <= pair_count(names_.size())
                                         : verbs.contains(fold(text)) || table::parse_verb(text) ||
                                               options_.other_values);
            opponents_.insert(key);
            if (!is_sure && !options_.drops(key) && ++doubtful[key] == records_.size()) {
                throw Question(
                    entry.key.span,
                    "cannot tell whether " + backquoted(entry.key.text) +
                        " is a hand; if it is, give it an entry of its own",
                    {{drop_option({std::string(entry.key.text)})}, {{"values", "*=win"}}});
            }
        });
    }

    std::size_t column_for(Snippet title, const std::optional<Snippet>& outer) {
        const auto [found, is_new] = numbers_.try_emplace(
            {outer ? '.' + std::string(outer->text) : "", title.text}, grid_.columns.size());
        if (is_new) {
            grid_.columns.push_back({title, outer});
        }
        return found->second;
    }

    /// Adds all the scalars of one item of a list to its row.
    void add_item(const Node& node, Snippet title, Snippet outer, Cells& row) {
        if (node.children.empty()) {
            row.emplace_back(column_for(title, outer), snippet_of(node));
        }
        for (const auto& [key, value] : entries_in(node)) {
            add_item(value, snippet_of(key), outer, row);
        }
        constexpr std::array<std::string_view, 2> places{"value", "second value"};
        for (std::size_t i = 0; node.kind == Node::Kind::list && i < node.children.size(); ++i) {
            add_item(node.children[i], {places.at(i == 0 ? 0 : 1), node.span}, outer, row);
        }
    }

    void add(const Node& node, Snippet key, bool is_top) {
        if (node.children.empty()) {
            shared_.emplace_back(column_for(key, {}), snippet_of(node));
        }
        for (const auto& [inner, value] : entries_in(node)) {
            const std::string name = fold(inner.text);
            if (is_top ? grid_.is_keyed && (names_.contains(name) || opponents_.contains(name))
                       : maps_of_hands_.contains(key.text)) {
                Cells& row = items_.emplace_back(
                    Cells{{column_for({"opponent", inner.span}, key), snippet_of(inner)}});
                add_item(value, {"value", value.span}, key, row);
            } else {
                add(value, snippet_of(inner), false);
            }
        }
        for (std::size_t i = 0; node.kind == Node::Kind::list && i < node.children.size(); ++i) {
            const Node& item = node.children[i];
            if (item.children.empty()) {
                items_.push_back({{column_for(key, {}), snippet_of(item)}});
                grid_.columns[items_.back()[0].first].is_list = true;
            } else if (item.kind == Node::Kind::map && maps_of_hands_.contains(key.text)) {
                add(item, key, false);
            } else {
                add_item(item, {}, key, items_.emplace_back());
            }
        }
    }

    /// Whether the table is still within its limit.
    bool add_record(const Record& record) {
        shared_.clear();
        items_.clear();
        if (grid_.is_keyed) {
            shared_.emplace_back(0, record.key);
        }
        add(*record.value, {"", record.key.span}, true);
        items_.resize(std::max<std::size_t>(items_.size(), 1));
        for (const Cells& item : items_) {
            Row& row = grid_.rows.emplace_back(
                Row{.raw = raw(item.empty() ? record.value->span : item[0].second.span)});
            for (const Cells* cells : {&std::as_const(shared_), &item}) {
                for (const auto& [column, text] : *cells) {
                    row.cells.resize(std::max(row.cells.size(), column + 1), {"", row.raw});
                    row.cells[column] = {text.text, raw(text.span)};
                }
            }
            if ((cells_ += row.cells.size()) > most_flat_cells) {
                return false;
            }
        }
        return true;
    }

    const Node& node_;
    const Options& options_;
    Grid grid_;
    std::vector<Record> records_;
    Names names_;      ///< The texts that may be the records' names.
    Names opponents_;  ///< The other keys of a record that are hands.
    std::unordered_set<std::string_view> maps_of_hands_;
    std::map<std::pair<std::string, std::string_view>, std::size_t> numbers_;  ///< Of the columns.
    Cells shared_;              ///< The scalars of the record that is being added.
    std::vector<Cells> items_;  ///< The items of its lists.
    std::size_t cells_ = 0;
};

}  // namespace

std::optional<Grid> flatten(const SourcePtr& source, const Node& node, bool is_vouched,
                            const Options& options) {
    if (ranges::any_of(node.children, [&](const Node& item) {
            return node.kind != Node::Kind::list || item.kind != Node::Kind::list;
        })) {
        return Flattener(source, node, options).flatten(is_vouched);
    }
    Grid grid{source};
    for (const Node& list : node.children) {
        Row& row = grid.rows.emplace_back(Row{.raw = text_of(*source, list.span)});
        for (const Node& item : list.children) {
            // A list in a cell has a line for each of its items.
            const std::string_view raw = text_of(*source, item.span);
            std::string names;
            for (const Node& name : item.children) {
                names.append(name.text).append("\n");
            }
            row.cells.push_back(
                {item.children.empty() ? trim(item.text) : trim(row.keep(names)), raw});
        }
    }
    std::erase_if(grid.rows, [](const Row& row) { return row.cells.empty(); });
    return grid;
}

}  // namespace janken::importer
