#include "janken/format/statements.hpp"

#include <algorithm>
#include <array>

#include "janken/text/fold.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

using Statements = std::vector<Statement>;

/// Of two relators that start alike, the longer comes first.
constexpr auto relators = std::to_array<Relator>({
    {"beats", Outcome::win},
    {"beat", Outcome::win},
    {"defeats", Outcome::win},
    {"wins against", Outcome::win},
    {"wins over", Outcome::win},
    {"strong against", Outcome::win},
    {"loses to", Outcome::loss},
    {"loses against", Outcome::loss},
    {"loses", Outcome::loss},
    {"lose to", Outcome::loss},
    {"is beaten by", Outcome::loss},
    {"beaten by", Outcome::loss},
    {"defeated by", Outcome::loss},
    {"weak to", Outcome::loss},
    {"weak against", Outcome::loss},
    {"draws with", Outcome::draw},
    {"draws", Outcome::draw},
    {"ties with", Outcome::draw},
    {"ties", Outcome::draw},
    {">", Outcome::win},
    {"＞", Outcome::win},
    {"->", Outcome::win, false},
    {"=>", Outcome::win, false},
    {"→", Outcome::win, false},
    {"<", Outcome::loss},
    {"＜", Outcome::loss},
    {"=", Outcome::draw, false},
});

/// A text cut at its relators. There is one more part than relators, and a part may be empty.
struct Phrase {
    std::vector<std::string> parts;
    std::vector<const Relator*> between;
};

const Relator* relator_at(std::string_view text, std::size_t at) {
    const auto* const found = ranges::find_if(relators, [&](const Relator& relator) {
        const std::size_t end = at + relator.text.size();
        const bool is_word = relator.text[0] >= 'a' && relator.text[0] <= 'z';
        return text.substr(at).starts_with(relator.text) &&
               (!is_word ||
                ((at == 0 || text[at - 1] == ' ') && (end == text.size() || text[end] == ' ')));
    });
    return found == relators.end() ? nullptr : found;
}

Phrase phrase_of(std::string_view text) {
    constexpr std::size_t longest = 4096;
    text = trim(text);
    text.remove_suffix(text.ends_with('.') ? 1 : 0);
    Phrase phrase;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size() && text.size() <= longest; ++at) {
        if (const Relator* relator = at < start ? nullptr : relator_at(text, at)) {
            phrase.parts.emplace_back(trim(text.substr(start, at - start)));
            phrase.between.push_back(relator);
            start = at + relator->text.size();
        }
    }
    phrase.parts.emplace_back(trim(text.substr(start)));
    return phrase;
}

std::vector<std::string> pieces_of(std::string_view text, char separator) {
    std::vector<std::string> pieces;
    while (!text.empty()) {
        const std::string_view piece = text.substr(0, text.find(separator));
        text.remove_prefix(std::min(text.size(), piece.size() + 1));
        if (!trim(piece).empty()) {
            pieces.emplace_back(trim(piece));
        }
    }
    return pieces;
}

/// The hands of "a, b and c" or "[the a, the b]".
std::vector<std::string> hands_in(std::string text) {
    std::erase_if(text, [](char byte) { return byte == '[' || byte == ']'; });
    std::vector<std::string> hands = pieces_of(replace_each(text, " and ", ","), ',');
    for (std::string& hand : hands) {
        hand.erase(0, hand.starts_with("the ") || hand.starts_with("The ") ? 4 : 0);
        hand = means_others(hand) ? "others" : hand;
    }
    return hands;
}

/// More words may qualify the relator, as in "rock mostly beats paper", or be one name.
bool is_one_word(const std::string& text) {
    return text.find_first_of(" ,;:()[]{}\"!") == std::string::npos &&
           (text == "others" || !means_every_hand(text));
}

bool lists_single_words(const std::string& text) {
    return ranges::all_of(pieces_of(text, ','), is_one_word);
}

Statement statement_of(const std::string& hand, const Relator& relator, const std::string& other) {
    const bool loses = relator.outcome == Outcome::loss;
    return {loses ? other : hand, loses ? hand : other, "", relator.outcome == Outcome::draw,
            relator.is_sure};
}

/// Joins what `read` makes of each item, or gives nothing if it makes nothing of one.
template <typename Items, typename Read>
Statements all_or_none(const Items& items, Read read) {
    Statements all;
    for (const auto& item : items) {
        const Statements some = read(item);
        if (some.empty()) {
            return {};
        }
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

Statements read_clause(const std::string& text) {
    const Phrase phrase = phrase_of(text);
    if (phrase.between.empty()) {
        // "rock crushes scissors". An unknown verb may as well be one of losing.
        const std::vector<std::string> words = pieces_of(phrase.parts[0], ' ');
        const std::size_t size = words.size();
        if (size < 3 || size > 4 || !words[size - 2].ends_with('s') || words[size - 2] == "vs" ||
            !ranges::all_of(words, is_one_word)) {
            return {};
        }
        const std::string verb = size == 3 ? words[1] : words[1] + ' ' + words[2];
        return {{words.front(), words.back(), verb, false, false}};
    }
    const auto denies = [](const std::string& word) {
        return word == "not" || word == "never" || word == "cannot" || word.ends_with("n't");
    };
    if (phrase.between.size() > 1 || ranges::any_of(pieces_of(text, ' '), denies)) {
        return {};
    }
    Statements statements;
    const bool is_plain = ranges::all_of(phrase.parts, lists_single_words);
    for (const std::string& hand : hands_in(phrase.parts[0])) {
        for (const std::string& other : hands_in(phrase.parts[1])) {
            Statement& added =
                statements.emplace_back(statement_of(hand, *phrase.between[0], other));
            added.is_sure = added.is_sure && is_plain;
        }
    }
    return statements;
}

Statements read_sentence(const std::string& text) {
    const Statements whole = read_clause(text);
    return whole.empty() ? all_or_none(pieces_of(replace_each(text, ";", ","), ','), read_clause)
                         : whole;
}

bool starts_exception(const std::string& word) {
    return word == "except" || word == "but";
}

bool is_word_node(const yaml::Node& node) {
    return node.kind == yaml::Node::Kind::scalar && !trim(node.text).empty();
}

/// `hand` against one opponent, a list of them, or a map from each to its verb.
Statements read_opponents_of(const std::string& hand, const Relator& relator,
                             const yaml::Node& node) {
    const auto against = [&](const std::string& other) {
        return Statements{statement_of(hand, relator, other)};
    };
    if (is_word_node(node)) {
        return node.quoted ? against(std::string(node.text))
                           : all_or_none(pieces_of(node.text, ','), against);
    }
    if (!ranges::all_of(node.children, is_word_node)) {
        return {};
    }
    if (node.kind == yaml::Node::Kind::list) {
        return all_or_none(node.children,
                           [&](const yaml::Node& item) { return against(std::string(item.text)); });
    }
    return all_or_none(entries_of(node), [&](const yaml::MapEntry& entry) {
        Statements one = against(std::string(entry.key.text));
        one[0].verb = entry.value.text;
        one[0].is_sure = one[0].is_sure && relator.outcome != Outcome::loss;  // Whose verb is it?
        return one;
    });
}

/// `rock beats: scissors`, `rock: beats scissors`, `rock: {beats: scissors}` or `rock: scissors`.
Statements read_entry(const yaml::MapEntry& entry, const Relator* implied) {
    if (!is_word_node(entry.key)) {
        return {};
    }
    const std::string hand(entry.key.text);
    const yaml::Node& value = entry.value;
    if (const Phrase key = phrase_of(hand); key.between.size() == 1 && key.parts[1].empty() &&
                                            !key.parts[0].empty() && is_one_word(key.parts[0])) {
        return read_opponents_of(key.parts[0], *key.between[0], value);
    }
    if (const Phrase rest = phrase_of(value.text); !rest.between.empty() && rest.parts[0].empty()) {
        return read_clause(hand + ' ' + std::string(value.text));
    }
    if (value.kind == yaml::Node::Kind::map && !value.children.empty() &&
        relator_named(value.children[0].text) != nullptr) {
        return all_or_none(entries_of(value), [&](const yaml::MapEntry& inner) {
            const Relator* relator = relator_named(inner.key.text);
            return relator == nullptr ? Statements{}
                                      : read_opponents_of(hand, *relator, inner.value);
        });
    }
    return implied == nullptr ? Statements{} : read_opponents_of(hand, *implied, value);
}

}  // namespace

const Relator* relator_named(std::string_view key) {
    const std::string words = replace_each(replace_each(fold(key), "-", " "), "_", " ");
    const auto* const found =
        ranges::find_if(relators, [&](const Relator& relator) { return relator.text == words; });
    return found == relators.end() ? nullptr : found;
}

bool means_every_hand(std::string_view name) {
    bool has_such_a_word = false;
    for (const std::string& word : pieces_of(fold(name), ' ')) {
        if (starts_exception(word)) {
            break;
        }
        if (is_listed(
                word,
                "|*|all|any|anything|every|everybody|everyone|everything|other|others|rest|")) {
            has_such_a_word = true;
        } else if (!is_listed(word, "|the|of|else|hand|hands|remaining|")) {
            return false;
        }
    }
    return has_such_a_word;
}

bool means_others(std::string_view name) {
    return means_every_hand(name) && ranges::none_of(pieces_of(fold(name), ' '), starts_exception);
}

std::optional<Chain> chain_in(std::string_view text) {
    Phrase phrase = phrase_of(text);
    const auto is_hand = [](const std::string& part) { return hands_in(part).size() == 1; };
    if (phrase.between.size() < 2 || !ranges::all_of(phrase.parts, is_hand) ||
        !ranges::all_of(phrase.between, [&](auto* other) { return other == phrase.between[0]; })) {
        return std::nullopt;
    }
    const Relator& relator = *phrase.between[0];
    Chain chain{RuleKind::ladder, std::move(phrase.parts), relator.is_sure};
    chain.is_sure = chain.is_sure && ranges::all_of(chain.hands, is_one_word);
    if (relator.outcome == Outcome::loss) {
        std::reverse(chain.hands.begin(), chain.hands.end());
    }
    if (relator.outcome == Outcome::draw) {
        chain.kind = RuleKind::draws;
    } else if (fold(chain.hands.front()) == fold(chain.hands.back())) {
        chain.kind = RuleKind::cycle;
        chain.hands.pop_back();
    }
    return chain;
}

std::vector<std::string> hands_listed_in(const yaml::Node& node) {
    std::vector<std::string> hands = pieces_of(node.text, ',');
    if (node.kind == yaml::Node::Kind::list && ranges::all_of(node.children, is_word_node)) {
        for (const yaml::Node& item : node.children) {
            hands.emplace_back(item.text);
        }
    }
    const auto is_name = [](const std::string& hand) { return phrase_of(hand).between.empty(); };
    return ranges::all_of(hands, is_name) ? hands : std::vector<std::string>{};
}

std::vector<Statement> statements_in(const yaml::Node& node, const Relator* implied) {
    if (node.kind == yaml::Node::Kind::scalar) {
        return read_sentence(std::string(node.text));
    }
    if (node.kind == yaml::Node::Kind::list) {
        if (implied != nullptr && node.children.size() == 2 &&
            ranges::all_of(node.children, is_word_node) &&
            statements_in(node.children[0]).empty()) {
            // `beats: [rock, scissors]` may also list two hands that something else beats.
            return read_opponents_of(std::string(node.children[0].text),
                                     {"", implied->outcome, false}, node.children[1]);
        }
        return all_or_none(node.children,
                           [&](const yaml::Node& item) { return statements_in(item, implied); });
    }
    const std::vector<yaml::MapEntry> entries = entries_of(node);
    for (std::size_t i = 0; entries.size() == 2 && i < 2; ++i) {
        if (fold(entries[i].key.text) == "winner" && is_word_node(entries[i].value) &&
            is_listed(fold(entries[1 - i].key.text), "|loser|losers|")) {
            return read_opponents_of(std::string(entries[i].value.text), relators[0],
                                     entries[1 - i].value);
        }
    }
    return all_or_none(entries,
                       [&](const yaml::MapEntry& entry) { return read_entry(entry, implied); });
}

}  // namespace janken
