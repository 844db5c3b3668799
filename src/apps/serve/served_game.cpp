#include "apps/serve/served_game.hpp"

#include <chrono>
#include <stdexcept>
#include <utility>

namespace janken::web {
namespace {

using namespace std::chrono_literals;

std::string digest_of(const Ruleset& ruleset, Seat seat) {
    const Matchups& matchups = ruleset.matchups;
    std::size_t digest = index(seat);
    const auto mix = [&](auto values) {
        const auto bytes = std::as_bytes(values);
        digest = digest * 31 + std::hash<std::string_view>{}(
                                   {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    };
    for (const Seat each : both_seats) {
        mix(std::span(matchups.hands_of(each)));
    }
    std::vector<PointPair> points(matchups.has_numbers() ? matchups.size() : 0);
    for (const HandId hand : matchups.hands()) {
        for (std::size_t column = 0; column < points.size(); ++column) {
            points[column] = matchups.cell(hand, hand_id(column)).points;
        }
        mix(std::span(ruleset.hands[hand].name));
        mix(matchups.row(hand));
        mix(std::span(points));
    }
    return fmt::format("{:x}", digest);
}

}  // namespace

ServedGame::ServedGame(Ruleset rules, const Launch& launch, Progress progress, Seat before)
    : ruleset(std::move(rules)),
      seat(find_side(ruleset, launch.side.value_or(""))
               .value_or(ruleset.seats().has_sides() ? before : Seat::first)),
      digest(digest_of(ruleset, seat)),
      request_{.strategy = launch.strategy, .seed = launch.seed, .seat = seat},
      progress_(std::move(progress)) {}

ServedGame::~ServedGame() {
    abandoned_ = true;
}

const Judge& ServedGame::judge() {
    std::call_once(compiled_, [this] { judge_.emplace(compile_judge(ruleset)); });
    return *judge_;
}

PlayedRound ServedGame::play(HandId hand) {
    const std::scoped_lock lock(turn_);
    if (!session_) {
        session_.emplace(start_session(ruleset, request_));
    }
    return play_round(*session_, hand);
}

const std::optional<Solution>* ServedGame::solution() {
    std::call_once(solver_started_, [this] {
        solver_ = std::async(std::launch::async, [this] {
            return solve_game(ruleset, [this](std::string_view work, std::size_t done) {
                progress_(work, done);
                if (abandoned_) {
                    throw std::runtime_error("these rules are no longer served");
                }
            });
        });
        solver_.wait_for(250ms);  // Most games are solved in time for the first page.
    });
    return solver_.wait_for(0s) == std::future_status::ready ? &solver_.get() : nullptr;
}

}  // namespace janken::web
