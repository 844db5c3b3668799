// Taking hands out of a finished game. The hands that stay keep their order, and are numbered anew.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "janken/model/ruleset.hpp"

namespace janken {

/// From the numbers of a game's hands to their numbers once some are taken out.
class Renumbering {
public:
    /// `stays` is called with each hand of a game of `size` hands.
    template <typename Stays>
    Renumbering(std::size_t size, Stays stays) : numbers_(size) {
        for (const HandId hand : HandRange{size}) {
            if (stays(hand)) {
                numbers_[index(hand)] = hand_id(kept_.size());
                kept_.push_back(hand);
            }
        }
    }

    /// The old numbers of the hands that stay.
    const std::vector<HandId>& kept() const { return kept_; }

    bool keeps_all() const { return kept_.size() == numbers_.size(); }

    std::optional<HandId> operator()(HandId hand) const { return numbers_[index(hand)]; }

    /// The new numbers of those of the hands that stay.
    std::vector<HandId> operator()(std::span<const HandId> hands) const;

private:
    std::vector<std::optional<HandId>> numbers_;
    std::vector<HandId> kept_;
};

/// Keeps the hands that are not marked `is_taken_out`.
Renumbering hands_in_play(const Hands& hands);

/// The game of the hands that stay, with their cells, sides and tiers. It has no `whole`.
Ruleset renumbered(const Ruleset& game, const Renumbering& numbers);

/// The game without its hands that are marked `is_taken_out`. If there are any, `game` becomes the
/// `whole` of the result.
Ruleset take_out_marked(Ruleset game);

}  // namespace janken
