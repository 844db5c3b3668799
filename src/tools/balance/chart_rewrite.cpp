#include "tools/balance/chart_rewrite.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "janken/format/keys.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/unicode.hpp"
#include "janken/yaml/editor.hpp"
#include "tools/balance/chart_options.hpp"

namespace janken {
namespace {

using yaml::Node;

constexpr std::size_t line_width = 100;

yaml::Tree tree_of(const Loaded& file) {
    Diagnostics none;
    return yaml::parse(file.source, vocabulary(), none).value();
}

bool is_json_file(const Loaded& file) {
    const std::string_view text = text_of(*file.source, file.document.site.span);
    return file.document.site.flow && text[text.find_first_not_of("{ \t\n")] == '"';
}

/// The text of a cell's number, without its quotes.
std::string_view spelling_at(const Ruleset& game, HandId a, HandId b) {
    const Source& source = *reason_for(game, a, b).place.source;
    const std::string_view text = text_of(source, game.entry_spans[game.slots(a, b)]);
    return text.starts_with('"') || text.starts_with('\'') ? text.substr(1, text.size() - 2) : text;
}

/// Writes names and numbers as the file does.
class FileStyle {
public:
    explicit FileStyle(const Loaded& file)
        : game_(*file.game()), is_json_(is_json_file(file)), is_percent_(is_mostly_percent(game_)) {
        constexpr std::size_t most_spellings = 64;
        std::optional<std::size_t> fewest_places;
        for (const HandId a : game_.seats().hands_of(Seat::first)) {
            for (const HandId b : game_.seats().hands_of(Seat::second)) {
                const Points entry = game_.matchups.cell(a, b).points[0];
                if (spellings_.size() == most_spellings || spellings_.contains(entry) ||
                    reason_for(game_, a, b).kind != RuleKind::chart) {
                    continue;
                }
                const std::string_view text = spelling_at(game_, a, b);
                if (!text.starts_with('*')) {  // An alias spells nothing.
                    spellings_.emplace(entry, text);
                    fewest_places = std::min(fewest_places.value_or(6), places_in(text));
                }
            }
        }
        places_ = fewest_places.value_or(0);
    }

    std::string quoted(std::string_view text) const {
        return is_json_ ? double_quoted(text) : yaml_scalar(text);
    }

    std::string key(HandId hand) const { return quoted(game_.hands[hand].name) + ": "; }

    /// The file's own spelling of the number, or else one with as many places as all the others.
    std::string number(Points entry) const {
        const auto known = spellings_.find(entry);
        std::string text = known != spellings_.end() ? std::string(known->second)
                                                     : chart_number(entry, is_percent_);
        if (const std::size_t places = places_in(text); places < places_) {
            text.insert(text.size() - (is_percent_ ? 1 : 0),
                        (places == 0 ? "." : "") + std::string(places_ - places, '0'));
        }
        const bool is_bare =
            !is_json_ || text.find_first_not_of("-.0123456789") == std::string::npos;
        return is_bare ? text : double_quoted(text);
    }

private:
    const Ruleset& game_;
    bool is_json_;
    bool is_percent_;
    std::map<Points, std::string_view> spellings_;
    std::size_t places_ = 0;

    static std::size_t places_in(std::string_view number) {
        const std::size_t point = number.find('.');
        return point == std::string_view::npos
                   ? 0
                   : std::min(number.find_first_not_of("0123456789", point + 1), number.size()) -
                         point - 1;
    }
};

/// By offset in the file: whether a number starts there that is written for a single cell.
std::vector<bool> single_entries(const Loaded& file) {
    const Hands& hands = file.game()->hands;
    std::vector<bool> starts(file.source->text.size() + 1);
    for (const NumberRow& row : file.document.chart) {
        if ((row.list || !row.opponents.empty()) && find_hand(hands, row.hand.value().text)) {
            for (std::size_t i = 0; i < row.amounts.size(); ++i) {
                starts[row.amounts[i].span.begin] =
                    row.list || find_hand(hands, row.opponents[i].text);
            }
        }
    }
    return starts;
}

/// Adds an edit, as part of the last one if only a comma lies between. A whole row that is a list
/// is then one edit, which is far quicker to apply than thousands.
void add_joined(std::vector<Edit>& edits, Edit edit, const Source& source) {
    if (!edits.empty() && edits.back().span.end + 2 == edit.span.begin &&
        source.text.compare(edits.back().span.end, 2, ", ") == 0) {
        edits.back().text.append(", ").append(edit.text);
        edits.back().span.end = edit.span.end;
    } else {
        edits.push_back(std::move(edit));
    }
}

/// The entries with commas between, from column `start` on. Further lines start at `indent`.
std::string flowing(std::span<const std::string> entries, std::size_t start, std::size_t indent) {
    std::string text;
    for (const std::string& entry : entries) {
        const std::size_t size = display_width(entry);
        const bool fits = start + size + 3 <= line_width || start <= indent;
        text += &entry == entries.data() ? "" : ",";
        if (!fits) {
            text += '\n' + std::string(indent, ' ');
            start = indent;
        } else if (&entry != entries.data()) {
            text += ' ';
            start += 2;
        }
        text += entry;
        start += size;
    }
    return text;
}

/// Adds entries for cells that have none of their own.
class NewEntries {
public:
    NewEntries(const Loaded& file, const FileStyle& style)
        : file_(file), source_(*file.source), style_(style), tree_(tree_of(file)) {
        for (const auto& [key, chart] : entries_of(tree_.root)) {
            if (fold(key.text) != "chart") {
                continue;
            }
            chart_.emplace(yaml::MapEntry{key, chart});
            for (const auto& [name, row] : entries_of(chart)) {
                if (const auto hand = find_hand(file.game()->hands, trim(name.text))) {
                    rows_.emplace(*hand, yaml::MapEntry{name, row});
                }
            }
        }
    }

    std::vector<Edit> edits(const std::map<HandId, std::map<HandId, Points>>& by_row) const {
        const Node* const chart = chart_ ? &chart_->value : nullptr;
        const bool has_rows = chart != nullptr && !chart->children.empty();
        const std::size_t indent = has_rows ? column_at(chart->children[0].span.begin)
                                            : column_at(file_.document.site.span.begin) + 2;
        std::vector<Edit> found;
        std::vector<std::string> new_rows;
        for (const auto& [hand, cells] : by_row) {
            if (const auto row = rows_.find(hand); row != rows_.end()) {
                found.push_back(add_to_row(hand, row->second.key, row->second.value, cells));
            } else {
                new_rows.push_back(style_.key(hand));
                new_rows.back() += row_text(cells, indent + display_width(new_rows.back()));
            }
        }
        if (new_rows.empty()) {
            return found;
        }
        const std::string line = '\n' + std::string(indent, ' ');
        const std::string in_flow = '{' + join(new_rows, ", ") + '}';
        if (has_rows) {
            found.push_back(append(*chart, new_rows, true));
        } else if (chart_) {
            found.push_back(set_value(chart_->key, chart_->value, in_flow));
        } else if (tree_.root.flow) {
            found.push_back(append(tree_.root, {style_.quoted("chart") + ": " + in_flow}, true));
        } else {
            found.push_back(
                add_entry(source_, file_.document.site, "chart:" + line + join(new_rows, line)));
        }
        return found;
    }

private:
    const Loaded& file_;
    const Source& source_;
    const FileStyle& style_;
    yaml::Tree tree_;
    std::optional<yaml::MapEntry> chart_;
    std::map<HandId, yaml::MapEntry> rows_;

    std::string_view line_before(std::uint32_t offset) const {
        return text_of(source_, {line_span(source_, line_of(source_, offset)).begin, offset});
    }

    std::size_t column_at(std::uint32_t offset) const { return display_width(line_before(offset)); }

    std::vector<std::string> texts_of(const std::map<HandId, Points>& cells) const {
        std::vector<std::string> texts;
        texts.reserve(cells.size());
        for (const auto& [column, entry] : cells) {
            texts.push_back(style_.key(column) + style_.number(entry));
        }
        return texts;
    }

    std::string row_text(const std::map<HandId, Points>& cells, std::size_t start) const {
        return '{' + flowing(texts_of(cells), start + 1, start + 1) + '}';
    }

    /// Replaces a key's value. One that is missing has its key's span, and goes after the colon.
    Edit set_value(const Node& key, const Node& value, const std::string& text) const {
        if (value.span != key.span) {
            return {value.span, text};
        }
        const std::size_t colon = source_.text.find_first_not_of(" \t", key.span.end);
        const std::size_t after =
            colon + first_code_point(std::string_view(source_.text).substr(colon)).size;
        return {span_of(after, after), ' ' + text};
    }

    /// Adds entries at the end of a map that has some.
    Edit append(const Node& map, const std::vector<std::string>& entries, bool are_rows) const {
        const std::uint32_t first = map.children[0].span.begin;
        const std::uint32_t last = map.children[map.children.size() - 2].span.begin;
        const std::uint32_t end = map.children.back().span.end;
        if (!map.flow) {
            const std::uint32_t line_end = line_span(source_, line_of(source_, end - 1)).end;
            const std::string line = '\n' + std::string(column_at(first), ' ');
            return {{line_end, line_end}, line + join(entries, line)};
        }
        const bool has_a_line_each =
            trim(line_before(first)).empty() && trim(line_before(last)).empty();
        if (has_a_line_each || are_rows) {
            const std::string comma =
                has_a_line_each ? ",\n" + std::string(line_before(last)) : ", ";
            return {{end, end}, comma + join(entries, comma)};
        }
        // Many new entries start a line, since the old ones may have grown too.
        const std::size_t start = entries.size() > 3 ? line_width : column_at(end) + 2;
        const std::string text = flowing(entries, start, column_at(first));
        return {{end, end}, (text.starts_with('\n') ? "," : ", ") + text};
    }

    Edit add_to_row(HandId hand, const Node& name, const Node& row,
                    const std::map<HandId, Points>& cells) const {
        if (row.kind == Node::Kind::map && !row.children.empty()) {
            return append(row, texts_of(cells), false);
        }
        if (row.kind == Node::Kind::empty) {
            return set_value(name, row, row_text(cells, column_at(name.span.end) + 2));
        }
        // One number for the whole row becomes a map, which also has the hands under `without`.
        const Ruleset& whole = whole_of(*file_.game());
        const HandId own = find_hand(whole.hands, file_.game()->hands[hand].name).value();
        std::vector<std::string> texts;
        for (const HandId column : whole.seats().hands_of(Seat::second)) {
            const std::string& opposed = whole.hands[column].name;
            const std::optional<HandId> in_play = find_hand(file_.game()->hands, opposed);
            if (in_play && cells.contains(*in_play)) {
                texts.push_back(style_.key(*in_play) + style_.number(cells.at(*in_play)));
            } else if (is_decided(whole, own, column) &&
                       place_of_cell(whole, own, column) == Place{file_.source, row.span}) {
                texts.push_back(style_.quoted(opposed) + ": " +
                                style_.number(whole.matchups.cell(own, column).points[0]));
            }
        }
        const std::size_t start = column_at(row.span.begin) + 1;
        return {row.span, '{' + flowing(texts, start, start) + '}'};
    }
};

/// The node on one line, with its numbers as they were typed.
std::string written_out(const Node& node) {
    if (node.kind == Node::Kind::scalar || node.kind == Node::Kind::empty) {
        const bool is_number = std::holds_alternative<Points>(parse_points(node.text));
        return is_number || node.text.empty() ? std::string(node.text) : yaml_scalar(node.text);
    }
    const bool is_map = node.kind == Node::Kind::map;
    std::string text;
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        const char* const separator = is_map && i % 2 == 1 ? ": " : ", ";
        text += (i == 0 ? "" : separator) + written_out(node.children[i]);
    }
    return is_map ? '{' + text + '}' : '[' + text + ']';
}

void write_out_aliases(const Source& source, const Node& node, std::vector<Edit>& edits) {
    // The children of an alias lie at its anchor, before it.
    if (source.text[node.span.begin] == '*' && node.kind != Node::Kind::empty &&
        (node.children.empty() || node.children[0].span.begin < node.span.begin)) {
        edits.push_back({node.span, written_out(node)});
        return;
    }
    for (const Node& child : node.children) {
        write_out_aliases(source, child, edits);
    }
}

}  // namespace

bool is_mostly_percent(const Ruleset& game) {
    std::size_t percentages = 0;
    std::size_t others = 0;
    for (const auto [a, b] : game.meetings()) {
        if (reason_for(game, a, b).kind != RuleKind::compound) {
            ++(game.percent_entries[game.slots(a, b)] ? percentages : others);
        }
    }
    return percentages > others;
}

std::string with_entries(std::string_view bytes, const Loaded& file,
                         std::span<const EntryChange> changes) {
    const Ruleset& game = *file.game();
    const FileStyle style(file);
    const std::vector<bool> is_single = single_entries(file);
    std::vector<Edit> edits;
    std::map<HandId, std::map<HandId, Points>> missing;
    for (const auto& [row, column, old, now] : changes) {
        const Span span = game.entry_spans[game.slots(row, column)];
        if (reason_for(game, row, column).place.source == file.source && is_single[span.begin]) {
            add_joined(edits, {span, style.number(now)}, *file.source);
        } else {
            missing[row][column] = now;
        }
    }
    if (!missing.empty()) {
        const std::vector<Edit> more = NewEntries(file, style).edits(missing);
        edits.insert(edits.end(), more.begin(), more.end());
    }
    return yaml::edited_bytes(bytes, std::move(edits));
}

std::string without_aliases(std::string_view bytes, const Loaded& file) {
    const yaml::Tree tree = tree_of(file);
    std::vector<Edit> edits;
    for (const auto& [key, value] : entries_of(tree.root)) {
        if (const std::string name = fold(key.text);
            name == "chart" || name == "even" || name == "otherwise") {
            write_out_aliases(*file.source, value, edits);
        }
    }
    return yaml::edited_bytes(bytes, std::move(edits));
}

}  // namespace janken
