#include "api/analyze.hpp"

#include <fmt/format.h>

#include "janken/analysis/cycles.hpp"
#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/resolve/compounds.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"

namespace janken {
namespace {

void require_in_range(const char* option, std::optional<std::size_t> number, std::size_t least,
                      std::size_t most) {
    if (number && (*number < least || *number > most)) {
        throw Failure(Blame::call,
                      compose("{} takes a number from {} to {} in this game",
                              {Option{option}, with_commas(least), with_commas(most)}));
    }
}

void require_finished(const Ruleset& ruleset, const char* option) {
    if (open_meetings(ruleset).count > 0) {
        throw Failure(Blame::input, compose("{} needs a game in which every {} is decided",
                                            {Option{option}, ruleset.seats().meeting_noun()}));
    }
}

void require_fitting_questions(const Ruleset& ruleset, const AnalyzeRequest& request) {
    require_in_range("players", request.players, 2, most_players_analysed);
    require_in_range("cycles", request.cycles, shortest_possible_cycle, limits::hands);
    require_in_range("cover", request.cover, 1, ruleset.matchups.hands_of(Seat::first).size());
    if (const auto why = why_only_two_play(ruleset); why && request.players.value_or(2) > 2) {
        throw Failure(Blame::input, fmt::format("only two can play {}, since {}",
                                                backquoted(title_of(ruleset)), *why));
    }
    if (request.cycles && ruleset.seats().has_sides()) {
        throw Failure(Blame::input, compose("{} needs one list of hands, and {} has sides",
                                            {Option{"cycles"}, backquoted(title_of(ruleset))}));
    }
    for (const auto& [option, is_asked] : {std::pair("players", request.players.has_value()),
                                           std::pair("cover", request.cover.has_value()),
                                           std::pair("against", request.against.has_value())}) {
        if (is_asked) {
            require_finished(ruleset, option);
        }
    }
}

Field opposing_field(const Ruleset& ruleset, std::string_view text) {
    Field field = read_field(ruleset.hands, text);
    for (const FieldEntry& entry : field) {
        if (!ruleset.matchups.may_play(Seat::second, entry.hand)) {
            throw Failure(Blame::input,
                          compose("{}: {}", {Option{"against"},
                                             not_on_side(ruleset, Seat::second, entry.hand)}));
        }
    }
    return field;
}

}  // namespace

Ruleset paired_game(const Ruleset& ruleset) {
    require_finished(ruleset, "pairs");
    Ruleset game = with_pairs(ruleset);
    // A field may name a pair's parts in either order.
    for (const HandId hand : game.matchups.hands()) {
        if (const std::vector<std::string>& parts = game.hands[hand].parts; !parts.empty()) {
            game.hands.by_spelling.emplace(fold(parts.back() + '/' + parts.front()), hand);
        }
    }
    return game;
}

GameReport analyze(const Ruleset& ruleset, const AnalyzeRequest& request) {
    require_fitting_questions(ruleset, request);
    const Field field = request.against ? opposing_field(ruleset, *request.against) : Field{};
    GameReport report = game_report(ruleset, request.progress);
    if (request.cycles) {
        request.progress("listing cycles", 0);
        report.cycle_list = list_cycles(relation_of(ruleset), *request.cycles);
    }
    if (request.cover) {
        request.progress("finding the best cover", 0);
        report.cover = best_cover(ruleset.matchups, *request.cover);
    }
    if (request.against) {
        report.against = values_against(ruleset, field);
    }
    if (request.players) {
        report.draw_chance = draw_chance(ruleset, *request.players, request.progress);
    }
    return report;
}

}  // namespace janken
