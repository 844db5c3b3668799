#include "tools/score/options.hpp"

#include <algorithm>
#include <thread>

#include "janken/diag/failure.hpp"

namespace janken::score {

Tuning best_tuning() {
    // More threads than this only wait for memory.
    constexpr unsigned most_threads = 32;
    const std::vector<table::Scanner> scanners = table::scanners();
    return {.threads = std::clamp(std::thread::hardware_concurrency(), 1U, most_threads),
            .scan = scanners.empty() ? nullptr : scanners[0].scan};
}

std::size_t seat_count(const Options& options) {
    return options.round.empty() ? hands_per_row(options) : options.seats.value_or(2);
}

std::size_t hands_per_row(const Options& options) {
    if (!options.round.empty()) {
        return 1;
    }
    return options.hands.empty() ? 2 : options.hands.size();
}

bool eliminates(const Options& options) {
    return options.match_rule && options.match_rule->kind == MatchKind::elimination;
}

ByRole<std::vector<std::string>> references_of(const Options& options) {
    const auto listed = [](const std::optional<std::string>& column) {
        return column ? std::vector{*column} : std::vector<std::string>();
    };
    return {{options.hands, options.players, listed(options.audit), listed(options.match),
             listed(options.by), options.round, listed(options.seat_by)}};
}

Option option_of(Role role) {
    constexpr ByRole<const char*> names{
        {"hands", "players", "audit", "match", "by", "round", "seat-by"}};
    return {names.values[static_cast<std::size_t>(role)]};
}

void check_options(const Options& options, const Ruleset& ruleset) {
    const auto require = [](bool holds, std::string_view pattern,
                            std::initializer_list<Message> pieces) {
        if (!holds) {
            throw Failure(Blame::call, compose(pattern, pieces));
        }
    };
    const Option hands{"hands"};
    const Option players{"players"};
    const Option round{"round"};
    const std::size_t seats = seat_count(options);
    if (options.round.empty()) {
        require(!options.seats, "{} goes with {}; otherwise {} tells the seats",
                {Option{"seats"}, round, hands});
        require(options.hands.size() != 1,
                "{} takes a column for each player, so two or more; if the log has a row for each "
                "player, name the columns that tell its rounds apart with {}",
                {hands, round});
        require(options.players.empty() || options.players.size() == seats,
                "{} takes a column for each of the {} hands in a round{}",
                {players, std::to_string(seats),
                 options.players.size() > 2 && options.hands.empty()
                     ? "; name more hands with " + Message(hands)
                     : ""});
    } else {
        require(options.hands.size() <= 1 && options.players.size() <= 1,
                "with {} a row holds one player, so {} and {} name one column each",
                {round, hands, players});
        require(!is_mirrored(options),
                "{} reads a row for each player, and {} rows that hold both; give one",
                {round, Option{"mirrored"}});
    }
    require(!options.seat_by || ruleset.seats().has_sides(), "{} is for a game that has sides",
            {Option{"seat-by"}});
    require(!is_mirrored(options) || seats == 2, "{} is for rounds of two players",
            {Option{"mirrored"}});
    require(!options.audit_words || options.audit, "{} needs {}, to name the column",
            {Option{"audit-words"}, Option{"audit"}});
    const Message rules = compose("{}, {}, {}, {} or {}",
                                  {Option{"first-to"}, Option{"best-of"}, Option{"first-to-points"},
                                   Option{"rounds"}, Option{"eliminate"}});
    require(!options.rematch || options.match_rule, "{} needs {}, to say when a match is over",
            {Option{"rematch"}, rules});
    require(!options.match || options.match_rule || is_mirrored(options) || !options.round.empty(),
            "{} needs {}; {} counts by a column without matches",
            {Option{"match"}, rules, Option{"by"}});
    const auto why = why_only_two_play(ruleset);
    require(!why || seats == 2, "this game is for two players, not {}, because {}",
            {std::to_string(seats), why.value_or("")});
}

}  // namespace janken::score
