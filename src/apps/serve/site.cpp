#include "apps/serve/site.hpp"

#include <algorithm>

#include "apps/serve/assets.hpp"
#include "janken/judge/throw.hpp"
#include "janken/text/fold.hpp"
#include "tools/play/menu.hpp"
#include "tools/render/diagnostics/diagnostic_text.hpp"
#include "tools/render/html/game_page.hpp"
#include "tools/render/html/rules_page.hpp"
#include "tools/render/output/json.hpp"
#include "tools/render/text/verdict.hpp"

namespace janken::web {
namespace {

Response page_response(int status, std::string body) {
    return {.status = status, .type = "text/html", .body = std::move(body)};
}

Response json_error(const std::string& message) {
    return {.status = 400, .type = "application/json", .body = json_line({{"error", message}})};
}

Response answer_judge(const ServedGame& game, const Fields& query) {
    std::vector<HandId> thrown;
    for (const std::string& spelling : query.all("hand")) {
        const std::optional<HandId> hand = find_hand(game.ruleset.hands, spelling);
        if (!hand) {
            return json_error(not_a_hand(game.ruleset.hands, spelling));
        }
        thrown.push_back(*hand);
    }
    if (thrown.size() < 2) {
        return json_error("give two or more hands, as in /api/judge?hand=A&hand=B");
    }
    return {.type = "application/json",
            .body = verdict_json(game.ruleset, thrown, winners_of(game.judge, thrown))};
}

/// A field that is missing or no count reads as 0.
Scoreboard read_scoreboard(const Fields& form) {
    const auto count = [&](const std::string& name) {
        const std::int64_t number = whole_number(form.first(name)).value_or(0);
        return static_cast<std::uint64_t>(std::max<std::int64_t>(number, 0));
    };
    return {{count("wins"), count("losses"), count("draws")}, count("streak")};
}

void record(Scoreboard& board, Outcome outcome) {
    board.score.add(outcome);
    if (outcome != Outcome::draw) {
        board.streak = outcome == Outcome::win ? board.streak + 1 : 0;
    }
}

Response answer_round(const Visit& visit, ServedGame& game, const Fields& form) {
    Scene scene{.board = read_scoreboard(form)};
    const std::string typed = form.first("hand");
    // A number is a hand here only where the ruleset says so, as the form sends names.
    if (const auto hand = find_shown_hand(game.ruleset.hands, typed)) {
        scene.round = game.play(*hand);
        record(scene.board, scene.round->outcome);
    } else {
        scene.unknown = typed;
    }
    return page_response(scene.round ? 200 : 400, game_page(visit, scene));
}

/// An open page asks again and again, so an unchanged one costs no drawing.
Response answer_rules(const Visit& visit, const Snapshot& snapshot, const Request& request) {
    const auto* const equilibrium = snapshot.is_sound ? snapshot.game->equilibrium() : nullptr;
    const std::string tag = fmt::format("\"{}-{}-{}\"", snapshot.id, code_of(visit.language),
                                        equilibrium == nullptr ? "open" : "solved");
    Response response = page_response(304, "");
    if (request.if_none_match != tag) {
        const std::string report = snapshot.failure ? "error: " + *snapshot.failure
                                                    : render_diagnostics(snapshot.diagnostics);
        response =
            page_response(200, rules_page(visit, report, snapshot.game->judge, equilibrium, tag));
    }
    response.headers["ETag"] = tag;
    return response;
}

Language language_for(const Request& request, const Launch& launch) {
    if (!launch.browser_picks_language) {
        return launch.language;
    }
    return preferred_language(request.accept_language).value_or(launch.language);
}

}  // namespace

Response respond(const Request& request, Watcher& watcher, const Launch& launch) {
    const std::string_view target = request.target;
    const std::string_view path = target.substr(0, target.find('?'));
    const Fields query(target.substr(std::min(target.size(), path.size() + 1)));

    std::optional<Response> asset = find_asset(path);
    if (!asset && path != "/" && path != "/rules" && path != "/api/judge") {
        return {.status = 404, .body = "Not found. The pages are / and /rules.\n"};
    }
    const bool plays = request.method == "POST" && path == "/";
    if (!plays && request.method != "GET" && request.method != "HEAD") {
        return {.status = 405,
                .body = "Method not allowed.\n",
                .headers = {{"Allow", path == "/" ? "GET, HEAD, POST" : "GET, HEAD"}}};
    }
    if (asset) {
        return std::move(*asset);
    }

    const std::shared_ptr<const Snapshot> snapshot = watcher.latest();
    if (path == "/api/judge") {
        return answer_judge(*snapshot->game, query);
    }
    const std::optional<Language> asked = find_language(query.first("lang"));
    const Visit visit{.ruleset = snapshot->game->ruleset,
                      .version = snapshot->id,
                      .is_stale = !snapshot->is_sound,
                      .language = asked.value_or(language_for(request, launch)),
                      .keeps_language = asked.has_value()};
    if (path == "/rules") {
        return answer_rules(visit, *snapshot, request);
    }
    return plays ? answer_round(visit, *snapshot->game, Fields(request.body))
                 : page_response(200, game_page(visit, {}));
}

}  // namespace janken::web
