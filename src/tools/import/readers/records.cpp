// A record for each hand, with lists of its opponents: in JSON, in YAML or as the rows of a table.
#include <algorithm>
#include <array>
#include <deque>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/question.hpp"
#include "tools/import/readers/opponents.hpp"
#include "tools/import/readers/readers.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

/// In the order of `--keys`.
constexpr std::array key_roles{Sense::name, Sense::beats, Sense::loses_to, Sense::draws_with};

/// The user's keys replace the usual ones for the same things.
Sense role_in_record(const std::string& key, const Options& options) {
    Sense role = role_of(key);
    for (std::size_t i = 0; i < options.keys.size(); ++i) {
        if (names_title(options.keys[i], key)) {
            return key_roles.at(i);
        }
        role = role == key_roles.at(i) ? Sense::other : role;
    }
    return role;
}

struct Field {
    std::size_t key;
    const Node* value;
};

struct Record {
    Span span;
    const Node* key = nullptr;  ///< In a map of records.
    bool is_scalar = false;
    std::vector<Field> fields;
};

struct RecordKey {
    Snippet title;
    Sense role;
};

struct Records {
    std::vector<RecordKey> keys;
    std::map<std::string, std::size_t> key_by_title;
    std::vector<Record> list;
    bool is_table = false;

    std::size_t key_of(const Snippet& title, const Options& options) {
        const auto [found, is_new] = key_by_title.try_emplace(title.text, keys.size());
        if (is_new) {
            keys.push_back({title, role_in_record(title.text, options)});
        }
        return found->second;
    }

    bool is_list(std::size_t key) const { return outcome_of(keys[key].role).has_value(); }

    template <typename Test>
    bool any_field(Test test) const {
        return ranges::any_of(
            list, [&](const Record& record) { return ranges::any_of(record.fields, test); });
    }
};

/// `wins: 3` is a count, unless the hands are numbers or the user says that it is a list.
void demote_counts(Records& records, const Options& options) {
    std::vector<bool> has_numbers(records.keys.size());
    std::vector<bool> has_names(records.keys.size());
    bool is_numbered = false;
    for (const Record& record : records.list) {
        is_numbered = is_numbered || (record.key != nullptr && is_code(record.key->text));
        for (const auto [key, value] : record.fields) {
            (is_code(value->text) ? has_numbers : has_names)[key] = true;
            is_numbered =
                is_numbered || (has_numbers[key] && records.keys[key].role == Sense::name);
        }
    }
    for (std::size_t key = 0; key < records.keys.size() && !is_numbered; ++key) {
        const auto is_given = [&](const std::string& word) {
            return names_title(word, records.keys[key].title.text);
        };
        if (records.is_list(key) && has_numbers[key] && !has_names[key] &&
            ranges::none_of(options.keys, is_given)) {
            records.keys[key].role = Sense::other;
        }
    }
}

/// A map that only groups fields, as `info` or `stats` does, gives them to the record, unless it
/// has one of them already. One whose keys may be hands is a value.
void add_fields(const Node& map, const Names& possible_hands, const Options& options,
                std::set<std::string>& seen, Records& records) {
    const std::vector<MapEntry> entries = entries_of(map);
    for (const MapEntry& entry : entries) {
        seen.insert(entry.key.text);
    }
    for (const MapEntry& entry : entries) {
        const std::vector<MapEntry> inner =
            entry.value.kind == Node::Kind::map ? entries_of(entry.value) : std::vector<MapEntry>{};
        const bool groups = !inner.empty() && !possible_hands.contains(fold(entry.key.text)) &&
                            !outcome_of(role_in_record(entry.key.text, options)) &&
                            ranges::none_of(inner, [&](const MapEntry& field) {
                                return seen.contains(field.key.text) ||
                                       possible_hands.contains(fold(field.key.text));
                            });
        if (groups) {
            add_fields(entry.value, possible_hands, options, seen, records);
        } else {
            const std::size_t key = records.key_of(snippet_of(entry.key), options);
            records.list.back().fields.push_back({key, &entry.value});
        }
    }
}

Records records_in(const Node& node, const Options& options) {
    std::vector<std::pair<const Node*, const Node*>> items;
    for (const MapEntry& entry : keyed_entries(node)) {
        items.emplace_back(&entry.key, &entry.value);
    }
    if (items.empty()) {
        for (const Node& item : node.children) {
            items.emplace_back(nullptr, &item);
        }
    }
    Names possible_hands;
    for (const auto& [key, value] : items) {
        possible_hands.insert(key != nullptr ? fold(key->text) : "");
        for (std::size_t i = 1; i < value->children.size(); i += 2) {
            possible_hands.insert(fold(value->children[i].text));
        }
    }
    Records records;
    for (const auto& [key, value] : items) {
        records.list.push_back({value->span, key, value->kind == Node::Kind::scalar});
        if (std::set<std::string> seen; value->kind == Node::Kind::map) {
            add_fields(*value, possible_hands, options, seen, records);
        }
    }
    return records;
}

/// One way to name the records, and what the other keys then hold.
struct Naming {
    std::optional<std::size_t> key;  ///< None for the keys of a map of records.
    std::vector<const Node*> names;  ///< By record; null where there is none.
    Names hands;
    std::size_t listed = 0;        ///< How often a list names one of the hands.
    std::set<std::size_t> strays;  ///< Keys that are no list, and yet hold other hands.
    std::size_t strayed = 0;
    bool is_one_to_one = true;  ///< Each record has one opponent under each of those keys.
    /// A result stands beside the hands, or one of those keys names a hand of the record again.
    bool names_winners = false;
};

Naming naming_by(const Records& records, std::optional<std::size_t> key) {
    Naming naming{key};
    for (const Record& record : records.list) {
        const auto field = ranges::find_if(record.fields, [&](Field at) {
            return at.key == key && at.value->kind == Node::Kind::scalar;
        });
        const Node* const value = field == record.fields.end() ? nullptr : field->value;
        naming.names.push_back(key ? value : record.key);
        if (naming.names.back() != nullptr) {
            naming.hands.insert(fold(naming.names.back()->text));
        }
    }
    return naming;
}

/// Adds the keys under which the record names its own hand to `keys_of_own`.
void survey_record(const Records& records, std::size_t i, Naming& naming,
                   std::set<std::size_t>& keys_of_own) {
    const IsHand is_hand = [&](const std::string& name) { return naming.hands.contains(name); };
    const std::string own = naming.names[i] != nullptr ? fold(naming.names[i]->text) : "";
    Names met;
    bool has_opponents = false;
    for (const auto [key, value] : records.list[i].fields) {
        const bool is_list = records.is_list(key);
        if (!is_list && (key == naming.key || is_hand(fold(records.keys[key].title.text)))) {
            continue;
        }
        const std::string text = fold(value->text);
        if (!own.empty() && text == own) {
            keys_of_own.insert(key);
        }
        naming.names_winners |= !is_hand(text) && result_of(text, {});
        if (!is_list && !holds_hands(*value, is_hand, own)) {
            continue;
        }
        const std::vector<Opponent> opponents = opponents_in(*value, naming.hands, true).list;
        for (const Opponent& opponent : opponents) {
            (is_list ? naming.listed : naming.strayed) +=
                naming.hands.count(fold(opponent.name.text));
        }
        if (!is_list) {
            naming.strays.insert(key);
            naming.names_winners |= !met.insert(text).second;
        }
        has_opponents = true;
        naming.is_one_to_one &= opponents.size() == 1 && value->children.empty();
    }
    naming.is_one_to_one &= has_opponents;
}

void survey(const Records& records, Naming& naming) {
    std::set<std::size_t> keys_of_own;
    for (std::size_t i = 0; i < records.list.size(); ++i) {
        survey_record(records, i, naming, keys_of_own);
    }
    for (const std::size_t key : keys_of_own) {
        naming.names_winners |= naming.strays.contains(key);
    }
}

/// Those whose names the other keys use most: a map's own keys first, then a key such as `name`,
/// and then the first few others.
std::vector<Naming> best_namings(const Records& records, const Options& options) {
    constexpr std::size_t most_tried = 8;
    std::vector<Naming> namings{naming_by(records, std::nullopt)};
    // In a map from each hand to its result or its verb against each other, the values are no
    // names.
    const bool is_keyed_by_hands = ranges::any_of(records.keys, [&](const RecordKey& key) {
        return namings[0].hands.contains(fold(key.title.text));
    });
    // Numbers match counts by chance, so they are names only where lists hold them.
    const bool has_lists = records.any_field(
        [&](Field field) { return records.is_list(field.key) && !is_code(field.value->text); });
    for (const bool by_title : {true, false}) {
        for (std::size_t key = 0, tried = 0; key < records.keys.size() && tried < most_tried;
             ++key) {
            if ((records.keys[key].role == Sense::name) != by_title || records.is_list(key) ||
                (!by_title && !options.keys.empty()) ||
                (is_keyed_by_hands && options.keys.empty())) {
                continue;
            }
            Naming naming = naming_by(records, key);
            ++tried;
            if (by_title || has_lists || !ranges::all_of(naming.hands, is_code)) {
                namings.push_back(std::move(naming));
            }
        }
    }
    std::erase_if(namings, [](const Naming& naming) { return naming.hands.empty(); });
    std::pair<std::size_t, std::size_t> best;
    const auto fit_of = [](const Naming& naming) {
        return std::pair{naming.listed, naming.listed > 0 ? 0 : naming.strayed};
    };
    for (Naming& naming : namings) {
        survey(records, naming);
        best = std::max(best, fit_of(naming));
    }
    std::erase_if(namings, [&](const Naming& naming) { return fit_of(naming) < best; });
    return namings;
}

bool is_named_plainly(const Records& records, const Naming& naming) {
    return !naming.key || records.keys[*naming.key].role == Sense::name;
}

/// `chosen` has a title for each of `key_roles`, which may be empty.
Answer keys_answer(std::vector<std::string> chosen, const std::vector<std::string>& doubtful,
                   const std::string& subject, Options options) {
    constexpr std::array meanings{"", "beats", "loses to", "draws with"};
    std::vector<std::string> said;
    for (std::size_t i = 1; i < chosen.size(); ++i) {
        if (!chosen[i].empty()) {
            said.push_back(fmt::format("{} those under {}", meanings.at(i), backquoted(chosen[i])));
        }
    }
    std::string condition = fmt::format("if {} {}", subject, list_of(said));
    for (const std::string& title : doubtful) {
        if (!ranges::contains(chosen, title)) {
            condition += fmt::format(", whatever {} says", backquoted(title));
        }
    }
    while (chosen.size() > 2 && chosen.back().empty()) {
        chosen.pop_back();
    }
    options.keys = chosen;
    return {options, typed_option("--keys", chosen), condition};
}

/// Each way to give up to two stray keys the roles that are free, those that use most first.
void add_key_answers(const Records& records, const Naming& naming, const Options& options,
                     std::vector<Answer>& answers) {
    std::vector<std::string> known{naming.key ? records.keys[*naming.key].title.text : "name", "",
                                   "", ""};
    for (const RecordKey& key : records.keys) {
        const auto* const role = std::find(key_roles.begin() + 1, key_roles.end(), key.role);
        if (role != key_roles.end()) {
            std::string& title = known[static_cast<std::size_t>(role - key_roles.begin())];
            if (!title.empty()) {
                return;  // No option names two keys for one role.
            }
            title = key.title.text;
        }
    }
    std::vector<std::string> strays;
    for (const std::size_t key : naming.strays) {
        strays.push_back(records.keys[key].title.text);
    }
    const std::string subject =
        is_named_plainly(records, naming) ? "a hand" : "the hand under " + backquoted(known[0]);
    const auto add =
        [&](std::initializer_list<std::pair<std::size_t, std::size_t>> roles_of_strays) {
            std::vector<std::string> chosen = known;
            for (const auto& [role, stray] : roles_of_strays) {
                if (stray >= strays.size() || !chosen[role].empty()) {
                    return;
                }
                chosen[role] = strays[stray];
            }
            if (!chosen[1].empty() || !chosen[2].empty()) {
                answers.push_back(keys_answer(chosen, strays, subject, options));
            }
        };
    if (strays.size() == 2) {
        add({{1, 0}, {2, 1}});
        add({{1, 1}, {2, 0}});
    }
    constexpr std::size_t most_offered = 3;
    for (std::size_t role = 1; role < key_roles.size(); ++role) {
        for (std::size_t stray = 0; stray < most_offered; ++stray) {
            add({{role, stray}});
        }
    }
    add({});
}

[[noreturn]] void ask_for_keys(const Records& records, std::span<const Naming> namings,
                               const Options& options) {
    std::vector<Answer> answers;
    const bool is_plain = is_named_plainly(records, namings[0]) || namings[0].key == 0;
    for (const Naming& naming :
         namings.first(is_plain ? 1 : std::min<std::size_t>(namings.size(), 2))) {
        add_key_answers(records, naming, options, answers);
    }
    std::vector<std::string> titles;
    for (const std::size_t key : namings[0].strays) {
        titles.push_back(backquoted(records.keys[key].title.text));
    }
    throw Question(records.keys[*namings[0].strays.begin()].title.span,
                   fmt::format("there are hands under {}; say what that means with --keys "
                               "NAME,BEATS,LOSES,DRAWS, of which the last three may be empty",
                               list_of(titles)),
                   answers);
}

/// With one opponent in each record, or a result beside it, they are a table of pairs.
bool are_pairs(const Records& records, const Naming& naming) {
    std::size_t lists = 0;
    bool has_result = false;
    Names titles;
    for (const auto& [title, role] : records.keys) {
        lists += outcome_of(role) ? 1U : 0U;
        has_result =
            has_result || (role != Sense::other && role != Sense::name && !outcome_of(role));
        if (role != Sense::name && (!is_code(title.text) || naming.hands.contains(title.text))) {
            titles.insert(fold(title.text));
        }
    }
    // A row such as `owl beats elk` has no titles: its words come again below.
    if (naming.key && lists <= (records.is_table ? 1 : 0) &&
        records.any_field([&](Field field) { return titles.contains(fold(field.value->text)); })) {
        return true;
    }
    if (!naming.key || lists > 1 ||
        (!records.is_table && naming.listed > 0 && is_named_plainly(records, naming))) {
        return false;
    }
    const bool has_repeats = naming.hands.size() < records.list.size();
    return has_result || (naming.is_one_to_one && lists + naming.strays.size() == 1) ||
           (lists == 0 && (has_repeats || (naming.is_one_to_one && naming.names_winners)));
}

std::vector<Listing> listings_of(const Records& records, const Naming& naming, Reading& reading) {
    std::vector<Listing> listings;
    for (std::size_t i = 0; i < records.list.size(); ++i) {
        const Record& record = records.list[i];
        if (record.is_scalar && record.key != nullptr) {
            reading.left_out.push_back("the key " + backquoted(record.key->text));
        } else if (naming.names[i] == nullptr) {
            reading.refuse(Code::bad_value, "this is not a record with a name", record.span,
                           "give it a `name`, or say which key holds it with --keys NAME,BEATS");
        } else {
            const HandId hand = reading.define(snippet_of(*naming.names[i]));
            for (const auto [key, value] : record.fields) {
                if (const auto outcome = outcome_of(records.keys[key].role)) {
                    listings.push_back({hand, *outcome, opponents_in(*value, naming.hands, true)});
                    // As in a table of pairs, the hands come in the order of first mention.
                    for (const Opponent& opponent : listings.back().opponents.list) {
                        if (records.is_table) {
                            reading.hand(opponent.name);
                        }
                    }
                }
            }
        }
    }
    return listings;
}

void state_records(const Records& records, const Naming& naming, Reading& reading) {
    const std::vector<Listing> listings = listings_of(records, naming, reading);
    std::vector<std::string> meanings;
    for (const auto& [title, key] : records.key_by_title) {
        if (const auto outcome = outcome_of(records.keys[key].role)) {
            meanings.push_back(
                fmt::format("{} those under {}", describe_outcome(*outcome), backquoted(title)));
        } else if (key != naming.key) {
            reading.left_out.push_back((records.is_table ? "column " : "the key ") +
                                       backquoted(title));
        }
    }
    reading.has_records = true;
    reading.shape = fmt::format("records, in which a hand {}{}", list_of(meanings),
                                read_listings(listings, true, reading).value_or(""));
}

/// A remark or the totals, in the last row.
bool is_footer(const GridRow& row, const Grid& grid) {
    const auto is_amount = [](const Snippet& cell) {
        return is_filler(cell.text) || is_code(cell.text);
    };
    return &row == &grid.rows.back() &&
           (row.filled() == 1 ? row.text(0).find(' ') != std::string::npos
                              : is_sum(row.text(0)) &&
                                    std::all_of(row.cells.begin() + 1, row.cells.end(), is_amount));
}

/// The naming to read the records by, if they are records.
std::optional<Naming> naming_of(Records& records, const Options& options) {
    demote_counts(records, options);
    const std::vector<Naming> namings = best_namings(records, options);
    if (namings.empty()) {
        return std::nullopt;
    }
    const Naming& naming = namings[0];
    if (options.keys.empty()) {
        if (are_pairs(records, naming)) {
            return std::nullopt;
        }
        if (!naming.strays.empty()) {
            ask_for_keys(records, namings, options);
        }
        return naming.listed > 0 ? std::optional(naming) : std::nullopt;
    }
    for (const std::string& word : std::span(options.keys).subspan(1)) {
        const auto is_named = [&](const RecordKey& key) {
            return names_title(word, key.title.text);
        };
        if (!word.empty() && !naming.strays.empty() && ranges::none_of(records.keys, is_named)) {
            throw Failure(Blame::call,
                          fmt::format("--keys names {}, which no record has", backquoted(word)));
        }
    }
    return naming.listed > 0 || records.is_table ? std::optional(naming) : std::nullopt;
}

}  // namespace

bool read_records(const Node& node, Reading& reading) {
    Records records = records_in(node, reading.options);
    const std::optional<Naming> naming = naming_of(records, reading.options);
    if (naming) {
        state_records(records, *naming, reading);
    }
    return naming.has_value();
}

bool read_records(const Grid& grid, Reading& reading) {
    constexpr std::size_t most_rows = 4 * limits::hands;
    const Options& options = reading.options;
    const auto has_list = [&](const GridRow& row) {
        return row.filled() > 1 && ranges::any_of(row.cells, [&](const Snippet& cell) {
                   return outcome_of(role_in_record(cell.text, options));
               });
    };
    const std::span<const GridRow> top =
        std::span(grid.rows).first(std::min(grid.rows.size(), most_title_rows));
    auto header = ranges::find_if(top, has_list);
    if (header == top.end() && !is_spaced(grid) && options.keys.empty()) {
        header = ranges::find_if(top, [](const GridRow& row) { return row.filled() > 1; });
    }
    const bool is_prose = is_spaced(grid) && header != top.end() && options.keys.empty() &&
                          std::any_of(header, top.end(), [&](const GridRow& row) {
                              return row.cells.size() != header->cells.size();
                          });
    if (!options.keys.empty() && grid.rows.size() > most_rows) {
        reading.refuse_past_limit(grid.rows[most_rows].span(),
                                  with_commas(most_rows) + " rows of records");
    }
    if (header == top.end() || is_prose || grid.rows.size() > most_rows ||
        header->cells.size() > most_columns) {
        return false;
    }
    const auto titles = static_cast<std::size_t>(header - top.begin());
    Records records{.is_table = true};
    std::deque<Node> values;
    std::vector<std::size_t> keys;
    for (const Snippet& title : header->cells) {
        keys.push_back(records.key_of(
            title.text.empty() ? Snippet{std::to_string(keys.size() + 1), title.span} : title,
            options));
    }
    // What becomes of the other rows counts only once these are known to be records.
    std::vector<const GridRow*> others;
    for (const GridRow& row : std::span(grid.rows).subspan(titles + 1)) {
        const bool overflows =
            std::any_of(row.cells.begin() +
                            static_cast<std::ptrdiff_t>(std::min(keys.size(), row.cells.size())),
                        row.cells.end(), [](const Snippet& cell) { return !cell.text.empty(); });
        if (is_footer(row, grid) || !row.fault.empty() || is_aside(row, &*header) || overflows) {
            others.push_back(&row);
            continue;
        }
        Record& record = records.list.emplace_back(Record{row.span()});
        for (std::size_t i = 0; i < keys.size(); ++i) {
            if (!row.text(i).empty()) {
                values.push_back(
                    {.kind = Node::Kind::scalar, .span = row.cells[i].span, .text = row.text(i)});
                record.fields.push_back({keys[i], &values.back()});
            }
        }
    }
    const std::optional<Naming> naming = naming_of(records, options);
    if (!naming) {
        return false;
    }
    for (const GridRow& row : top.first(titles)) {
        reading.leave_out_line(row.span());
    }
    state_records(records, *naming, reading);
    for (const GridRow* const row : others) {
        if (!admit_row(*row, &*header, reading)) {
            continue;
        }
        if (row->filled() == 1 || is_footer(*row, grid)) {
            reading.leave_out_line(row->span());
        } else {
            reading.refuse(Code::bad_value, "this row has more cells than there are titles",
                           row->span(), "put a list of hands in quotes");
        }
    }
    return true;
}

}  // namespace janken::importer
