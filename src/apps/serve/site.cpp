#include "apps/serve/site.hpp"

#include "api/judge.hpp"
#include "apps/serve/assets.hpp"
#include "apps/serve/game_page.hpp"
#include "apps/serve/rules_page.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/ranges.hpp"
#include "render/json/json.hpp"
#include "render/text/judge_text.hpp"
#include "tools/play/menu.hpp"

namespace janken::web {
namespace {

/// A request with all that any route wants to know of it.
struct Asked {
    const Request& request;
    Fields query;
    const Snapshot& snapshot;
    std::string cookie_stem;
    Language language = Language::english;
    bool names_language = false;

    std::string cookie(std::string_view kind) const {
        const auto found = request.cookies.find(cookie_stem + std::string(kind));
        return found == request.cookies.end() ? "" : found->second;
    }

    Visit visit(const Ruleset& ruleset, std::string_view state) const {
        return {ruleset, fmt::format(R"("{}-{}-{}")", snapshot.id, code_of(language), state),
                language, names_language};
    }
};

Response page_response(int status, std::string body) {
    return {.status = status, .type = "text/html", .body = std::move(body)};
}

Response answer_judge(const Asked& asked) {
    ServedGame& game = *asked.snapshot.game;
    Response response{.type = "application/json"};
    JsonObject answer;
    try {
        const std::vector<std::string> hands = asked.query.all("hand");
        if (hands.size() < 2) {
            throw Failure(Blame::call, "give two or more hands, as in /api/judge?hand=A&hand=B");
        }
        answer = verdict_json(game.ruleset, judge_throw(game.ruleset, game.judge(), hands));
    } catch (const Failure& failure) {
        response.status = 400;
        answer = JsonObject{{"error", failure.what()}};
    }
    if (!asked.snapshot.is_sound) {
        answer.add("stale", true);
    }
    response.body = answer.line();
    return response;
}

/// Plays, restarts or undoes as the form asks, and gives the HTTP status.
int act(Scene& scene, ServedGame& game, const Fields& form) {
    Standing& standing = scene.standing;
    const std::uint64_t turn = form.first("turn").empty() ? standing.turn : count_in(form, "turn");
    const std::string action = form.first("action");
    const std::string rules = digest_in(form, "rules");
    const std::string typed = form.first("hand");
    // A number is a hand here only where the ruleset says so, as the form sends names.
    const std::optional<HandId> hand = find_shown_hand(game.ruleset.hands, typed);
    if (turn < standing.turn) {
        scene.is_spent = true;
        return 409;
    }
    if (action == "restart" || action == "undo") {
        // There is a score either on the board or cleared from it, never both.
        if ((action == "restart" ? standing.board : standing.cleared).score.rounds() > 0) {
            standing = {.board = standing.cleared, .cleared = standing.board};
        }
    } else if (!rules.empty() && rules != game.digest) {
        scene.seen = rules;
        scene.is_refused = true;
        return 409;
    } else if (hand && game.ruleset.matchups.may_play(game.seat, *hand)) {
        standing.add(game.play(*hand));
    } else {
        scene.unknown = typed;
        return 400;
    }
    standing.turn = turn + 1;
    standing.digest = scene.seen = game.digest;
    return 200;
}

/// The tag follows the standing too, so an open page always comes to show what the cookie holds.
Response answer_game(const Asked& asked) {
    ServedGame& game = *asked.snapshot.game;
    const Request& request = asked.request;
    Scene scene{game, !asked.snapshot.is_sound, read_standing(asked.cookie("score"), game)};
    for (const std::string& known :
         {game.digest, scene.standing.digest, digest_in(asked.query, "seen")}) {
        scene.seen = known.empty() ? scene.seen : known;
    }
    const Fields form(request.body);
    const bool acts = request.method == "POST";
    Response response = page_response(acts ? act(scene, game, form) : 200, "");
    const std::string standing = cookie_of(scene.standing);
    const Visit visit =
        asked.visit(game.ruleset, std::to_string(std::hash<std::string>{}(standing)));
    if (!acts && request.if_none_match == visit.tag) {
        return page_response(304, "");
    }
    response.headers["Cache-Control"] = "no-store";
    if (!acts && request.cookies.empty()) {
        response.cookies[std::string(cookie_prefix) + "keeps-cookies"] = "1";
    }
    if (acts && response.status == 200) {
        response.cookies[asked.cookie_stem + "score"] = standing;
        // A browser that keeps cookies is redirected, so that a reload posts nothing.
        if (!request.cookies.empty() && !form.first("redirect").empty()) {
            response.status = 303;
            response.headers["Location"] = visit.link("/");
            return response;
        }
    }
    response.body = game_page(visit, scene);
    return response;
}

ServedGame& game_in_view(const Snapshot& snapshot) {
    return snapshot.draft ? *snapshot.draft : *snapshot.game;
}

Pick pick_of(const Fields& query) {
    return {query.first("first"), query.first("second")};
}

/// An open page polls, so an unchanged one is answered with 304 and not drawn.
Response answer_rules(const Asked& asked) {
    const Snapshot& snapshot = asked.snapshot;
    ServedGame& game = game_in_view(snapshot);
    const bool has_gaps =
        snapshot.draft && ranges::any_of(snapshot.diagnostics, [](const Diagnostic& one) {
            return one.code == Code::gap;
        });
    const auto* const solution = has_gaps ? nullptr : game.solution();
    const Visit visit = asked.visit(game.ruleset, solution == nullptr ? "open" : "solved");
    Response response = page_response(304, "");
    if (asked.request.if_none_match != visit.tag) {
        const RulesView view{game.ruleset,
                             asked.language,
                             solution,
                             has_gaps ? "" : render_judge(game.ruleset, game.judge()),
                             pick_of(asked.query),
                             asked.query.firsts()};
        response = page_response(
            200, rules_page(visit, snapshot, view, !asked.query.first("follow").empty()));
    }
    response.headers["ETag"] = visit.tag;
    return response;
}

Response answer_look_up(const Asked& asked) {
    const Ruleset& ruleset = game_in_view(asked.snapshot).ruleset;
    return page_response(200, look_up(ruleset, asked.language, pick_of(asked.query)).markup);
}

Response answer_question(const Asked& asked) {
    const Ruleset& ruleset = game_in_view(asked.snapshot).ruleset;
    return page_response(200, answer(ruleset, asked.language, asked.query.firsts()).markup);
}

Language language_for(const Asked& asked, const Launch& launch) {
    for (const std::string& chosen : {asked.query.first("lang"), asked.cookie("language")}) {
        if (const std::optional<Language> language = find_language(chosen)) {
            return *language;
        }
    }
    return launch.browser_picks_language
               ? preferred_language(asked.request.accept_language).value_or(launch.language)
               : launch.language;
}

/// Servers on one machine share their cookies, so each game, as it was started, names its own.
std::string cookie_stem_of(const Request& request, const Launch& launch, const Watcher& watcher) {
    const std::string game = fmt::format(
        "{} {} {} {}", request.host, launch.side.value_or(""),
        launch.browser_picks_language ? "" : code_of(launch.language), watcher.identity());
    return fmt::format("{}{:x}-", cookie_prefix, std::hash<std::string>{}(game));
}

}  // namespace

Response respond(const Request& request, Watcher& watcher, const Launch& launch) {
    static const std::map<std::string_view, Response (*)(const Asked&)> routes{
        {"/", answer_game},
        {"/rules", answer_rules},
        {"/rules/look-up", answer_look_up},
        {"/rules/answer", answer_question},
        {"/api/judge", answer_judge}};

    std::string_view query = request.target;
    const std::string_view path = take_until(query, '?');
    std::optional<Response> asset = find_asset(path);
    if (!asset && !routes.contains(path)) {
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
    Asked asked{request, Fields(query), *snapshot, cookie_stem_of(request, launch, watcher)};
    asked.language = language_for(asked, launch);
    asked.names_language = find_language(asked.query.first("lang")).has_value();
    Response response = routes.at(path)(asked);
    // Only a visit to a page chooses the language, and not what its script goes on to ask.
    if (asked.names_language && !plays && request.if_none_match.empty() &&
        (path == "/" || path == "/rules")) {
        response.cookies[asked.cookie_stem + "language"] = code_of(asked.language);
    }
    return response;
}

}  // namespace janken::web
