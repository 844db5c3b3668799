#include "apps/serve/site.hpp"

#include <algorithm>

#include "apps/serve/assets.hpp"
#include "apps/serve/game_page.hpp"
#include "apps/serve/rules_page.hpp"
#include "janken/judge/throw.hpp"
#include "janken/text/quote.hpp"
#include "tools/render/text/verdict.hpp"

namespace janken::web {
namespace {

Response page_response(int status, std::string body) {
    return {.status = status, .type = "text/html", .body = std::move(body)};
}

Response json_error(const std::string& message) {
    return {.status = 400,
            .type = "application/json",
            .body = "{\"error\": " + double_quoted(message) + "}\n"};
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

Response answer_round(const Visit& visit, const Fields& form) {
    ServedGame& game = *visit.snapshot.game;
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
Response answer_rules(const Visit& visit, const Request& request) {
    const auto* const equilibrium =
        visit.snapshot.is_sound ? visit.snapshot.game->equilibrium() : nullptr;
    const std::string tag = fmt::format("\"{}-{}-{}\"", visit.snapshot.id, code_of(visit.language),
                                        equilibrium == nullptr ? "open" : "solved");
    Response response = request.if_none_match == tag
                            ? page_response(304, "")
                            : page_response(200, rules_page(visit, equilibrium, tag));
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
    const Visit visit{.snapshot = *snapshot,
                      .language = asked.value_or(language_for(request, launch)),
                      .keeps_language = asked.has_value()};
    if (path == "/rules") {
        return answer_rules(visit, request);
    }
    return plays ? answer_round(visit, Fields(request.body))
                 : page_response(200, game_page(visit, {}));
}

}  // namespace janken::web
