#include "tools/import/readers/opponents.hpp"

#include <algorithm>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "tools/import/readers/readers.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken::importer {
namespace {

using Names = std::set<std::string>;

bool is_nothing(const Node& node, const Names& hands) {
    const std::string text = fold(node.text);
    return node.kind == Node::Kind::empty ||
           (node.kind == Node::Kind::scalar && !hands.contains(text) &&
            (text.empty() || (!node.quoted && (text == "null" || text == "~"))));
}

void add_verb_map(const Node& map, const Names& hands, Opponents& found) {
    for (const MapEntry& entry : entries_of(map)) {
        if (entry.key.kind == Node::Kind::scalar && entry.value.children.empty()) {
            found.list.push_back({snippet_of(entry.key), is_nothing(entry.value, hands)
                                                             ? Snippet{"", entry.value.span}
                                                             : snippet_of(entry.value)});
        } else {
            found.unreadable.push_back(entry.value.span);
        }
    }
}

/// `{name: scissors, verb: crushes}`, or `[crushes, scissors]` in either order.
std::optional<Opponent> described_opponent(const Node& item, const Names& hands) {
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
    Snippet verb;
    for (const MapEntry& entry : entries_of(item)) {
        const Sense role =
            hands.contains(fold(entry.key.text)) ? Sense::other : role_of(entry.key.text);
        if (role == Sense::name || role == Sense::loser) {
            name = snippet_of(entry.value);
        } else if (role == Sense::verb) {
            verb = snippet_of(entry.value);
        }
    }
    return name ? std::optional(Opponent{*name, verb}) : std::nullopt;
}

}  // namespace

Snippet snippet_of(const Node& node) {
    return {std::string(trim(node.text)), node.span};
}

std::vector<Snippet> listed_names(const Snippet& list, const Names& hands) {
    std::vector<Snippet> parts;
    bool any_known = false;
    for (std::size_t at = 0; at < list.text.size();) {
        const std::size_t end = std::min(list.text.find(',', at), list.text.size());
        parts.push_back({list.text.substr(at, end - at), list.span});
        any_known = any_known || hands.contains(fold(parts.back().text));
        at = end + 1;
    }
    return any_known && !hands.contains(fold(list.text)) ? parts : std::vector<Snippet>{list};
}

Opponents opponents_in(const Node& value, const Names& hands) {
    Opponents found;
    if (is_nothing(value, hands)) {
        return found;
    }
    if (value.kind == Node::Kind::scalar) {
        for (const Snippet& name : listed_names(snippet_of(value), hands)) {
            found.list.push_back({name});
        }
        return found;
    }
    for (const Node& item :
         value.kind == Node::Kind::map ? std::span(&value, 1) : std::span(value.children)) {
        if (item.kind == Node::Kind::scalar || item.kind == Node::Kind::empty) {
            found.list.push_back({snippet_of(item)});
        } else if (const auto opponent = described_opponent(item, hands)) {
            found.list.push_back(*opponent);
        } else if (item.kind == Node::Kind::map) {
            add_verb_map(item, hands, found);
        } else {
            found.unreadable.push_back(item.span);
        }
    }
    return found;
}

std::optional<std::string> read_listings(const std::vector<Listing>& listings, Reading& reading) {
    std::vector<ResultCell> cells;
    std::size_t results = 0;
    for (const Listing& listing : listings) {
        for (const Span span : listing.opponents.unreadable) {
            reading.refuse(Code::bad_value, "this is neither a hand nor a hand with its verb",
                           span);
        }
        for (const auto& [name, words] : listing.opponents.list) {
            cells.push_back({listing.hand, reading.hand(name), &words});
            const bool is_result =
                result_of(words.text, reading.options) && fold(words.text) != "beats";
            results += !words.text.empty() && (is_result || is_code(words.text)) ? 1U : 0U;
        }
    }
    const bool forwards = std::all_of(listings.begin(), listings.end(), [](const Listing& listing) {
        return listing.outcome == Outcome::win;
    });
    if (forwards && 2 * results > cells.size()) {
        return read_cells(cells, reading);
    }
    for (const Listing& listing : listings) {
        for (const auto& [name, words] : listing.opponents.list) {
            const std::optional<Verb> verb = read_verb(words.text);
            if (!verb || is_code(words.text)) {
                reading.refuse(Code::bad_value, backquoted(words.text) + " is not a verb",
                               words.span);
                continue;
            }
            const Outcome outcome = verb->outcome == Outcome::win ? listing.outcome : verb->outcome;
            reading.state(listing.hand, reading.hand(name), outcome, name.span,
                          outcome == Outcome::draw ? "" : verb->kept);
        }
    }
    return std::nullopt;
}

}  // namespace janken::importer
