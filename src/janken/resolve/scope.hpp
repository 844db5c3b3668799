// Looking names up. An unknown name is reported once, and then gives a tainted group, so that one
// typo is not also reported as the gaps that it leaves.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "janken/resolve/names.hpp"

namespace janken {

/// The hands that one name in the file stands for.
struct Group {
    /// In a tainted group, the hands that were probably meant; an empty span there means any hand.
    std::span<const HandId> hands;
    Span span;
    bool is_tainted = false;  ///< An error about this name has been reported.
    std::optional<std::uint32_t> tier;
    bool is_others = false;  ///< The keyword `others`, for every hand that is not opposite it.
};

/// A place where the file names a hand or a tier, by any spelling.
struct Use {
    Span span;
    bool is_tier;
    std::uint32_t position;  ///< The number of the hand, or of the tier.
};

/// The lists that `Group::hands` points into. Moving them keeps every group valid.
struct GroupStorage {
    std::vector<HandId> every_hand;
    std::vector<Tier> tiers;
    std::vector<std::vector<HandId>> kept;
};

class Scope {
public:
    /// Declares the names, fills in the document's tiers and compounds, and marks the hands that
    /// `without` takes out.
    Scope(const Document& document, const Ruleset* parent, const Reporter& reporter);

    const Names& names() const { return names_; }

    /// The places of the declarations, and of every name that has been found.
    std::vector<Use> take_uses() { return std::move(uses_); }

    /// Lets the groups outlive the scope, which can look up no more names afterwards.
    GroupStorage take_storage() {
        return {std::move(every_hand_), std::move(names_.tiers), std::move(kept_)};
    }

    /// Whether a list has lost its punctuation or a name, so that any pair may have been meant.
    bool has_tainted_list() const { return has_tainted_list_ || document_.has_tainted_names; }

    /// Whether a compound could not be read, so that it seems to be a plain hand.
    bool has_tainted_compound() const { return has_tainted_compound_; }

    /// Whether the name is the keyword `others`. It is one only where all hands are declared, and
    /// nothing has that spelling.
    bool is_others(const Name& name) const;

    /// Reports the name if it is unknown. `wants_tier` is for `cycle: TIER`.
    Group look_up(const Name& name, bool wants_tier = false);

    /// Looks a name up as `look_up` does, but reports nothing.
    std::optional<Group> find(const Name& name);

    /// Those of the group's hands that `without` leaves in the game.
    Group in_play(Group group);

    /// Keeps hands for a group to point to.
    std::span<const HandId> keep(std::vector<HandId> hands);

    /// The document's tiers that no rule needs, by position in `names().tiers`.
    std::vector<std::size_t> unused_tiers() const;

private:
    enum class Progress { waiting, open, filled, tainted };

    struct TierState {
        Progress progress = Progress::filled;
        bool used = false;
        std::vector<std::size_t> inner;
    };

    struct Unknown {
        std::optional<std::size_t> diagnostic;
        std::optional<Name> guess;
        std::size_t uses = 1;
    };

    const Document& document_;
    const Reporter& reporter_;
    Names names_;
    std::set<std::string> side_names_;
    std::size_t first_own_tier_;
    std::vector<HandId> every_hand_;
    std::vector<TierState> states_;
    std::vector<std::size_t> open_tiers_;
    std::size_t members_ = 0;
    bool has_tainted_list_;
    bool has_tainted_compound_ = false;
    std::map<std::string, Unknown> unknown_;
    std::vector<std::vector<HandId>> kept_;
    std::vector<Use> uses_;

    std::optional<Group> group_named(const Name& name);
    Group tier_group(std::size_t tier, Span span);
    void fill_tier(std::size_t tier);
    void fill_compounds();
    std::vector<HandId> parts_of(const TierEntry& compound, const std::set<HandId>& compounds);
    void mark_taken_out();
    void mark_used(std::size_t tier);
    void report_loop(std::size_t tier, Span span);
    bool report_missing_comma(const Name& name);
    Unknown report_unknown(const Name& name, bool wants_tier);
    void note_another_use(Unknown& unknown, const Name& name);
};

}  // namespace janken
