#include "apps/serve/served_game.hpp"

#include <chrono>
#include <stdexcept>
#include <utility>

namespace janken::web {

using namespace std::chrono_literals;

ServedGame::ServedGame(Ruleset rules, Strategy strategy, std::uint64_t seed)
    : ruleset(std::move(rules)), judge(compile_judge(ruleset)), strategy_(strategy), seed_(seed) {}

ServedGame::~ServedGame() {
    abandoned_ = true;
}

PlayedRound ServedGame::play(HandId hand) {
    const std::scoped_lock lock(turn_);
    if (!opponent_) {
        opponent_.emplace(relation_of(ruleset), strategy_, seed_);
    }
    return opponent_->play(hand);
}

const std::optional<Equilibrium>* ServedGame::equilibrium() {
    std::call_once(solver_started_, [this] {
        solver_ = std::async(std::launch::async, [this] {
            return find_equilibrium(relation_of(ruleset), [this](std::string_view, std::size_t) {
                if (abandoned_) {
                    throw std::runtime_error("these rules are no longer served");
                }
            });
        });
        solver_.wait_for(250ms);  // Most games are then whole on the first page.
    });
    return solver_.wait_for(0s) == std::future_status::ready ? &solver_.get() : nullptr;
}

}  // namespace janken::web
