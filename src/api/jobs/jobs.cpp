#include "api/jobs/jobs.hpp"

#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "api/analyze.hpp"
#include "api/balance.hpp"
#include "api/compile.hpp"
#include "api/diff.hpp"
#include "api/estimate.hpp"
#include "api/fix.hpp"
#include "api/import.hpp"
#include "api/jobs/recorded_files.hpp"
#include "api/judge.hpp"
#include "api/list.hpp"
#include "api/show.hpp"
#include "codegen/code.hpp"
#include "io/surrogates.hpp"
#include "janken/load/builtins.hpp"
#include "janken/text/encoding.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "render/diagnostics/diagnostic_text.hpp"
#include "render/diagnostics/findings.hpp"
#include "render/html/rules_view.hpp"
#include "render/json/estimate_json.hpp"
#include "render/json/json.hpp"
#include "render/svg/estimate_svg.hpp"
#include "render/text/balance_text.hpp"
#include "render/text/estimate_text.hpp"
#include "render/text/judge_text.hpp"
#include "render/text/verdict.hpp"
#include "tools/editor/completion.hpp"
#include "tools/editor/hover.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken {
namespace {

struct Job {
    Workspace& workspace;
    nlohmann::json request;
    std::string_view bytes;

    std::string text(const char* key) const { return request.at(key); }
    bool flag(const char* key) const { return request.at(key); }
    Locale locale() const { return Locale(text("language")); }

    template <class Value>
    std::optional<Value> if_given(const char* key) const {
        return request.contains(key) ? std::optional(request.at(key).get<Value>()) : std::nullopt;
    }

    Files files() const {
        return request.contains("files") ? replaying(request.at("files")) : workspace.files;
    }

    const editor::Buffer& buffer() const {
        const std::string record = request.value("files", nlohmann::json()).dump();
        std::optional<editor::Buffer>& last = workspace.buffer;
        if (!last || last->source().name != text("name") || last->source().text != bytes ||
            workspace.record != record) {
            last.reset();
            last = editor::open_buffer(bytes, text("name"), files());
            workspace.record = record;
        }
        return *last;
    }

    const Loaded& loaded() const { return buffer().loaded; }
};

enum class Drafts { refused, taken };

const Ruleset& game_of(const Job& job, Drafts drafts = Drafts::refused) {
    const Loaded& loaded = job.loaded();
    if (!loaded.ruleset && (drafts == Drafts::refused || !is_showable(loaded))) {
        throw Failure(Blame::input, "The ruleset has errors. Fix those first.");
    }
    return *loaded.game();
}

JsonValue option_json(const Option& option) {
    return JsonObject{{"name", option.name}, {"value", option.value}};
}

JsonValue message_json(const Message& message) {
    return json_array(message.parts, [](const std::variant<std::string, Option>& part) {
        const auto* const option = std::get_if<Option>(&part);
        return option != nullptr ? option_json(*option) : JsonValue(std::get<std::string>(part));
    });
}

JsonValue offer_json(const Offer& offer) {
    return JsonObject{{"options", json_array(offer.options, option_json)},
                      {"effect", offer.effect}};
}

JsonValue failure_json(const Failure& failure) {
    return JsonObject{{"error", message_json(failure.message)},
                      {"offers", json_array(failure.offers, offer_json)}};
}

JsonValue list_job(const Job& /*job*/) {
    const auto builtin_json = [](const Builtin& builtin) {
        return JsonObject{{"name", builtin.name},
                          {"description", builtin.ruleset.description},
                          {"text", builtin.ruleset.source->text}};
    };
    return JsonObject{{"targets", target_names()},
                      {"builtins", json_array(list_builtins(), builtin_json)}};
}

JsonValue decode_job(const Job& job) {
    const Decoded decoded = decode(job.bytes);
    if (decoded.fault) {
        throw Failure(Blame::input,
                      fmt::format("Line {} cannot be read: {}. Open the file in its own program, "
                                  "and paste from there.",
                                  ranges::count(decoded.text, '\n') + 1, *decoded.fault));
    }
    return JsonObject{{"text", decoded.text}};
}

JsonValue table_json(const Ruleset& game) {
    const Matchups& cells = game.matchups;
    std::string results;
    for (const HandId first : cells.hands()) {
        for (const HandId second : cells.hands()) {
            results +=
                "0123"[cells.can_meet(first, second) ? loss_draw_win(cells.result(first, second))
                                                     : 3];
        }
    }
    const auto side_json = [&](Seat seat) {
        return JsonObject{{"name", game.seats().side_name(seat)},
                          {"hands", names_of(game.hands, cells.hands_of(seat))}};
    };
    return JsonObject{
        {"title", title_of(game)},
        {"hands", names_of(game.hands)},
        {"sides", game.seats().has_sides() ? json_array(both_seats, side_json) : JsonArray{}},
        {"results", results}};
}

JsonValue load_job(const Job& job) {
    const std::string name = job.text("name");
    const std::string from = job.text("from");
    nlohmann::json record = nlohmann::json::object();
    const LoadOptions options{Warnings::all, recording(job.files(), record)};
    const Loaded loaded = from == "name"   ? load_ruleset(name, options)
                          : from == "path" ? load_bytes(options.files.read(name), name, options)
                                           : load_bytes(job.bytes, name, options);
    if (record.contains("texts")) {
        record["texts"].erase(name);  // The answer has this text already.
    }
    const std::string files = record.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    return findings_json({.diagnostics = loaded.diagnostics})
        .add("rules",
             JsonObject{
                 {"name", name}, {"text", loaded.source->text}, {"files", JsonValue::raw(files)}})
        .add("table", loaded.ruleset ? table_json(*loaded.ruleset) : JsonValue());
}

JsonValue find_job(const Job& job) {
    const std::optional<HandId> hand = find_hand(game_of(job).hands, job.text("hand"));
    return JsonObject{{"number", hand ? index(*hand) : JsonValue()}};
}

/// Unlike in `judge_job`, each text is only a hand, and never a player's name or a list.
JsonValue throw_job(const Job& job) {
    const std::vector<std::string> hands = job.request.at("hands");
    if (hands.size() < 2) {
        throw Failure(Blame::call, "a throw takes at least two hands");
    }
    const std::optional<Ruleset> joined = with_hands_of(game_of(job), {.hands = {hands}});
    const Ruleset& game = joined ? *joined : game_of(job);
    const Verdict verdict = judge_throw(game, compile_judge(game), hands);
    return JsonObject{{"report", verdict_json(game, verdict)},
                      {"text", say_verdict(game, verdict, job.locale())}};
}

JsonValue diff_job(const Job& job) {
    Workspace other{.files = job.workspace.files};
    const std::string old_text = job.request.at("old").at("text");
    const Ruleset& before = game_of({other, job.request.at("old"), old_text});
    std::string text;
    write_difference_json(diff(before, game_of(job), {.strict = job.flag("strict")}),
                          [&](std::string_view piece) { text += piece; });
    return JsonValue::raw(std::move(text));
}

JsonValue check_job(const Job& job) {
    return findings_json({.diagnostics = job.loaded().diagnostics});
}

JsonValue fix_job(const Job& job) {
    const Fixed fixed = fix_ruleset(std::string(job.bytes), job.text("name"), job.files());
    return JsonObject{{"text", Decoder().convert(fixed.bytes, true).text},
                      {"fixed", fixed.faults.size()}};
}

JsonValue complete_job(const Job& job) {
    const auto choice_json = [](const editor::Choice& choice) {
        return JsonObject{{"label", choice.label}, {"text", choice.text}, {"help", choice.help}};
    };
    const auto [replaced, choices] = editor::complete(job.buffer(), job.request.at("offset"));
    return JsonObject{{"begin", replaced.begin},
                      {"end", replaced.end},
                      {"options", json_array(choices, choice_json)}};
}

JsonValue hover_job(const Job& job) {
    const auto found = editor::hover(job.buffer(), job.request.at("offset"));
    return JsonObject{{"text", found ? found->markdown : ""}};
}

JsonValue view_job(const Job& job) {
    constexpr std::size_t most_instant_hands = 25;
    const Loaded& loaded = job.loaded();
    if (!is_showable(loaded)) {
        return nullptr;
    }
    const Ruleset& game = *loaded.game();
    const bool has_gaps = !fails_only_by(loaded, {Code::expectation_failed});
    const bool is_whole = has_gaps || job.flag("whole") || game.hands.size() <= most_instant_hands;
    std::optional<Solution> solution;
    web::RulesView view{.ruleset = game, .locale = job.locale()};
    std::optional<editor::Buffer> before;
    if (const auto text = job.if_given<std::string>("before")) {
        before = editor::open_buffer(*text, job.text("name"), job.workspace.files);
        view.before = is_showable(before->loaded) ? before->loaded.game() : nullptr;
    }
    if (is_whole && !has_gaps) {
        solution = solve_game(game);
        view.solution = &solution;
        view.judge = render_judge(game, compile_judge(game));
    }
    return JsonObject{{"markup", web::rules_view(view).markup},
                      {"is_draft", !loaded.ruleset},
                      {"is_whole", is_whole},
                      {"languages", languages_of(game)}};
}

JsonValue look_up_job(const Job& job) {
    const web::Pick pick{job.text("first"), job.text("second")};
    return JsonObject{
        {"markup", web::look_up(game_of(job, Drafts::taken), job.locale(), pick).markup}};
}

JsonValue question_job(const Job& job) {
    const auto question = job.request.at("question").get<web::Question>();
    return JsonObject{
        {"markup", web::answer(game_of(job, Drafts::taken), job.locale(), question).markup}};
}

JsonValue seats_job(const Job& job) {
    const Ruleset& game = game_of(job);
    const Locale locale = job.locale();
    const auto hand_json = [&](HandId hand) {
        return JsonObject{{"name", game.hands[hand].name},
                          {"label", hand_label(game, hand, locale)}};
    };
    const auto seat_json = [&](Seat seat) {
        return JsonObject{{"side", side_label(game, seat, locale)},
                          {"hands", json_array(game.seats().hands_of(seat), hand_json)}};
    };
    return JsonObject{{"takes_groups", !why_only_two_play(game)},
                      {"seats", json_array(both_seats, seat_json)}};
}

JsonValue judge_job(const Job& job) {
    const std::vector<std::string> operands = job.request.at("hands");
    const Players players = players_of(game_of(job), operands);
    const std::optional<Ruleset> joined = with_hands_of(game_of(job), players);
    const Ruleset& game = joined ? *joined : game_of(job);
    const Verdict verdict = judge_throw(game, compile_judge(game), players);
    return JsonObject{{"verdict", say_verdict(game, verdict, job.locale())},
                      {"why", render_why(game, verdict, job.locale())}};
}

JsonValue balance_job(const Job& job) {
    const auto given = [&](const char* key) {
        const std::string value = job.request.value(key, "");
        return value.empty() ? std::nullopt : std::optional(value);
    };
    const Goal goal = job.text("goal") == "balanced" ? Goal::balanced : Goal::all_played;
    const Balanced balanced =
        balance(job.bytes, job.text("name"),
                {.goal = goal,
                 .no_draws = job.flag("no_draws"),
                 .seed = job.request.value("seed", std::uint64_t{0}),
                 .chart = read_chart_options(given("levels"), given("least"),
                                             job.request.value("per_hand", false)),
                 .files = job.files()});
    if (const std::optional<Refusal>& refusal = balanced.refusal) {
        Message message = refusal->cause;
        for (const Note& note : refusal->notes) {
            message = message + fmt::format("\n{}: {}", describe(note.place), note.message);
        }
        throw Failure(Blame::input, message + "\n" + refusal->advice);
    }
    return JsonObject{{"text", balanced.text},
                      {"changes", describe_changes(balanced)},
                      {"summary", tell_outcome(balanced, goal, AnswerUse::printed)},
                      {"report", balance_json(balanced, false)}};
}

/// In a request's `options`, a switch is `true` or an empty text, and an option that is repeated is
/// a list.
std::vector<Option> options_of(const Job& job) {
    std::vector<Option> options;
    for (const auto& given : job.request.at("options").items()) {
        const nlohmann::json& value = given.value();
        for (const nlohmann::json& each :
             value.is_array() ? value : nlohmann::json::array({value})) {
            const std::string text = each.is_string() ? each.get<std::string>() : each.dump();
            if (each != false && !each.is_null()) {
                options.push_back({given.key(), each == true || text.empty()
                                                    ? std::nullopt
                                                    : std::optional(text)});
            }
        }
    }
    return options;
}

Message joined_lines(const std::vector<Message>& lines) {
    Message joined;
    for (const Message& line : lines) {
        joined = joined + (joined.parts.empty() ? "" : "\n") + line;
    }
    return joined;
}

JsonValue estimate_job(const Job& job) {
    const estimate::Options options = estimate::parse_options(options_of(job));
    const estimate::Estimate found =
        estimate_from(tally_bytes(job.text("name"), job.bytes, options), options);
    const bool has_chart = found.contenders().size() > 1;
    return JsonObject{{"report", estimate_json(found)},
                      {"text", estimate_text(found)},
                      {"svg", estimate_svg(found)},
                      {"yaml", has_chart ? estimated_chart(found) : JsonValue()},
                      {"account", message_json(joined_lines(found.results.account))}};
}

JsonValue import_job(const Job& job) {
    ImportRequest request{.name = job.text("name"), .bytes = std::string(job.bytes)};
    for (const Option& option : options_of(job)) {
        set_option(request.options, option);
    }
    const importer::Imported imported = import_file(request);
    const Message account = joined_lines(imported.account);
    if (imported.yaml.empty()) {
        throw Failure(Blame::input, account + "\n" + render_diagnostics(imported.diagnostics),
                      imported.offers);
    }
    return JsonObject{{"text", imported.yaml},
                      {"account", message_json(account)},
                      {"has_errors", has_errors(imported.diagnostics)},
                      {"offers", json_array(imported.offers, offer_json)}};
}

JsonValue show_job(const Job& job) {
    ShowRequest request{.format = job.text("format"), .language = job.text("language")};
    if (job.request.contains("hand")) {
        request.hand = job.text("hand");
    }
    return JsonObject{{"text", show(game_of(job, Drafts::taken), request)}};
}

JsonValue analyze_job(const Job& job) {
    const Ruleset& filed = game_of(job, Drafts::taken);
    const std::optional<Ruleset> paired =
        job.if_given<bool>("pairs") == true ? std::optional(paired_game(filed)) : std::nullopt;
    const Ruleset& game = paired ? *paired : filed;
    const AnalyzeRequest request{.players = job.if_given<std::size_t>("players"),
                                 .cycles = job.if_given<std::size_t>("cycles"),
                                 .cover = job.if_given<std::size_t>("cover"),
                                 .against = job.if_given<std::string>("against")};
    return JsonObject{{"text", report_json(game, analyze(game, request)).line()}};
}

JsonValue compile_job(const Job& job) {
    const Compiled compiled =
        compile_game(game_of(job), {.language = job.text("target"),
                                    .full = job.flag("full"),
                                    .name_space = job.if_given<std::string>("namespace")});
    return JsonObject{{"text", compiled.source}, {"name", compiled.file_name}};
}

}  // namespace

JsonValue run_job(Workspace& workspace, std::string_view request, std::string_view bytes) {
    static const std::map<std::string, JsonValue (*)(const Job&)> jobs{
        {"load", load_job},         {"find", find_job},         {"throw", throw_job},
        {"diff", diff_job},         {"list", list_job},         {"decode", decode_job},
        {"check", check_job},       {"complete", complete_job}, {"hover", hover_job},
        {"view", view_job},         {"look_up", look_up_job},   {"seats", seats_job},
        {"judge", judge_job},       {"balance", balance_job},   {"import", import_job},
        {"show", show_job},         {"analyze", analyze_job},   {"compile", compile_job},
        {"question", question_job}, {"fix", fix_job},           {"estimate", estimate_job}};
    try {
        const Job job{workspace, nlohmann::json::parse(without_lone_surrogates(request)), bytes};
        const auto found = jobs.find(job.text("job"));
        if (found == jobs.end()) {
            throw Failure(Blame::call, "there is no job " + backquoted(job.text("job")));
        }
        return JsonObject{{"answer", found->second(job)}};
    } catch (const std::bad_alloc&) {
        return nullptr;
    } catch (const Failure& failure) {
        return failure_json(failure);
    } catch (const std::exception& error) {
        return failure_json(Failure(Blame::call, error.what()));
    }
}

}  // namespace janken
