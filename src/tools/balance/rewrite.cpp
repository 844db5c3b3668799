#include "tools/balance/rewrite.hpp"

#include <array>
#include <map>
#include <set>

#include "janken/format/keys.hpp"
#include "janken/text/fold.hpp"
#include "janken/yaml/editor.hpp"

namespace janken {
namespace {

/// A pair as a rule says it: the winner, or the subject of a draw's verb, comes first.
struct Statement {
    HandId first;
    HandId second;
    bool draws;
    std::string_view verb;
};

/// Groups the statements into at most four rules: wins and draws, each with and without verbs. A
/// list of opponents cannot hold verbs.
yaml::Node rules_for(const Hands& hands, const std::vector<Statement>& statements,
                     yaml::Tree& tree) {
    std::map<std::pair<bool, bool>, std::map<HandId, std::vector<yaml::Node>>> opponents_by_rule;
    for (const auto& [first, second, draws, verb] : statements) {
        std::vector<yaml::Node>& opponents = opponents_by_rule[{draws, !verb.empty()}][first];
        opponents.push_back(tree.scalar(hands[second].name));
        if (!verb.empty()) {
            opponents.push_back(tree.scalar(verb));
        }
    }
    std::vector<yaml::Node> rules;
    for (const auto& [kind, by_hand] : opponents_by_rule) {
        const auto [draws, has_verbs] = kind;
        std::vector<yaml::Node> pairings;
        for (const auto& [hand, opponents] : by_hand) {
            pairings.push_back(tree.scalar(hands[hand].name));
            if (has_verbs) {
                pairings.push_back(tree.map(opponents));
            } else {
                pairings.push_back(opponents.size() == 1 ? opponents[0] : tree.list(opponents));
            }
        }
        rules.push_back(
            tree.map({tree.scalar(draws ? "draws" : "beats"), tree.map(std::move(pairings))}));
    }
    return tree.list(std::move(rules));
}

/// The nodes under `overrides` that claim what is not wanted: an opponent, or else a whole rule.
std::set<const yaml::Node*> overrides_in_the_way(const Loaded& file, const Kept& kept,
                                                 const Relation& wanted, const yaml::Node* list) {
    const std::vector<Rule>& rules = file.document.overrides;
    std::set<const yaml::Node*> nodes;
    std::map<std::size_t, std::set<std::pair<std::uint32_t, std::uint32_t>>> names_by_rule;
    for_each_claimed_pair(file.bound->overrides, [&](const ClaimedPair& pair) {
        const auto& [bound, claim, a, b] = pair;
        if (wanted(a, b) == claim.outcome && !lacks_expected_verb(*file.game(), kept, a, b)) {
            return;
        }
        const auto position = static_cast<std::size_t>(bound.rule - rules.data());
        if (bound.rule->entries.empty()) {
            names_by_rule[position].emplace(claim.first.span.begin, claim.second.span.begin);
        } else {
            nodes.insert(&list->children[position]);
        }
    });
    for (const auto& [position, names] : names_by_rule) {
        for (const auto& [first, value] : entries_of(list->children[position].children[1])) {
            for (const yaml::Node& second :
                 value.kind == yaml::Node::Kind::scalar ? std::span(&value, 1) : value.children) {
                if (names.contains({first.span.begin, second.span.begin})) {
                    nodes.insert(&second);
                }
            }
        }
    }
    return nodes;
}

class Rewriting {
public:
    Rewriting(const Loaded& file, const Kept& kept, const Relation& wanted, const Reload& reload)
        : old_(*file.game()), kept_(kept), wanted_(wanted), reload_(reload) {}

    /// Applies the edits and loads the result. In a file without `hands`, the rules put the hands
    /// in order, and `otherwise` needs a lone cycle. If the edits disturb either, `hands` is added.
    Rewrite apply(std::string_view bytes, const Loaded& loaded, yaml::Editor editor) const {
        Rewrite done = load_edited(bytes, editor);
        if (!declares_hands(loaded.document) && !has_the_same_hands(done.loaded)) {
            yaml::Tree tree;
            std::vector<yaml::Node> names;
            for (const Hand& hand : whole_of(old_).hands.list) {
                names.push_back(tree.scalar(hand.name));
            }
            editor.append("hands",
                          {.kind = yaml::Node::Kind::list, .flow = true, .children = names});
            done = load_edited(bytes, std::move(editor));
        }
        return done;
    }

    bool has_the_same_hands(const Loaded& loaded) const {
        return fails_only_by(loaded, {Code::gap, Code::expectation_failed}) &&
               names_of(loaded.game()->hands) == names_of(old_.hands);
    }

    yaml::Editor add_what_is_missing(const Loaded& loaded, yaml::Editor editor,
                                     bool has_lost_overrides) const {
        const Ruleset& game = *loaded.game();
        // If `rules` is shared through a YAML alias, gaps go under `overrides` to leave it alone.
        const bool spares_rules = editor.is_shared("rules");
        std::vector<Statement> rules;
        std::vector<Statement> overrides;
        for (const HandId b : wanted_.hands()) {
            for (const HandId a : hands_before(b)) {
                const Statement statement = statement_for(a, b);
                if (!is_decided(game, a, b)) {
                    (spares_rules ? overrides : rules).push_back(statement);
                } else if (game.matchups.result(a, b) != wanted_(a, b) ||
                           (!statement.verb.empty() &&
                            fold(statement.verb) != fold(verb_for(game, a, b)))) {
                    overrides.push_back(statement);
                }
            }
        }
        yaml::Tree tree;
        if (!rules.empty()) {
            editor.append("rules", rules_for(old_.hands, rules, tree));
        }
        if (!overrides.empty()) {
            editor.append("overrides", rules_for(old_.hands, overrides, tree));
        } else if (has_lost_overrides && loaded.document.overrides.empty()) {
            editor.remove_key("overrides");
        }
        return editor;
    }

private:
    const Ruleset& old_;
    const Kept& kept_;
    const Relation& wanted_;
    const Reload& reload_;

    Rewrite load_edited(std::string_view bytes, yaml::Editor editor) const {
        std::string edited = yaml::edited_bytes(bytes, editor.finish("rules"));
        Loaded loaded = reload_(edited);
        return {std::move(edited), std::move(loaded)};
    }

    /// The statement of a pair, with the expected verb, or else its old verb if its result stays.
    Statement statement_for(HandId a, HandId b) const {
        bool turns = wanted_.beats(b, a);
        std::string_view verb;
        if (kept_.pairs.decides(a, b) && !kept_.why(a, b).verb.empty()) {
            verb = kept_.why(a, b).verb;
            turns = kept_.why(a, b).subject == b;
        } else if (is_decided(old_, a, b) && old_.matchups.result(a, b) == wanted_(a, b)) {
            verb = reason_for(old_, a, b).verb;
            turns = is_told_backwards(old_, a, b);
        }
        return {turns ? b : a, turns ? a : b, wanted_(a, b) == Outcome::draw, verb};
    }
};

}  // namespace

bool lacks_expected_verb(const Ruleset& game, const Kept& kept, HandId a, HandId b) {
    return kept.pairs.decides(a, b) && !kept.why(a, b).verb.empty() &&
           fold(kept.why(a, b).verb) != fold(verb_for(game, a, b));
}

Rewrite rewrite(std::string_view bytes, const Loaded& file, const Kept& kept,
                const Relation& wanted, const Reload& reload) {
    const Rewriting rewriting(file, kept, wanted, reload);
    yaml::Editor editor(file.source, vocabulary());
    const auto in_the_way = overrides_in_the_way(file, kept, wanted, editor.value_of("overrides"));
    if (in_the_way.empty()) {
        return rewriting.apply(bytes, file,
                               rewriting.add_what_is_missing(file, std::move(editor), false));
    }
    editor.remove_from("overrides", in_the_way);
    Rewrite cleared = rewriting.apply(bytes, file, std::move(editor));
    if (!rewriting.has_the_same_hands(cleared.loaded)) {
        return cleared;
    }
    yaml::Editor next(cleared.loaded.source, vocabulary());
    return rewriting.apply(cleared.bytes, cleared.loaded,
                           rewriting.add_what_is_missing(cleared.loaded, std::move(next), true));
}

}  // namespace janken
