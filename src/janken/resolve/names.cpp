#include "janken/resolve/names.hpp"

#include <fmt/format.h>

#include "janken/model/limits.hpp"
#include "janken/resolve/typos.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// What a spelling has been taken for.
struct Owner {
    bool is_tier;
    std::size_t position;
    std::string_view role;  ///< "the name", "an alias", ...
    Place place;
};

/// A child's values replace its parent's, key by key.
void merge_data(Data& data, const Data& added) {
    std::unordered_map<std::string, std::size_t> inherited;
    for (std::size_t i = 0; i < data.keys.size(); ++i) {
        inherited.emplace(data.keys[i], i);
    }
    for (std::size_t i = 0; i < added.keys.size(); ++i) {
        if (const auto known = inherited.find(added.keys[i]); known != inherited.end()) {
            data.items[known->second] = added.items[i];
        } else {
            data.keys.push_back(added.keys[i]);
            data.items.push_back(added.items[i]);
        }
    }
}

class Declarer {
public:
    Declarer(const Ruleset* parent, const Reporter& reporter)
        : parent_(parent), reporter_(reporter) {}

    Names run(const Document& document) {
        if (parent_ != nullptr) {
            inherit_names();
        }
        std::vector<HandId> declared;
        declared.reserve(document.hands.size());
        for (const HandEntry& entry : document.hands) {
            declared.push_back(declare_hand(entry));
        }
        if (parent_ != nullptr) {
            inherit_codes();
        }
        for (std::size_t i = 0; i < declared.size(); ++i) {
            declare_spellings(document.hands[i], declared[i]);
        }
        for (const TierEntry& tier : document.tiers) {
            names_.tiers.push_back({.name = tier.name.text, .place = reporter_.at(tier.name.span)});
            claim(tier.name, {true, names_.tiers.size() - 1, "the name"});
        }
        if (!declares_hands(document)) {
            declare_used_hands(document);
        }
        for (const TierEntry& compound : document.compounds) {
            declare_compound(compound.name);
        }
        if (parent_ != nullptr) {
            inherit_free_spellings();
        }
        for (const auto& [spelling, owner] : owners_) {
            if (owner.is_tier) {
                names_.tier_by_spelling.emplace(spelling, owner.position);
            } else {
                names_.hands.by_spelling.emplace(spelling, hand_id(owner.position));
            }
        }
        return std::move(names_);
    }

private:
    const Ruleset* parent_;
    const Reporter& reporter_;
    Names names_;
    std::unordered_map<std::string, Owner> owners_;

    std::string describe_owner(const Owner& owner) const {
        return owner.is_tier ? fmt::format("{} of the tier {}", owner.role,
                                           backquoted(names_.tiers[owner.position].name))
                             : fmt::format("{} of the hand {}", owner.role,
                                           backquoted(names_.hands.list[owner.position].name));
    }

    void report_clash(const Name& name, const Owner& first, const Owner& second) const {
        const bool twice = first.role == second.role && first.is_tier == second.is_tier &&
                           first.role == "the name";
        Diagnostic& clash =
            reporter_.add(Code::name_clash, name.span,
                          {backquoted(name.text) +
                               (twice ? " is declared twice" : " stands for two different things"),
                           describe_owner(second),
                           twice ? "delete or rename one of them" : "change one of them"});
        clash.notes = {{describe_owner(first), first.place}};
        if (first.place.source == reporter_.source &&
            text_of(*reporter_.source, first.place.span) != text_of(*reporter_.source, name.span)) {
            clash.details = {"note: spellings are compared without regard to case and width"};
        }
    }

    void claim(const Name& name, Owner owner) {
        owner.place = reporter_.at(name.span);
        const auto [taken, is_new] = owners_.emplace(fold(name.text), owner);
        const Owner& first = taken->second;
        if (!is_new && (first.is_tier != owner.is_tier || first.position != owner.position)) {
            report_clash(name, first, owner);
            names_.ambiguous.insert(taken->first);
        }
    }

    HandId add_hand(const Name& name) {
        if (names_.hands.size() == limits::hands) {
            reporter_.stop(Code::limit, name.span,
                           {fmt::format("the game has more hands than the limit of {}",
                                        with_commas(limits::hands)),
                            "this is one too many", "take some hands out"});
        }
        names_.hands.list.push_back({.name = name.text, .place = reporter_.at(name.span)});
        claim(name, {false, names_.hands.size() - 1, "the name"});
        return hand_id(names_.hands.size() - 1);
    }

    HandId declare_hand(const HandEntry& entry) {
        const auto taken = owners_.find(fold(entry.name.text));
        if (taken == owners_.end() || taken->second.is_tier) {
            return add_hand(entry.name);
        }
        Owner& owner = taken->second;
        if (owner.place.source == reporter_.source) {
            report_clash(entry.name, owner, owner);
        }
        // The entry is for an inherited hand, and a new code replaces the old one.
        owner.place = reporter_.at(entry.name.span);
        names_.hands.list[owner.position].is_taken_out = false;
        if (entry.code) {
            names_.hands.list[owner.position].code.reset();
        }
        return hand_id(owner.position);
    }

    /// `hands` may have declared the name already, and a child may give a compound other parts.
    void declare_compound(const Name& name) {
        const auto taken = owners_.find(fold(name.text));
        if (taken == owners_.end() || taken->second.is_tier || taken->second.role != "the name") {
            add_hand(name);
            return;
        }
        Hand& hand = names_.hands.list[taken->second.position];
        if (hand.place.source == reporter_.source || is_compound(hand)) {
            hand.is_taken_out = false;
            return;
        }
        reporter_
            .add(Code::name_clash, name.span,
                 {backquoted(name.text) + " is inherited as a plain hand",
                  "this makes it a compound", "give the compound another name"})
            .notes = {{"declared here", hand.place}};
        names_.ambiguous.insert(taken->first);
    }

    void declare_spellings(const HandEntry& entry, HandId id) {
        Hand& hand = names_.hands.list[index(id)];
        merge_data(hand.data, entry.data);
        if (entry.code) {
            hand.code = entry.code->value;
            names_.hands.by_code.emplace(*hand.code, id);
            claim({std::to_string(*hand.code), entry.code->span}, {false, index(id), "the code"});
        }
        for (const Name& alias : entry.aliases) {
            hand.aliases.push_back(alias.text);
            claim(alias, {false, index(id), "an alias"});
        }
        for (const auto& [language, label] : entry.labels) {
            hand.labels[language] = label.text;
            claim(label, {false, index(id), "a label"});
        }
    }

    void declare_used_hands(const Document& document) {
        for (const Name* name : used_names(document)) {
            if (!stray_punctuation(*name) && !owners_.contains(fold(name->text))) {
                add_hand(*name);
            }
        }
    }

    void inherit_names() {
        names_.hands.list = parent_->hands.list;
        names_.tiers = parent_->tiers;
        for (std::size_t i = 0; i < names_.hands.size(); ++i) {
            const Hand& hand = names_.hands.list[i];
            owners_.emplace(fold(hand.name), Owner{false, i, "the name", hand.place});
        }
        for (std::size_t i = 0; i < names_.tiers.size(); ++i) {
            const Tier& tier = names_.tiers[i];
            owners_.emplace(fold(tier.name), Owner{true, i, "the name", tier.place});
        }
    }

    void inherit_codes() {
        for (std::size_t i = 0; i < parent_->hands.size(); ++i) {
            const Hand& hand = names_.hands.list[i];
            if (!hand.code) {
                continue;
            }
            names_.hands.by_code.emplace(*hand.code, hand_id(i));
            const Owner owner{false, i, "the code", hand.place};
            const auto [taken, is_new] = owners_.emplace(std::to_string(*hand.code), owner);
            if (!is_new && taken->second.position != i && !taken->second.is_tier) {
                report_clash({taken->first, taken->second.place.span}, owner, taken->second);
            }
        }
    }

    /// Inherited aliases and labels are declared last, so that a parent can gain one without
    /// breaking its children.
    void inherit_free_spellings() {
        for (std::size_t i = 0; i < parent_->hands.size(); ++i) {
            Hand& hand = names_.hands.list[i];
            const auto keeps = [&](const std::string& spelling) {
                if (find_hand(parent_->hands, spelling) == hand_id(i)) {
                    owners_.emplace(fold(spelling), Owner{false, i, "an alias", hand.place});
                }
                const auto owner = owners_.find(fold(spelling));
                return owner != owners_.end() && !owner->second.is_tier &&
                       owner->second.position == i;
            };
            std::erase_if(hand.aliases, [&](const std::string& alias) { return !keeps(alias); });
            std::erase_if(hand.labels, [&](const auto& label) { return !keeps(label.second); });
        }
    }
};

}  // namespace

Names declare_names(const Document& document, const Ruleset* parent, const Reporter& reporter) {
    return Declarer(parent, reporter).run(document);
}

bool declares_hands(const Document& document) {
    return document.hands_key || document.extends;
}

std::set<std::string> folded_side_names(const Document& document, const Ruleset* parent) {
    std::set<std::string> names;
    for (const SideEntry& side : document.sides) {
        names.insert(fold(side.name.text));
    }
    if (names.empty() && parent != nullptr) {
        for (const Side& side : parent->seats().sides()) {
            names.insert(fold(side.name));
        }
    }
    return names;
}

std::vector<const Name*> used_names(const Document& document) {
    std::vector<const Name*> used;
    const auto use_all = [&](const std::vector<Name>& names) {
        for (const Name& name : names) {
            used.push_back(&name);
        }
    };
    for (const TierEntry& tier : document.tiers) {
        use_all(tier.members);
    }
    for (const SideEntry& side : document.sides) {
        if (side.hands) {
            use_all(*side.hands);
        }
    }
    for (const NumberRow& row : document.chart) {
        used.push_back(&row.hand.value());
        use_all(row.opponents);
    }
    for (const auto* rules : {&document.rules, &document.overrides}) {
        for (const Rule& rule : *rules) {
            if (!rule.names_a_tier) {
                use_all(rule.entries);
            }
            for (const Pairing& pairing : rule.pairings) {
                used.push_back(&pairing.first);
                for (const Opponent& opponent : pairing.opponents) {
                    used.push_back(&opponent.name);
                }
            }
        }
    }
    ranges::stable_sort(used,
                        [](const Name* a, const Name* b) { return a->span.begin < b->span.begin; });
    return used;
}

std::vector<Edit> respell(const Document& document, const Hands& hands, HandId hand,
                          const std::string& meant) {
    std::vector<Edit> edits;
    for (const Name* name : used_names(document)) {
        if (find_hand(hands, name->text) == hand) {
            edits.push_back({name->span, yaml_scalar(meant)});
        }
    }
    return edits;
}

}  // namespace janken
