#include <fmt/format.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "janken/text/prose.hpp"
#include "tools/solve/game_report.hpp"
#include "tools/render/output/json.hpp"
#include "tools/render/text/report_text.hpp"

namespace janken {
namespace {

/// With one line of progress on a terminal, if the game is large enough to keep anyone waiting.
Survey survey_with_progress(const Relation& relation, Console& console) {
    constexpr std::size_t most_instant_hands = 64;
    constexpr std::string_view clear_line = "\r\x1b[K";
    const bool shown = console.err_is_terminal && relation.size() > most_instant_hands &&
                       console.variable("TERM") != "dumb";
    Survey survey = survey_of(relation, [&](std::string_view stage, std::size_t steps) {
        if (shown && steps % 16 == 0) {
            console.err << fmt::format("{}{}…{}", clear_line, stage,
                                       steps == 0 ? "" : " step " + with_commas(steps))
                        << std::flush;
        }
    });
    if (shown) {
        console.err << clear_line << std::flush;
    }
    return survey;
}

Json survey_json(const Ruleset& ruleset, const Survey& survey) {
    const Hands& hands = ruleset.hands;
    Json json{{"balanced", survey.balanced},
              {"decisive", survey.decisive},
              {"cyclic", survey.cyclic},
              {"acyclic", survey.groups.empty()},
              {"three_cycles", survey.three_cycles},
              {"equilibrium", nullptr},
              {"unique", nullptr},
              {"never_played", nullptr},
              {"records", Json::object()},
              {"cycles", Json::array()},
              {"dominated", Json::array()},
              {"twins", Json::array()}};
    for (const HandId hand : ruleset.relation.hands()) {
        const HandRecord& record = survey.records[index(hand)];
        json["records"][hands[hand].name] = {
            {"wins", record.wins}, {"losses", record.losses}, {"draws", record.draws}};
        if (survey.equilibrium) {
            json["equilibrium"][hands[hand].name] = survey.equilibrium->shares[index(hand)].exact;
        }
    }
    if (survey.equilibrium) {
        json["never_played"] = names_of(hands, survey.equilibrium->never_played);
        if (survey.equilibrium->unique.has_value()) {
            json["unique"] = *survey.equilibrium->unique;
        }
    }
    for (const CycleGroup& group : survey.groups) {
        json["cycles"].push_back(
            {{"hands", names_of(hands, group.hands)}, {"example", names_of(hands, group.example)}});
    }
    for (const Dominance& found : survey.dominated) {
        json["dominated"].push_back(
            {{"hand", hands[found.hand].name}, {"by", hands[found.by].name}});
    }
    for (const std::vector<HandId>& twins : survey.twins) {
        json["twins"].push_back(names_of(hands, twins));
    }
    return json;
}

ExitCode run_analyze(const Arguments& arguments, Console& console) {
    const Ruleset ruleset = sound_ruleset(arguments.operands[0], console);
    const Survey survey = survey_with_progress(ruleset.relation, console);
    console.out << (wants_json(arguments) ? json_line(survey_json(ruleset, survey))
                                          : render_survey(ruleset, survey,
                                                          {.palette = console.out_palette,
                                                           .columns = console.columns,
                                                           .every_hand = arguments.has("--all")}));
    return ExitCode::done;
}

}  // namespace

Command analyze_command() {
    return {.name = "analyze",
            .summary = "Say whether a game is fair: records, cycles, dominance and best play",
            .operands = {ruleset_operand()},
            .options = {format_option(),
                        {.name = "--all", .help = "List every hand, however large the game"}},
            .examples = {"janken analyze emperor-slave", "janken analyze well --format json"},
            .run = run_analyze};
}

}  // namespace janken
