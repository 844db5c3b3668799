// A map in JSON or YAML from each hand to its opponents.

#include <fmt/format.h>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/readers/opponents.hpp"
#include "tools/import/readers/readers.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

enum class ValueKind { nothing, result, code, verb, words, data };

/// An English verb is known by its s; in other languages it is only some words.
ValueKind kind_of(const Opponent& opponent, const std::string& phrase, const Options& options) {
    const std::string text = fold(phrase);
    const std::string first = text.substr(0, text.find(' '));
    if (!opponent.value->children.empty()) {
        return ValueKind::data;
    }
    if (text != "beats" && result_of(text, options)) {
        return ValueKind::result;
    }
    if (is_filler(text)) {
        return ValueKind::nothing;
    }
    if (is_code(text)) {
        return ValueKind::code;
    }
    if (first.find_first_of("0123456789./#_") < first.size() - 1) {
        return ValueKind::data;
    }
    return first.ends_with('s') || is_known_verb(text) ? ValueKind::verb : ValueKind::words;
}

struct InnerKey {
    Snippet name;
    std::map<ValueKind, std::size_t> kinds;
    std::size_t count = 0;
    bool shares_a_verb = false;
};

/// The keys inside the entries that have no entry of their own, and under "" all those that have.
std::map<std::string, InnerKey> inner_keys(const std::vector<MapEntry>& entries,
                                           const std::vector<Listing>& listings, const Names& hands,
                                           const Options& options) {
    std::map<std::string, InnerKey> keys{{"", {}}};
    std::set<std::string> verbs;
    for (const bool of_hands : {true, false}) {
        for (std::size_t i = 0; i < listings.size(); ++i) {
            for (const Opponent& opponent : listings[i].opponents.list) {
                const std::string name = fold(opponent.name.text);
                if (opponent.value == nullptr || hands.contains(name) != of_hands) {
                    continue;
                }
                const std::string phrase =
                    between(opponent.words.text, entries[i].key.text, opponent.name.text);
                InnerKey& key = keys[of_hands ? "" : name];
                key.name = key.count++ == 0 ? opponent.name : key.name;
                ++key.kinds[kind_of(opponent, phrase, options)];
                if (of_hands) {
                    verbs.insert(fold(phrase));
                }
                key.shares_a_verb = key.shares_a_verb || verbs.contains(fold(phrase));
            }
        }
    }
    return keys;
}

/// A key with no entry of its own may be a hand that beats nobody, or the `id` or `image` of the
/// entry. It is a hand only if its values are like those of the hands.
void leave_out_properties(const std::vector<MapEntry>& entries, std::vector<Listing>& listings,
                          const Names& hands, Reading& reading) {
    std::map<std::string, InnerKey> keys = inner_keys(entries, listings, hands, reading.options);
    InnerKey usual = std::move(keys.extract("").mapped());
    if (usual.count == 0) {
        return;
    }
    const ValueKind kind = ranges::max_element(usual.kinds, [](const auto& a, const auto& b) {
                               return std::pair{a.first != ValueKind::nothing, a.second} <
                                      std::pair{b.first != ValueKind::nothing, b.second};
                           })->first;
    const bool is_half = usual.count <= pair_count(hands.size());
    std::set<std::string> properties;
    for (auto& [name, key] : keys) {
        const std::size_t alike = key.kinds[kind] +
                                  (kind == ValueKind::result ? 0 : key.kinds[ValueKind::result]) +
                                  (kind == ValueKind::nothing ? key.kinds[ValueKind::verb] : 0);
        const bool is_sure =
            kind == ValueKind::code
                ? is_half
                : key.shares_a_verb || (alike == key.count && kind != ValueKind::words);
        const bool may_be_verb = kind == ValueKind::words && key.kinds[ValueKind::verb] > 0;
        if (is_word(Sense::counter, name) ||
            (alike == 0 && !may_be_verb && !(key.shares_a_verb && kind != ValueKind::code))) {
            properties.insert(name);
            reading.left_out.push_back("the key " + backquoted(key.name.text));
        } else if (key.count >= hands.size() && !is_sure) {
            reading.refuse(
                Code::unknown_hand,
                fmt::format("cannot tell whether {} is a hand", backquoted(key.name.text)),
                key.name.span, "if it is, give it an entry of its own; if not, remove it");
        } else if (key.count >= hands.size() && kind == ValueKind::verb && !key.shares_a_verb) {
            reading.warnings.push_back(
                fmt::format("assumed that {} is a hand, although it has no entry of its own",
                            backquoted(key.name.text)));
        }
    }
    const IsHand is_hand = [&](const std::string& name) { return hands.contains(name); };
    for (std::size_t i = 0; i < listings.size(); ++i) {
        std::erase_if(listings[i].opponents.list, [&](const Opponent& opponent) {
            const bool is_property =
                opponent.value != nullptr && properties.contains(fold(opponent.name.text));
            if (is_property && holds_hands(*opponent.value, is_hand, fold(entries[i].key.text))) {
                reading.refuse(Code::bad_value,
                               backquoted(opponent.name.text) + " is no hand, but holds hands",
                               opponent.name.span, "make each of them a key, or remove it");
            }
            return is_property;
        });
    }
}

}  // namespace

bool read_map(const Node& node, std::optional<Outcome> said, Reading& reading) {
    const Outcome outcome = said.value_or(Outcome::win);
    const std::vector<MapEntry> entries = keyed_entries(node);
    Names hands;
    for (const MapEntry& entry : entries) {
        hands.insert(fold(entry.key.text));
    }
    std::vector<Listing> listings;
    // Any map would do. That of a game has keys that are among its own values, or adds losses or
    // draws to wins that have been read, or is a single pair and the whole file.
    bool is_game = false;
    for (const MapEntry& entry : entries) {
        listings.push_back({HandId{}, outcome, opponents_in(entry.value, hands, said.has_value())});
        const std::vector<Opponent>& list = listings.back().opponents.list;
        is_game = is_game || ranges::any_of(list, [&](const Opponent& other) {
                      const std::string name = fold(other.name.text);
                      const bool is_nested =
                          other.value != nullptr && !other.value->children.empty();
                      return (!is_nested && name != fold(entry.key.text) && hands.contains(name)) ||
                             (outcome != Outcome::win && reading.is_hand(name)) ||
                             (reading.options.has_sides() && !other.words.text.empty() &&
                              is_cell_text(other.words.text, reading.options));
                  });
    }
    const auto is_one_hand = [](const Opponent& other) {
        return other.name.text.find(',') == std::string::npos &&
               (other.value == nullptr || other.value->children.empty());
    };
    const bool lone_pair = entries.size() == 1 && listings[0].opponents.list.size() == 1 &&
                           listings[0].opponents.unreadable.empty() &&
                           is_one_hand(listings[0].opponents.list[0]);
    if (!is_game &&
        !(lone_pair && node.span.begin == reading.source->text.find_first_not_of(" \n"))) {
        return false;
    }
    if (!reading.options.has_sides()) {
        leave_out_properties(entries, listings, hands, reading);
    }
    for (std::size_t i = 0; i < entries.size(); ++i) {
        listings[i].hand = reading.define(snippet_of(entries[i].key));
    }
    const auto results = read_listings(listings, said.has_value(), reading);
    reading.assumes_direction = !said && !results && reading.assumed_verbs.empty();
    reading.shape = results
                        ? "a map from each hand to its result against each other hand" + *results
                        : fmt::format("a map from each hand to the hands that it {}",
                                      describe_outcome(outcome));
    return true;
}

}  // namespace janken::importer
