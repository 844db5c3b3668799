#include "tools/import/readers/opponents.hpp"

#include <array>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/readers/readers.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

void add_verb_map(const Node& map, Opponents& found) {
    for (const MapEntry& entry : entries_of(map)) {
        const std::string text = fold(entry.value.text);
        const bool is_null = !entry.value.quoted && (text == "null" || text == "~");
        if (entry.key.kind == Node::Kind::scalar) {
            found.list.push_back({snippet_of(entry.key),
                                  is_null ? Snippet{"", entry.value.span} : snippet_of(entry.value),
                                  &entry.value});
        } else {
            found.unreadable.push_back(entry.key.span);
        }
    }
}

/// `{name: scissors, verb: crushes}`, or `[crushes, scissors]` in either order. A result beside
/// the name counts for more than a verb, and so does a number unless a key has said who wins.
std::optional<Opponent> described_opponent(const Node& item, const Names& hands, bool is_directed) {
    const std::vector<Node>& parts = item.children;
    if (item.kind == Node::Kind::list) {
        if (parts.size() != 2 ||
            hands.contains(fold(parts[0].text)) == hands.contains(fold(parts[1].text))) {
            return std::nullopt;
        }
        const std::size_t name = hands.contains(fold(parts[0].text)) ? 0 : 1;
        return Opponent{snippet_of(parts[name]), snippet_of(parts[1 - name])};
    }
    std::optional<Snippet> name;
    std::optional<Snippet> result;
    Snippet verb;
    for (const MapEntry& entry : entries_of(item)) {
        const Sense role = role_of(entry.key.text);
        const std::string& text = entry.value.text;
        if (hands.contains(fold(entry.key.text))) {
            return std::nullopt;
        }
        if (role == Sense::name || role == Sense::loser) {
            name = snippet_of(entry.value);
        } else if (role == Sense::verb) {
            verb = snippet_of(entry.value);
        } else if (role == Sense::result ||
                   (!is_directed && !result && !is_word(Sense::counter, fold(entry.key.text)) &&
                    (is_code(text) || result_of(text, {})))) {
            result = snippet_of(entry.value);
        }
    }
    return name ? std::optional(Opponent{*name, result.value_or(verb)}) : std::nullopt;
}

/// How `hand` fares against `other`, whom a key lists with `listed` for the result. Any phrase is a
/// verb, unless it says something else.
std::optional<Verb> read_phrase(const std::string& phrase, const std::string& hand,
                                const std::string& other, Outcome listed) {
    const std::string forwards = between(phrase, hand, other);
    const std::string backwards = between(phrase, other, hand);
    const bool is_turned = backwards.size() < forwards.size();
    const std::string& words = is_turned ? backwards : forwards;
    std::optional<Verb> verb = read_verb(words);
    if (is_code(words) || (!verb && speaks_against_a_win(words))) {
        return std::nullopt;
    }
    verb = verb.value_or(Verb{Outcome::win, words});
    if (!is_turned) {
        verb->outcome = verb->outcome == Outcome::win ? listed : verb->outcome;
        return verb;
    }
    verb->outcome = reversed(verb->outcome);
    return verb->outcome == listed ? verb : std::nullopt;
}

void read_verbs(const Listing& listing, bool is_directed, Reading& reading) {
    for (const auto& [name, words, value] : listing.opponents.list) {
        const auto verb = words.text.empty() ? Verb{listing.outcome}
                                             : read_phrase(words.text, reading.name(listing.hand),
                                                           name.text, listing.outcome);
        if (!verb) {
            reading.refuse(Code::bad_value, backquoted(words.text) + " is not a verb", words.span,
                           "write how the winner wins, or `loses to` or `ties with`");
            continue;
        }
        if (!is_directed) {
            reading.assume_win(verb->kept);
            reading.may_have_words = true;
        }
        reading.state(listing.hand, reading.hand(name), verb->outcome, name.span,
                      verb->outcome == Outcome::draw ? "" : verb->kept);
    }
}

}  // namespace

Snippet snippet_of(const Node& node) {
    return {std::string(trim(node.text)), node.span};
}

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

bool holds_hands(const Node& node, const IsHand& is_hand, std::string_view own) {
    return holds_hands(node.text, is_hand, own) ||
           ranges::any_of(node.children,
                          [&](const Node& child) { return holds_hands(child, is_hand, own); });
}

std::string_view describe_outcome(Outcome outcome) {
    return std::array{"loses to", "draws with", "beats"}.at(loss_draw_win(outcome));
}

std::string between(std::string_view phrase, std::string_view subject, std::string_view object) {
    std::string_view rest = phrase.substr(0, phrase.find_last_not_of(".!") + 1);
    const std::size_t whole = rest.size();
    if (rest.size() > subject.size() + 1 && rest[subject.size()] == ' ' &&
        fold(rest.substr(0, subject.size())) == fold(subject)) {
        rest.remove_prefix(subject.size() + 1);
    }
    if (rest.size() > object.size() + 1 && rest[rest.size() - object.size() - 1] == ' ' &&
        fold(rest.substr(rest.size() - object.size())) == fold(object)) {
        rest.remove_suffix(object.size() + 1);
    }
    return std::string(rest.size() < whole ? trim(rest) : phrase);
}

Opponents opponents_in(const Node& value, const Names& hands, bool is_directed) {
    const IsHand is_hand = [&](const std::string& name) { return hands.contains(name); };
    Opponents found;
    if (value.children.empty()) {
        if (is_hand(fold(value.text)) || !is_filler(value.text)) {
            for (const Snippet& name : listed_names(snippet_of(value), is_hand)) {
                found.list.push_back({name});
            }
        }
        return found;
    }
    for (const Node& item :
         value.kind == Node::Kind::map ? std::span(&value, 1) : std::span(value.children)) {
        if (item.kind == Node::Kind::scalar || item.kind == Node::Kind::empty) {
            found.list.push_back({snippet_of(item)});
        } else if (const auto opponent = described_opponent(item, hands, is_directed)) {
            found.list.push_back(*opponent);
        } else if (item.kind == Node::Kind::map) {
            add_verb_map(item, found);
        } else {
            found.unreadable.push_back(item.span);
        }
    }
    return found;
}

std::optional<std::string> read_listings(const std::vector<Listing>& listings, bool is_directed,
                                         Reading& reading) {
    constexpr const char* neither = "this is neither a hand nor a hand with its verb";
    std::vector<ResultCell> cells;
    std::size_t results = 0;
    std::size_t others = 0;
    for (const Listing& listing : listings) {
        for (const Span span : listing.opponents.unreadable) {
            reading.refuse(Code::bad_value, neither, span);
        }
        for (const auto& [name, words, value] : listing.opponents.list) {
            if (value != nullptr && !value->children.empty()) {
                reading.refuse(Code::bad_value, neither, value->span);
            }
            cells.push_back({listing.hand, reading.hand(name), std::nullopt, &words});
            const std::string text = fold(words.text);
            const bool is_result =
                !text.empty() && text != "beats" &&
                (result_of(text, reading.options) || is_code(text) || reading.is_hand(text));
            results += is_result ? 1U : 0U;
            others += !is_result && (value == nullptr || !is_filler(text)) ? 1U : 0U;
        }
    }
    const bool forwards = ranges::all_of(
        listings, [](const Listing& listing) { return listing.outcome == Outcome::win; });
    if (forwards && results > others) {
        return read_cells(cells, reading);
    }
    for (const Listing& listing : listings) {
        read_verbs(listing, is_directed, reading);
    }
    return std::nullopt;
}

}  // namespace janken::importer
