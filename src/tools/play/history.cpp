#include "tools/play/history.hpp"

#include <algorithm>
#include <span>

#include "janken/model/matchups.hpp"

namespace janken {
namespace {

template <typename Item>
void remember(std::vector<Item>& items, const Item& newest) {
    if (items.size() == History::remembered) {
        items.pop_back();
    }
    items.insert(items.begin(), newest);
}

}  // namespace

void History::Track::add(std::uint32_t trait) {
    constexpr std::uint8_t longest_counted = 100;
    remember(traits, trait);
    runs.resize(traits.size());
    // Every round has moved back a place, so a place still holds the run of the round before it.
    // That run grows by one if that round is like the new one.
    const std::span before = std::span(traits).subspan(1);
    const std::span grown(runs);
    std::uint8_t most = 0;
    for (std::size_t i = 0; i < before.size(); ++i) {
        const auto longer = static_cast<std::uint8_t>(std::min(grown[i], longest_counted) + 1);
        grown[i] = before[i] == trait ? longer : 0;
        most = std::max(most, grown[i]);
    }
    longest = most;
}

void History::add(const PastRound& round) {
    remember(rounds_, round);
    clock_ = (clock_ + 1) % 12;
    const std::size_t player = index(round.player.hand);
    const std::size_t computer = index(round.computer.hand);
    const std::array<std::size_t, std::tuple_size_v<decltype(tracks_)>> traits{
        player,
        computer,
        player << 16U | computer,
        loss_draw_win(round.outcome),
        loss_draw_win(round.player.on_own),
        loss_draw_win(round.player.on_other),
        loss_draw_win(round.computer.on_own),
        loss_draw_win(round.computer.on_other),
        clock_};
    for (std::size_t i = 0; i < traits.size(); ++i) {
        tracks_[i].add(static_cast<std::uint32_t>(traits[i]));
    }
}

std::vector<PastRound> History::precedents(const Lookup& lookup) const {
    const Track& track = tracks_[static_cast<std::size_t>(lookup.likeness)];
    const std::uint8_t run = std::min(lookup.run, track.longest);
    std::vector<PastRound> found(std::min(lookup.most, rounds_.size()));
    std::size_t count = 0;
    for (std::size_t i = 0; i < rounds_.size() && count < found.size(); ++i) {
        // Every round is copied, and overwritten unless it matches, which saves a branch.
        found[count] = rounds_[i];
        count += track.runs[i] >= run ? 1U : 0U;
    }
    found.resize(count);
    return found;
}

}  // namespace janken
