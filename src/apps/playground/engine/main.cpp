// What the page can ask of janken. page/jobs.ts has the types of the requests and the answers.
#include <map>

#include <fmt/format.h>

#include "api/analyze.hpp"
#include "api/balance.hpp"
#include "api/compile.hpp"
#include "api/import.hpp"
#include "api/judge.hpp"
#include "api/list.hpp"
#include "api/show.hpp"
#include "codegen/code.hpp"
#include "janken/load/builtins.hpp"
#include "janken/text/encoding.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "render/diagnostics/diagnostic_text.hpp"
#include "render/diagnostics/findings.hpp"
#include "render/html/rules_view.hpp"
#include "render/json/report_json.hpp"
#include "render/text/balance_text.hpp"
#include "render/text/judge_text.hpp"
#include "render/text/verdict.hpp"
#include "tools/editor/completion.hpp"
#include "tools/editor/hover.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken {
namespace {

struct Order {
    Json request;
    std::string name;
    std::string_view bytes;

    std::string word(const char* key) const { return request.at(key); }
    Locale locale() const { return Locale(word("language")); }
};

Files playground_files() {
    Files files = no_files("");
    files.read = [](const std::filesystem::path& path) -> std::string {
        throw cannot_read(path.string(), "the playground has no other files");
    };
    return files;
}

/// Most orders are about the same text as the last one.
const editor::Buffer& buffer_of(const Order& order) {
    static std::optional<editor::Buffer> buffer;
    if (!buffer || buffer->source().name != order.name || buffer->source().text != order.bytes) {
        buffer.reset();
        buffer = editor::open_buffer(order.bytes, order.name, playground_files());
    }
    return *buffer;
}

enum class Drafts { refused, taken };

const Ruleset& game_of(const Order& order, Drafts drafts = Drafts::refused) {
    const Loaded& loaded = buffer_of(order).loaded;
    if (!loaded.ruleset && (drafts == Drafts::refused || !is_showable(loaded))) {
        throw Failure(Blame::input, "The ruleset has errors. Fix those first.");
    }
    return *loaded.game();
}

Json offers_job(const Order& /*order*/) {
    Json offers{{"targets", target_names()}};
    for (const auto& [name, ruleset] : list_builtins()) {
        offers["builtins"].push_back(
            {{"name", name}, {"description", ruleset.description}, {"text", ruleset.source->text}});
    }
    return offers;
}

Json decode_job(const Order& order) {
    const Decoded decoded = decode(order.bytes);
    if (decoded.fault) {
        throw Failure(Blame::input,
                      fmt::format("Line {} cannot be read: {}. Open the file in its own program, "
                                  "and paste from there.",
                                  ranges::count(decoded.text, '\n') + 1, *decoded.fault));
    }
    return {{"text", decoded.text}};
}

Json check_job(const Order& order) {
    return Json::parse(findings_as_json({.diagnostics = buffer_of(order).loaded.diagnostics}));
}

Json complete_job(const Order& order) {
    const auto [replaced, choices] = editor::complete(buffer_of(order), order.request.at("offset"));
    Json answer{{"begin", replaced.begin}, {"end", replaced.end}, {"options", Json::array()}};
    for (const editor::Choice& choice : choices) {
        answer["options"].push_back(
            {{"label", choice.label}, {"text", choice.text}, {"help", choice.help}});
    }
    return answer;
}

Json hover_job(const Order& order) {
    const auto found = editor::hover(buffer_of(order), order.request.at("offset"));
    return {{"text", found ? found->markdown : ""}};
}

Json view_job(const Order& order) {
    constexpr std::size_t most_instant_hands = 25;
    const Loaded& loaded = buffer_of(order).loaded;
    if (!is_showable(loaded)) {
        return nullptr;
    }
    const Ruleset& game = *loaded.game();
    const bool has_gaps = !fails_only_by(loaded, {Code::expectation_failed});
    const bool is_whole =
        has_gaps || order.request.at("whole") == true || game.hands.size() <= most_instant_hands;
    std::optional<Solution> solution;
    web::RulesView view{.ruleset = game, .locale = order.locale()};
    if (is_whole && !has_gaps) {
        solution = solve_game(game);
        view.solution = &solution;
        view.judge = render_judge(game, compile_judge(game));
    }
    return {{"markup", web::rules_view(view).markup},
            {"is_draft", !loaded.ruleset},
            {"is_whole", is_whole},
            {"languages", languages_of(game)}};
}

Json look_up_job(const Order& order) {
    const web::Pick pick{order.word("first"), order.word("second")};
    return {{"markup", web::look_up(game_of(order, Drafts::taken), order.locale(), pick).markup}};
}

Json seats_job(const Order& order) {
    const Ruleset& game = game_of(order);
    const Locale locale = order.locale();
    Json answer{{"takes_groups", !why_only_two_play(game)}};
    for (const Seat seat : both_seats) {
        Json hands;
        for (const HandId hand : game.matchups.hands_of(seat)) {
            hands.push_back(
                {{"name", game.hands[hand].name}, {"label", hand_label(game, hand, locale)}});
        }
        answer["seats"].push_back(
            {{"side", game.sides.empty() ? "" : side_label(game, seat, locale)}, {"hands", hands}});
    }
    return answer;
}

Json judge_job(const Order& order) {
    const Ruleset& game = game_of(order);
    const std::vector<std::string> hands = order.request.at("hands");
    const Verdict verdict = judge_throw(game, compile_judge(game), hands);
    return {{"verdict", render_verdict(game, verdict, order.locale())},
            {"why", render_why(game, verdict, order.locale())}};
}

Json balance_job(const Order& order) {
    const Balanced balanced =
        balance(order.bytes, order.name,
                {.goal = order.word("goal") == "balanced" ? Goal::balanced : Goal::all_played,
                 .no_draws = order.request.at("no_draws"),
                 .files = playground_files()});
    if (const std::optional<Refusal>& refusal = balanced.refusal) {
        std::vector<std::string> lines{refusal->message};
        for (const Note& note : refusal->notes) {
            lines.push_back(describe(note.place) + ": " + note.message);
        }
        lines.push_back(refusal->help);
        throw Failure(Blame::input, join(lines, "\n"));
    }
    Json answer{{"text", balanced.text}, {"changes", Json::array()}};
    for (const Change& change : balanced.changes) {
        answer["changes"].push_back(describe_change(change));
    }
    return answer;
}

Json import_job(const Order& order) {
    const Json& options = order.request.at("options");
    const auto given = [&](const char* option) {
        return options.contains(option) ? std::optional<std::string>(options.at(option))
                                        : std::nullopt;
    };
    ImportRequest request{.name = order.name, .bytes = std::string(order.bytes)};
    request.words = given("--words");
    request.blank = given("--blank");
    request.even = given("--even");
    request.sides = given("--sides");
    request.columns = given("--columns");
    request.keys = given("--keys");
    request.beats = given("--beats");
    request.larger_wins = options.contains("--larger-wins");
    request.chart = options.contains("--chart");
    request.reverse = options.contains("--reverse");
    importer::Imported imported = import_file(request);
    for (const std::string& warning : imported.warnings) {
        imported.account.push_back("warning: " + warning);
    }
    if (imported.yaml.empty()) {
        imported.account.push_back(render_diagnostics(imported.diagnostics));
        throw Failure(Blame::input, join(imported.account, "\n"));
    }
    return {{"text", imported.yaml}, {"account", imported.account}};
}

Json show_job(const Order& order) {
    return {{"text", show(game_of(order, Drafts::taken),
                          {.format = order.word("format"), .language = order.word("language")})}};
}

Json analyze_job(const Order& order) {
    const Loaded& loaded = buffer_of(order).loaded;
    const Ruleset& game = game_of(
        order, fails_only_by(loaded, {Code::expectation_failed}) ? Drafts::taken : Drafts::refused);
    return {{"text", json_line(report_json(game, analyze(game, {})))}};
}

Json compile_job(const Order& order) {
    const Compiled compiled = compile_game(
        game_of(order), {.language = order.word("target"), .full = order.request.at("full")});
    return {{"text", compiled.source.value()}, {"name", compiled.file_name}};
}

Json reply_to(const char* request, std::string_view bytes) {
    const std::map<std::string, Json (*)(const Order&)> jobs{
        {"offers", offers_job},     {"decode", decode_job},  {"check", check_job},
        {"complete", complete_job}, {"hover", hover_job},    {"view", view_job},
        {"look_up", look_up_job},   {"seats", seats_job},    {"judge", judge_job},
        {"balance", balance_job},   {"import", import_job},  {"show", show_job},
        {"analyze", analyze_job},   {"compile", compile_job}};
    try {
        Order order{.request = Json::parse(request), .bytes = bytes};
        order.name = order.word("name");
        return {{"answer", jobs.at(order.word("job"))(order)}};
    } catch (const std::bad_alloc&) {
        return nullptr;
    } catch (const std::exception& error) {
        return {{"error", error.what()}};
    }
}

}  // namespace
}  // namespace janken

/// The reply is JSON, and lasts until the next call.
extern "C" const char* answer(const char* request, const char* bytes, std::size_t size) {
    static std::string reply;
    reply = janken::json_line(janken::reply_to(request, {bytes, size}));
    return reply.c_str();
}
