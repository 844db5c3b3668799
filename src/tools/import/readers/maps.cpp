// The two shapes in which JSON and YAML give each hand its opponents: a map, and records.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "tools/import/readers/opponents.hpp"
#include "tools/import/readers/readers.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

std::string_view describe_outcome(Outcome outcome) {
    return std::array{"loses to", "draws with", "beats"}.at(loss_draw_win(outcome));
}

/// Of a map, or of a list of maps with one key each.
std::vector<MapEntry> keyed_entries(const Node& node) {
    if (node.kind == Node::Kind::map) {
        return entries_of(node);
    }
    std::vector<MapEntry> entries;
    for (const Node& item : node.children) {
        if (item.kind != Node::Kind::map || item.children.size() != 2) {
            return {};
        }
        entries.push_back({item.children[0], item.children[1]});
    }
    return entries;
}

/// The user's keys replace the usual ones for the same things.
Sense role_in_record(const std::string& key, const Options& options) {
    constexpr std::array<Sense, 3> roles{Sense::name, Sense::beats, Sense::loses_to};
    Sense role = role_of(key);
    for (std::size_t i = 0; i < options.keys.size(); ++i) {
        if (fold(key) == fold(options.keys[i])) {
            return roles.at(i);
        }
        role = role == roles.at(i) ? Sense::other : role;
    }
    return role;
}

struct Record {
    const Node* whole = nullptr;
    const Node* key = nullptr;  ///< In a map of records.
    const Node* name = nullptr;
    std::vector<std::pair<Outcome, const Node*>> lists;
};

struct Records {
    std::vector<Record> list;
    std::map<std::string, Outcome> list_keys;
    std::set<std::string> other_keys;
};

void add_record(const Node* key, const Node& value, const Options& options, Records& records) {
    Record& record = records.list.emplace_back(Record{&value, key});
    if (value.kind != Node::Kind::map) {
        return;
    }
    for (const MapEntry& entry : entries_of(value)) {
        const Sense role = role_in_record(entry.key.text, options);
        if (role == Sense::name && record.name == nullptr &&
            entry.value.kind == Node::Kind::scalar) {
            record.name = &entry.value;
        } else if (const auto outcome = outcome_of(role)) {
            record.lists.emplace_back(*outcome, &entry.value);
            records.list_keys.emplace(entry.key.text, *outcome);
        } else {
            records.other_keys.insert(entry.key.text);
        }
    }
}

Records records_in(const Node& node, const Options& options) {
    Records records;
    const std::vector<MapEntry> entries = keyed_entries(node);
    for (const MapEntry& entry : entries) {
        add_record(&entry.key, entry.value, options, records);
    }
    for (std::size_t i = 0; entries.empty() && i < node.children.size(); ++i) {
        add_record(nullptr, node.children[i], options, records);
    }
    return records;
}

using Naming = const Node* Record::*;

/// The names that `naming` gives, and how many of the opponents are among them.
std::pair<std::set<std::string>, std::size_t> names_by(const Records& records, Naming naming) {
    std::set<std::string> names;
    for (const Record& record : records.list) {
        if (record.*naming != nullptr) {
            names.insert(fold((record.*naming)->text));
        }
    }
    std::size_t known = 0;
    for (const Record& record : records.list) {
        for (const auto& list : record.lists) {
            for (const Opponent& opponent : opponents_in(*list.second, names).list) {
                known += names.count(fold(opponent.name.text));
            }
        }
    }
    return {names, known};
}

}  // namespace

bool read_map(const Node& node, Outcome outcome, Reading& reading) {
    const std::vector<MapEntry> entries = keyed_entries(node);
    std::set<std::string> hands;
    for (const MapEntry& entry : entries) {
        hands.insert(fold(entry.key.text));
    }
    std::vector<Listing> listings;
    // Any map would do. That of a game has keys that are among its own values, or adds losses or
    // draws to wins that have been read, or is a single pair and the whole file.
    bool is_game = false;
    for (const MapEntry& entry : entries) {
        listings.push_back({HandId{}, outcome, opponents_in(entry.value, hands)});
        const std::vector<Opponent>& list = listings.back().opponents.list;
        is_game = is_game || std::any_of(list.begin(), list.end(), [&](const Opponent& other) {
                      const std::string name = fold(other.name.text);
                      return (name != fold(entry.key.text) && hands.contains(name)) ||
                             (outcome != Outcome::win && reading.is_hand(name));
                  });
    }
    const bool lone_pair = entries.size() == 1 && listings[0].opponents.list.size() == 1 &&
                           listings[0].opponents.unreadable.empty();
    if (!is_game &&
        !(lone_pair && node.span.begin == reading.source->text.find_first_not_of(" \n"))) {
        return false;
    }
    for (std::size_t i = 0; i < entries.size(); ++i) {
        listings[i].hand = reading.hand(snippet_of(entries[i].key));
    }
    const auto results = read_listings(listings, reading);
    reading.shape = results
                        ? "a map from each hand to its result against each other hand" + *results
                        : fmt::format("a map from each hand to the hands that it {}",
                                      describe_outcome(outcome));
    return true;
}

bool read_records(const Node& node, Reading& reading) {
    const Records records = records_in(node, reading.options);
    // Records in a map may have a name too; the one that counts is the one that the lists use.
    const auto by_key = names_by(records, &Record::key);
    const auto by_name = names_by(records, &Record::name);
    const bool keyed = by_key.second > 0 && by_key.second >= by_name.second;
    const auto& [hands, known] = keyed ? by_key : by_name;
    if (known == 0) {
        return false;
    }
    std::vector<Listing> listings;
    for (const Record& record : records.list) {
        const Node* const name = keyed ? record.key : record.name;
        if (record.whole->kind == Node::Kind::scalar && record.key != nullptr) {
            reading.left_out.push_back("the key " + backquoted(record.key->text));
        } else if (name == nullptr) {
            reading.refuse(Code::bad_value, "this is not a record with a name", record.whole->span,
                           "give it a `name`, or say which key holds it with --keys NAME,BEATS");
        } else {
            const HandId hand = reading.hand(snippet_of(*name));
            for (const auto& [outcome, value] : record.lists) {
                listings.push_back({hand, outcome, opponents_in(*value, hands)});
            }
        }
    }
    std::vector<std::string> meanings;
    for (const auto& [key, outcome] : records.list_keys) {
        meanings.push_back(
            fmt::format("{} those under {}", describe_outcome(outcome), backquoted(key)));
    }
    for (const std::string& key : records.other_keys) {
        reading.left_out.push_back("the key " + backquoted(key));
    }
    reading.has_records = true;
    reading.shape = fmt::format("records, in which a hand {}{}", list_of(meanings),
                                read_listings(listings, reading).value_or(""));
    return true;
}

}  // namespace janken::importer
