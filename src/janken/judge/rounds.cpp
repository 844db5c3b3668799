#include "janken/judge/rounds.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <stdexcept>

#include <fmt/format.h>

namespace janken {
namespace {

/// Judges a batch at a time. The first loop, which vectorises, checks the hands and finds their
/// cells; the second only fetches the results. The narrower `Slot` is, the more fit in a vector.
template <typename Slot>
void judge_batches(const Judge& compiled, std::span<const HandId> first,
                   std::span<const HandId> second, std::span<Outcome> outcomes) {
    constexpr std::size_t batch = 512;
    const auto size = static_cast<std::uint16_t>(compiled.table.size());
    const Outcome* const table = compiled.table.row(hand_id(0)).data();
    std::array<Slot, batch> cells{};
    for (std::size_t done = 0; done < outcomes.size(); done += batch) {
        const std::size_t count = std::min(batch, outcomes.size() - done);
        std::uint16_t strays = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const auto a = static_cast<std::uint16_t>(first[done + i]);
            const auto b = static_cast<std::uint16_t>(second[done + i]);
            strays |= static_cast<std::uint16_t>(a >= size);
            strays |= static_cast<std::uint16_t>(b >= size);
            cells[i] = static_cast<Slot>(a * size + b);
        }
        if (strays != 0) {
            require_hands(compiled, first.subspan(done, count));
            require_hands(compiled, second.subspan(done, count));
        }
#pragma GCC unroll 8
        for (std::size_t i = 0; i < count; ++i) {
            outcomes[done + i] = table[cells[i]];
        }
    }
}

}  // namespace

void require_hands(const Judge& compiled, std::span<const HandId> hands) {
    for (const HandId hand : hands) {
        if (index(hand) >= compiled.table.size()) {
            throw std::out_of_range(fmt::format("there is no hand {}: the hands are 0 to {}",
                                                index(hand), compiled.table.size() - 1));
        }
    }
}

void require_cell(const Judge& compiled, HandId first, HandId second) {
    require_hands(compiled, std::array{first, second});
    if (!compiled.table.can_meet(first, second)) {
        const bool is_first = !compiled.table.may_play(Seat::first, first);
        throw std::invalid_argument(fmt::format("hand {} is not on the {} side",
                                                index(is_first ? first : second),
                                                is_first ? "first" : "second"));
    }
}

void judge_rounds(const Judge& compiled, std::span<const HandId> first,
                  std::span<const HandId> second, std::span<Outcome> outcomes) {
    if (first.size() != outcomes.size() || second.size() != outcomes.size()) {
        throw std::invalid_argument(
            fmt::format("{} first hands, {} second hands and {} outcomes are not whole rounds",
                        first.size(), second.size(), outcomes.size()));
    }
    for (std::size_t i = 0; compiled.table.seats().has_sides() && i < outcomes.size(); ++i) {
        require_cell(compiled, first[i], second[i]);
    }
    const std::size_t size = compiled.table.size();
    if (size * size - 1 <= std::numeric_limits<std::uint16_t>::max()) {
        judge_batches<std::uint16_t>(compiled, first, second, outcomes);
    } else {
        judge_batches<std::uint32_t>(compiled, first, second, outcomes);
    }
}

}  // namespace janken
