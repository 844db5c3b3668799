// One version of the ruleset, with all that is worked out from it. Safe to share between threads;
// slow work starts when it is first asked for, and is given up with the version.
#pragma once

#include <atomic>
#include <future>
#include <mutex>
#include <optional>

#include "api/play.hpp"
#include "apps/serve/launch.hpp"
#include "janken/judge/judge.hpp"
#include "tools/solve/equilibrium.hpp"

namespace janken::web {

class ServedGame {
public:
    /// The visitors stay in the seat that they had `before`, if their side is renamed. The solver's
    /// thread reports to `progress`.
    ServedGame(Ruleset rules, const Launch& launch, Progress progress, Seat before = Seat::first);
    ServedGame(const ServedGame&) = delete;
    ServedGame& operator=(const ServedGame&) = delete;
    ~ServedGame();

    const Ruleset ruleset;
    const Seat seat;           ///< The seat in which visitors play.
    const std::string digest;  ///< A hash of the hands and their cells.

    const Judge& judge();

    PlayedRound play(HandId hand);

    /// What `solve_game` gave, or null while it is still at work on a thread of its own.
    const std::optional<Solution>* solution();

private:
    std::once_flag compiled_;
    std::optional<Judge> judge_;

    PlayRequest request_;
    std::mutex turn_;
    std::optional<Session> session_;

    Progress progress_;
    std::atomic<bool> abandoned_ = false;
    std::once_flag solver_started_;
    std::shared_future<std::optional<Solution>> solver_;  ///< Declared last, to be joined first.
};

}  // namespace janken::web
