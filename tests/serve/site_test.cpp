#include "apps/serve/site.hpp"

#include <arpa/inet.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <atomic>
#include <set>
#include <thread>

#include "apps/serve/http/server.hpp"
#include "support/files.hpp"
#include "support/games.hpp"
#include "support/random_games.hpp"
#include "support/run.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken::web {
namespace {

using test::TempFolder;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// With this seed the computer's first three of three hands are the second, first and third.
constexpr std::uint64_t known_seed = 5489;

constexpr std::string_view abc = "rules: [cycle: [a, b, c]]";
constexpr std::string_view cba = "rules: [cycle: [c, b, a]]";
constexpr std::string_view a_wins = "{\"hands\": [\"a\", \"b\"], \"winners\": [1]}\n";
constexpr std::string_view b_won_before =
    "{\"hands\": [\"a\", \"b\"], \"winners\": [2], \"stale\": true}\n";
constexpr std::string_view b_wins = "{\"hands\": [\"a\", \"b\"], \"winners\": [2]}\n";

struct Site {
    explicit Site(const std::string& ruleset, const std::string& input = "",
                  const ReadFile& read_file = read_from_disk)
        : Site(Launch{.ruleset = ruleset, .seed = known_seed}, input, read_file) {}

    Site(Launch given, const std::string& input, const ReadFile& read_file,
         const Progress& progress = no_progress)
        : launch(std::move(given)), watcher(launch, input, read_file, progress) {}

    Response ask(const Request& request) { return respond(request, watcher, launch); }
    Response get(const std::string& target) { return ask({.target = target}); }
    Response post(const std::string& form) { return ask({"POST", "/", form}); }
    std::string a_against_b() { return get("/api/judge?hand=a&hand=b").body; }

    Launch launch;
    Watcher watcher;
};

/// Keeps cookies and follows redirects.
struct Visitor {
    Site& site;
    std::map<std::string, std::string> cookies;

    Response ask(Request request) {
        request.cookies = cookies;
        const Response response = site.ask(request);
        for (const auto& [name, value] : response.cookies) {
            cookies[name] = value;
        }
        return response.status == 303 ? get(response.headers.at("Location")) : response;
    }

    Response get(const std::string& target) { return ask({.target = target}); }
    Response post(const std::string& form) { return ask({"POST", "/", form}); }
};

/// The text after the first `opening`, up to the next tag or quote.
std::string text_after(const std::string& page, std::string_view opening) {
    const std::size_t begin = page.find(opening) + opening.size();
    return page.substr(begin, page.find_first_of("<\"", begin) - begin);
}

/// "wins draws losses".
std::string score_on(const Response& response) {
    return fmt::format("{} {} {}", text_after(response.body, R"(id="wins">)"),
                       text_after(response.body, R"(id="draws">)"),
                       text_after(response.body, R"(id="losses">)"));
}

std::string percent_encoded(std::string_view text) {
    std::string encoded;
    for (const char byte : text) {
        encoded += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
    }
    return encoded;
}

/// The whole answer to a GET.
std::string fetch(const Server& server, std::string_view target) {
    const std::string url = server.url();
    const auto port = static_cast<std::uint16_t>(std::stoi(url.substr(url.rfind(':') + 1)));
    const sockaddr_in address{
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    const int client = socket(AF_INET, SOCK_STREAM, 0);
    EXPECT_EQ(connect(client, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
    const std::string request = fmt::format("GET {} HTTP/1.1\r\nHost: localhost\r\n\r\n", target);
    EXPECT_EQ(send(client, request.data(), request.size(), MSG_NOSIGNAL), std::ssize(request));
    std::string answer;
    std::array<char, 4096> block{};
    for (ssize_t size = 0; (size = recv(client, block.data(), block.size(), 0)) > 0;) {
        answer.append(block.data(), static_cast<std::size_t>(size));
    }
    close(client);
    return answer;
}

TEST(GamePage, PlaysARoundAndKeepsTheScoreOnlyInItsCookie) {
    Site site("janken");
    Visitor visitor{site};
    const Response won = visitor.post("hand=0&wins=4&losses=2");
    EXPECT_EQ(won.status, 200);
    EXPECT_EQ(score_on(won), "1 0 0");
    EXPECT_THAT(won.body,
                AllOf(HasSubstr(R"(id="you">rock<)"), HasSubstr(R"(id="computer">scissors<)"),
                      HasSubstr(">You win<"), HasSubstr(">rock beats scissors<")));
    visitor.cookies.begin()->second = "wins=3&draws=-1&losses=%22%3E&streak=1&turn=x";
    const Response again = visitor.post("hand=paper");
    EXPECT_EQ(score_on(again), "4 0 0");
    EXPECT_THAT(again.body, HasSubstr("2 in a row!"));
}

TEST(GamePage, ADrawEndsAStreak) {
    Site site("janken");
    Visitor visitor{site};
    EXPECT_EQ(score_on(visitor.post("hand=rock")), "1 0 0");
    EXPECT_EQ(score_on(visitor.post("hand=rock")), "1 1 0");
    const Response third = visitor.post("hand=scissors");
    EXPECT_EQ(score_on(third), "2 1 0");
    EXPECT_THAT(third.body, Not(HasSubstr("in a row")));
}

/// The hidden fields of the page's form, as a browser would send them.
std::string form_on(const Response& response) {
    return "redirect=1&turn=" + text_after(response.body, R"(name="turn" value=")");
}

int rounds_on(const Response& response) {
    return std::stoi(text_after(response.body, R"(id="wins">)")) +
           std::stoi(text_after(response.body, R"(id="draws">)")) +
           std::stoi(text_after(response.body, R"(id="losses">)"));
}

// A form is taken from any page that the visitor has had, as Back, a reload or a second tab does.
// Its answer may be lost before the cookie or after it, and the server may start again.
TEST(GamePage, CountsEachFormAtMostOnceOnARandomWalk) {
    std::mt19937 random(28);
    std::optional<Site> site(std::in_place, "janken");
    Visitor visitor{*site};
    std::vector<std::string> forms{form_on(visitor.get("/"))};
    std::set<std::string> used;
    int rounds = 0;
    int cleared = 0;
    for (int step = 0; step < 600; ++step) {
        if (random() % 50 == 0) {
            site.emplace("janken");
        }
        const std::string form = random() % 3 == 0 ? forms[random() % forms.size()] : forms.back();
        const std::size_t move = random() % 12;
        const std::string sent =
            form + std::array{"&action=restart", "&action=undo", "&hand=rock"}.at(
                       std::min<std::size_t>(move, 2));
        if (random() % 6 == 0) {
            Visitor{*site, visitor.cookies}.post(sent);
            continue;
        }
        const Response response = visitor.post(sent);
        const bool is_new = used.insert(form).second;
        if (is_new && move >= 2) {
            ++rounds;
            cleared = 0;
        } else if (is_new && (move == 0 ? rounds : cleared) > 0) {
            std::swap(rounds, cleared);
        }
        ASSERT_EQ(rounds_on(response), rounds) << step;
        ASSERT_EQ(response.body.find("nothing changed") == std::string::npos, is_new) << step;
        if (random() % 6 != 0) {
            forms.push_back(form_on(response));
        }
    }
    EXPECT_GT(used.size(), 200);
}

TEST(GamePage, AnotherGameOfTheSameNameHasItsOwnScore) {
    Site site("-", std::string(abc));
    Visitor visitor{site};
    visitor.post("hand=a");
    Site other("-", std::string(cba));
    EXPECT_EQ(rounds_on(Visitor{other, visitor.cookies}.get("/")), 0);
}

TEST(GamePage, OnlyStartingAgainClearsTheScoreAndThatCanBeUndone) {
    Site site("janken");
    Visitor visitor{site};
    visitor.post("hand=rock");
    EXPECT_THAT(visitor.get("/?lang=ja").body, HasSubstr(R"(id="you">グー<)"));
    EXPECT_THAT(visitor.get("/rules").body, HasSubstr(R"(<html lang="ja">)"));
    EXPECT_EQ(score_on(visitor.get("/")), "1 0 0");
    EXPECT_EQ(score_on(visitor.post("action=restart")), "0 0 0");
    EXPECT_EQ(score_on(visitor.post("action=restart")), "0 0 0");
    EXPECT_EQ(score_on(visitor.post("action=undo")), "1 0 0");
    Site other("lizard-spock");
    EXPECT_EQ(score_on(Visitor{other, visitor.cookies}.get("/")), "0 0 0");
}

TEST(GamePage, AThrowUnderOtherRulesDoesNotCount) {
    const TempFolder folder;
    Site site(folder.write("game.yaml", abc));
    const std::string form = "hand=a&rules=" + text_after(site.get("/").body, R"("rules" value=")");
    folder.write("game.yaml", fmt::format("# Only a comment is new.\n{}", abc));
    EXPECT_EQ(site.post(form).status, 200);
    for (const std::string_view edit : {"overrides: [beats: {b: a}]", "points: {win: 2}"}) {
        folder.write("game.yaml", fmt::format("{}\n{}", abc, edit));
        const Response refused = site.post(form);
        EXPECT_EQ(refused.status, 409);
        EXPECT_EQ(score_on(refused), "0 0 0");
        EXPECT_THAT(refused.body, HasSubstr("The rules have changed."));
    }
}

TEST(GamePage, AgreesWithRandomGamesOnEitherSide) {
    std::mt19937 random(16);
    for (int number = 0; number < 40; ++number) {
        const test::RandomGame game = test::random_game(random);
        SCOPED_TRACE(game.yaml);
        const std::size_t own = game.sides.empty() ? 0 : random() % 2;
        Site site({.ruleset = "-",
                   .side = game.sides.empty() ? std::nullopt : std::optional(game.sides[own])},
                  game.yaml, read_from_disk);
        Visitor visitor{site};
        std::array<PointTotal, 2> totals;
        for (const HandId hand : game.hands.at(own)) {
            const std::string page = visitor.post("hand=" + game.names[index(hand)]).body;
            const auto opposed =
                static_cast<std::size_t>(std::find(game.names.begin(), game.names.end(),
                                                   text_after(page, R"(id="computer">)")) -
                                         game.names.begin());
            const Cell cell = (own == 0 ? game.cells[index(hand)].at(opposed)
                                        : game.cells.at(opposed)[index(hand)])
                                  .value();
            EXPECT_EQ(text_after(page, R"(id="round" class=")"),
                      result_word(own == 0 ? cell.result : reversed(cell.result)));
            totals[0].add(cell.points.at(own));
            totals[1].add(cell.points.at(1 - own));
            EXPECT_EQ(page.find(fmt::format(R"(id="points">{} : {}<)", to_string(totals[0]),
                                            to_string(totals[1]))) != std::string::npos,
                      game.scoring != Scoring::plain);
        }
    }
}

TEST(GamePage, OffersAndTakesOnlyTheHandsOfItsSide) {
    Site site(Launch{.ruleset = "e-card", .side = "slave"}, "", read_from_disk);
    EXPECT_THAT(site.get("/").body,
                AllOf(HasSubstr("You (slave)"), HasSubstr("beats emperor for 5"),
                      Not(HasSubstr(R"(value="emperor")"))));
    const Response refused = site.post("hand=emperor");
    EXPECT_EQ(refused.status, 400);
    EXPECT_THAT(refused.body, HasSubstr("`emperor` is not a hand of the side "));
}

TEST(GamePage, AnUnknownHandIsAQuestionMarkAndCountsForNothing) {
    Site site("emperor-slave");
    Visitor visitor{site};
    visitor.post("hand=rock");
    for (const std::string form : {"hand=4", "hand=", "", "hand=%FF%"}) {
        const Response response = visitor.ask({"POST", "/?lang=ja", form});
        EXPECT_EQ(rounds_on(response), 1);
        EXPECT_EQ(response.status, 400);
        EXPECT_THAT(response.body, AllOf(HasSubstr(R"(id="you">？<)"), HasSubstr(">不明<"),
                                         Not(HasSubstr("\xFF"))));
    }
    EXPECT_EQ(Site("classic").post("hand=1").status, 400);
}

TEST(GamePage, EveryChoiceCanBeSentBackWhateverItsName) {
    std::vector<std::string> names = test::awkward_names();
    names.emplace_back("two\nlines");
    Site site("-", test::yaml_of(test::cycle_relation(names.size(), 1), names));
    const std::string page = site.get("/").body;
    const std::string_view opening = R"(name="hand" value=")";
    std::size_t count = 0;
    for (auto at = page.find(opening); at != std::string::npos; at = page.find(opening, at)) {
        at += opening.size();
        const std::string markup = page.substr(at, page.find('"', at) - at);
        std::string value = markup;
        for (const auto& [entity, text] : std::vector<std::pair<std::string, std::string>>{
                 {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&#39;", "'"}, {"&amp;", "&"}}) {
            for (auto i = value.find(entity); i != std::string::npos;
                 i = value.find(entity, i + 1)) {
                value.replace(i, entity.size(), text);
            }
        }
        EXPECT_THAT(site.post("hand=" + percent_encoded(value)).body,
                    HasSubstr(markup + R"(" required checked)"));
        ++count;
    }
    EXPECT_EQ(count, names.size());
}

TEST(Pages, UsersTextIsNeverMarkup) {
    const TempFolder folder;
    const std::string sound = R"(
name: </title><evil>
description: <evil>
hands: {<evil>: {labels: {ja: '"><evil>'}}, b: {}, c: {}}
tiers: {<evil>tier: [b, c]}
rules: [beats: {<evil>: {b: <evil>, c: <evil>}, b: c}])";
    Site site(folder.write("<evil>.yaml", sound));
    for (const std::string& text : {sound, sound + "\n<evil>: 1"}) {
        folder.write("<evil>.yaml", text);
        for (const Response& response :
             {site.get("/"), site.get("/?lang=ja"), site.get("/?lang=<evil>"), site.get("/rules"),
              site.get("/rules?lang=ja&first=b"), site.get("/rules/look-up?first=b&second=<evil>"),
              site.get("/rules/answer?ask=field&weight-b=1"), site.get("/rules?first=<evil>x"),
              site.get("/rules?ask=cover&size=<evil>"), site.post("hand=<evil>"),
              site.post("hand=<evil>x")}) {
            EXPECT_THAT(response.body, AllOf(HasSubstr("&lt;evil&gt;"), Not(HasSubstr("<evil"))));
        }
    }
}

TEST(Pages, TheLinkOutranksTheOptionWhichOutranksTheBrowser) {
    Site site("classic");
    site.launch.language = Language::chinese;
    const auto language = [&](const std::string& target, const std::string& accepted) {
        const std::string page = site.ask({.target = target, .accept_language = accepted}).body;
        return page.substr(page.find("<html lang=") + 12, 2);
    };
    EXPECT_EQ(language("/", "fr, en;q=0.5, JA-jp; q=0.8"), "ja");
    EXPECT_EQ(language("/", "en-GB,ja"), "en");
    EXPECT_EQ(language("/", "fr, ja;q=0"), "zh");
    site.launch.browser_picks_language = false;
    EXPECT_EQ(language("/rules", "ja"), "zh");
    EXPECT_EQ(language("/rules?lang=en", "ja"), "en");
}

TEST(Api, GivesWhatTheJudgeCommandPrints) {
    Site site("lizard-spock");
    for (const std::vector<std::string>& hands : std::vector<std::vector<std::string>>{
             {"Spock", "✊"}, {"rock", "rock"}, {"rock", "rock", "lizard", "scissors"}}) {
        std::vector<std::string> words{"judge", "lizard-spock", "--format", "json"};
        std::string target = "/api/judge?";
        for (const std::string& hand : hands) {
            words.push_back(hand);
            target += "hand=" + percent_encoded(hand) + '&';
        }
        EXPECT_THAT(site.get(target).body,
                    AllOf(StartsWith("{\"hands\""), test::run_janken(words).out));
    }
}

TEST(Api, KnowsSidesAndPoints) {
    Site site("e-card");
    EXPECT_EQ(site.get("/api/judge?hand=emperor&hand=slave").body,
              "{\"hands\": [\"emperor\", \"slave\"], \"winners\": [2], \"points\": [0, 5]}\n");
    EXPECT_EQ(site.get("/api/judge?hand=slave&hand=emperor").status, 400);
    EXPECT_EQ(site.get("/api/judge?hand=citizen&hand=citizen&hand=citizen").status, 400);
}

TEST(Api, RefusesABadHandOrALoneOne) {
    Site site("classic");
    for (const std::string query :
         {"", "?hand=rock", "?hand=rock&hand=pebble", "?hand=rock&hand="}) {
        const Response response = site.get("/api/judge" + query);
        EXPECT_EQ(response.status, 400);
        EXPECT_THAT(response.body, StartsWith("{\"error\": \""));
    }
}

TEST(RulesPage, ShowsTheDiagramTheMatrixTheJudgeAndTheEquilibrium) {
    Site site("emperor-slave");
    while (site.watcher.latest()->game->solution() == nullptr) {
        std::this_thread::yield();
    }
    EXPECT_THAT(site.get("/rules").body,
                AllOf(HasSubstr("<svg"), HasSubstr(R"(<td class="win">W</td>)"), HasSubstr("% 3"),
                      HasSubstr(R"(11.1%</td><td class="exact">1/9<)"),
                      HasSubstr(R"(33.3%</td><td class="exact">1/3<)")));
}

TEST(RulesPage, SaysWhatAGameIsTooLargeFor) {
    Site site("-",
              fmt::format("rules: [ladder: [{}]]", fmt::join(test::numbered_names(202), ", ")));
    while (site.watcher.latest()->game->solution() == nullptr) {
        std::this_thread::yield();
    }
    EXPECT_THAT(site.get("/rules").body,
                AllOf(HasSubstr("With 202 hands there is no room for a table."),
                      HasSubstr("Best play</h2><p>Not shown for a game of 202 hands.")));
    EXPECT_THAT(site.get("/rules/look-up?first=h201&second=h7").body, HasSubstr("h7 beats h201"));
}

TEST(RulesPage, IsSentAgainOnlyWhenItHasChanged) {
    const TempFolder folder;
    Site site(folder.write("game.yaml", abc));
    folder.write("game.yaml", "rules: [");
    const Request again{.target = "/rules", .if_none_match = site.get("/rules").headers.at("ETag")};
    EXPECT_EQ(site.ask(again).status, 304);
    folder.write("game.yaml", cba);
    EXPECT_EQ(site.ask(again).status, 200);
}

TEST(Following, KeepsTheLastSoundRulesWhileTheFileIsBrokenOrGone) {
    const TempFolder folder;
    const std::string path = folder.write("game.yaml", abc);
    Site site(path);
    EXPECT_EQ(site.a_against_b(), a_wins);
    folder.write("game.yaml", cba);
    EXPECT_EQ(site.a_against_b(), b_wins);

    folder.write("game.yaml", "rules: [cycle: [a, b, c, d]]");
    EXPECT_THAT(site.get("/rules").body, AllOf(HasSubstr("error[gap]"), HasSubstr("A draft"),
                                               HasSubstr(R"("undecided">?<)")));
    EXPECT_THAT(site.get("/").body, HasSubstr("keeps its last sound rules"));
    std::filesystem::remove(path);
    EXPECT_THAT(
        site.get("/rules").body,
        AllOf(HasSubstr("No such file"), HasSubstr("the last sound rules"), HasSubstr("<svg")));
    EXPECT_EQ(site.a_against_b(), b_won_before);

    folder.write("game.yaml", abc);
    EXPECT_EQ(site.a_against_b(), a_wins);
}

TEST(Following, ReachesParentsEvenOnesThatAreYetToBeWritten) {
    const TempFolder folder;
    folder.write("parent.yaml", abc);
    Site site(folder.write("game.yaml", "extends: parent.yaml"));
    folder.write("parent.yaml", cba);
    EXPECT_EQ(site.a_against_b(), b_wins);
    folder.write("game.yaml", "extends: later.yaml");
    EXPECT_EQ(site.a_against_b(), b_won_before);
    folder.write("later.yaml", abc);
    EXPECT_EQ(site.a_against_b(), a_wins);
}

TEST(Site, ReadsNoFileButTheRulesetAndItsParents) {
    const TempFolder folder;
    const std::string secret = folder.write("secret.yaml", abc);
    const std::set<std::string> own{folder.write("game.yaml", "extends: parent.yaml"),
                                    folder.write("parent.yaml", "extends: classic")};
    std::set<std::string> read;
    Site site(*own.begin(), "", [&](const std::filesystem::path& path) {
        read.insert(path);
        return read_from_disk(path);
    });
    for (const std::string& target :
         {secret, "/assets/" + secret, std::string("/secret.yaml"), std::string("/game.yaml"),
          std::string("/assets/../secret.yaml"), std::string("/assets/"), std::string()}) {
        EXPECT_EQ(site.get(target).status, 404) << target;
    }
    EXPECT_EQ(site.get("/rules?lang=" + secret).status, 200);
    EXPECT_EQ(read, own);
}

TEST(Site, NamesTheMethodsThatARouteTakes) {
    Site site("classic");
    EXPECT_EQ(site.ask({"PUT", "/"}).headers["Allow"], "GET, HEAD, POST");
    EXPECT_EQ(site.ask({"POST", "/rules"}).status, 405);
}

TEST(Host, MustBeThisMachineByANameThatNoForeignSiteCanTake) {
    for (const char* header : {"127.0.0.1:8080", "LOCALHOST", "localhost:1", "[::1]:8080"}) {
        EXPECT_TRUE(is_own_host(header, "127.0.0.1")) << header;
    }
    for (const char* header :
         {"", "site.example", "127.0.0.1.site.example", "localhost.example:80"}) {
        EXPECT_FALSE(is_own_host(header, "127.0.0.1")) << header;
        EXPECT_FALSE(is_own_host(header, "0.0.0.0")) << header;
    }
    EXPECT_FALSE(is_own_host("192.0.2.7", "127.0.0.1"));
    EXPECT_TRUE(is_own_host("192.0.2.7:8080", "0.0.0.0"));
    EXPECT_TRUE(is_own_host("[2001:db8::7]:8080", "::"));
    EXPECT_TRUE(is_own_host("Desk.example:8080", "desk.example"));
}

TEST(Launch, SurvivesItsWordsAndNoOthersAreTaken) {
    const Launch launch{"-a b", "::1", 65535,   Language::chinese, false, Strategy::adaptive,
                        ~0ULL,  true,  "a side"};
    std::vector<std::string> words = words_of(launch);
    EXPECT_EQ(launch_of(words), launch);
    words[0] = "0.1";
    EXPECT_EQ(launch_of(words), std::nullopt);
    EXPECT_EQ(launch_of({"--help"}), std::nullopt);
}

TEST(ServerThreads, KeepTheTextOfAnExceptionFromTheClient) {
    std::promise<std::string> complaint;
    const Server server(
        "127.0.0.1", 0, [](const Request&) -> Response { throw std::runtime_error("private"); },
        [&](const std::string& message) { complaint.set_value(message); });
    EXPECT_THAT(fetch(server, "/"), AllOf(StartsWith("HTTP/1.1 500"), Not(HasSubstr("private"))));
    EXPECT_EQ(complaint.get_future().get(), "private");
}

TEST(SiteThreads, AllGetWholeAnswersWhileTheFileIsRewritten) {
    const std::array<std::string_view, 4> versions{abc, "", cba, "rules: [cycle: [a, b]]"};
    std::atomic<std::size_t> reads = 0;
    Site site("game.yaml", "", [&](const std::filesystem::path&) {
        return std::string(versions.at(reads++ / 7 % versions.size()));
    });
    std::vector<std::jthread> visitors(8);
    for (std::jthread& visitor : visitors) {
        visitor = std::jthread([&] {
            for (int round = 0; round < 25; ++round) {
                EXPECT_THAT(site.a_against_b(),
                            StartsWith(R"({"hands": ["a", "b"], "winners": [)"));
                EXPECT_EQ(site.post("hand=a").status, 200);
                EXPECT_THAT(site.get("/rules").body, testing::EndsWith("</html>\n"));
            }
        });
    }
}

TEST(SiteThreads, TheGameGoesOnWhileALongEquilibriumIsSought) {
    std::promise<void> answered;
    const auto wait = [until = answered.get_future().share()](std::string_view, std::size_t) {
        until.wait();
    };
    Site site(Launch{.ruleset = "well"}, "", read_from_disk, wait);
    EXPECT_THAT(site.get("/rules").body, HasSubstr("Solving…"));
    EXPECT_EQ(site.post("hand=rock").status, 200);
    answered.set_value();
}

}  // namespace
}  // namespace janken::web
