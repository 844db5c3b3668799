// One sound version of the ruleset, with all that is worked out from it. Safe to share between
// threads; slow work starts when it is first asked for, and is given up with the version.
#pragma once

#include <atomic>
#include <future>
#include <mutex>
#include <optional>

#include "janken/judge/judge.hpp"
#include "tools/play/opponent.hpp"
#include "tools/solve/equilibrium.hpp"

namespace janken::web {

class ServedGame {
public:
    ServedGame(Ruleset rules, Strategy strategy, std::uint64_t seed);
    ServedGame(const ServedGame&) = delete;
    ServedGame& operator=(const ServedGame&) = delete;
    ~ServedGame();

    const Ruleset ruleset;
    const Judge judge;

    PlayedRound play(HandId hand);

    /// What `find_equilibrium` gave, or null while it is still at work on a thread of its own.
    const std::optional<Equilibrium>* equilibrium();

private:
    Strategy strategy_;
    std::uint64_t seed_;
    std::mutex turn_;
    std::optional<Computer> opponent_;

    std::atomic<bool> abandoned_ = false;
    std::once_flag solver_started_;
    std::shared_future<std::optional<Equilibrium>> solver_;  ///< Last, so that it is joined first.
};

}  // namespace janken::web
