#include <unistd.h>

#include <csignal>
#include <optional>
#include <string>

#include "api/play.hpp"
#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "apps/cli/language.hpp"
#include "apps/cli/play_input.hpp"
#include "apps/cli/play_options.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "render/json/json.hpp"
#include "render/text/play_text.hpp"
#include "tools/phrases/play.hpp"
#include "tools/phrases/sentences.hpp"
#include "tools/play/menu.hpp"
#include "tools/play/round_log.hpp"

namespace janken {
namespace {

/// Where a session is shown, and how it speaks.
struct PlayScreen {
    Console& console;
    const Ruleset& ruleset;
    const Session& session;
    Menu menu;
    Locale locale;
    bool json;

    bool is_interactive() const { return console.in_is_terminal && !json; }
    const std::vector<HandId>& offered() const { return ruleset.matchups.hands_of(session.seat); }
};

void print_game_menu(const PlayScreen& screen) {
    screen.console.out << screen.menu.text(screen.offered(), screen.locale, screen.console.columns);
}

void print_game_opening(const PlayScreen& screen) {
    Console& console = screen.console;
    console.out << console.out_palette(Ink::bold,
                                       printable(title_of(screen.ruleset, screen.locale)))
                << '\n';
    if (screen.ruleset.seats().has_sides()) {
        const Seat seat = screen.session.seat;
        console.out << say(screen.locale.language, message::your_side,
                           side_label(screen.ruleset, seat, screen.locale),
                           side_label(screen.ruleset, other(seat), screen.locale))
                    << '\n';
    }
    print_game_menu(screen);
    if (screen.session.goal) {
        console.out << say(screen.locale.language, message::first_to,
                           with_commas(*screen.session.goal))
                    << '\n';
    }
    if (screen.session.goal_points) {
        console.out << say(screen.locale.language, message::first_to_points,
                           to_string(*screen.session.goal_points))
                    << '\n';
    }
    if (screen.is_interactive()) {
        console.out << console.out_palette(Ink::dim,
                                           say(screen.locale.language, message::how_to_play))
                    << '\n';
    }
    console.out << '\n';
}

void print_played_round(const PlayScreen& screen, const PlayedRound& round) {
    screen.console.out << (screen.json ? round_json(screen.ruleset, round).line()
                                       : render_round(screen.ruleset, round, screen.session.score,
                                                      screen.locale, screen.console.out_palette));
}

/// Says why `typed` cannot be played. `hand` is set if it names a hand of the other side.
void report_wrong_hand(const PlayScreen& screen, const std::string& typed,
                       std::optional<HandId> hand) {
    Console& console = screen.console;
    const Ruleset& ruleset = screen.ruleset;
    const Seat seat = screen.session.seat;
    if (screen.json) {
        const std::string error =
            hand ? not_on_side(ruleset, seat, *hand) : not_a_hand(ruleset.hands, typed);
        console.out << JsonObject{{"error", error}}.line();
        return;
    }
    console.err << (hand ? say(screen.locale.language, message::not_on_your_side,
                               backquoted(hand_label(ruleset, *hand, screen.locale)),
                               side_label(ruleset, seat, screen.locale))
                         : say_not_a_hand(ruleset.hands, typed, screen.locale))
                << '\n';
    // A short menu is worth repeating; a long one would push the message off the screen.
    if (screen.is_interactive() && screen.offered().size() <= 15) {
        print_game_menu(screen);
    }
}

/// Asks until it gets a hand, or the player stops.
std::optional<HandId> ask_for_hand(const PlayScreen& screen, PlayerInput& input) {
    const bool interactive = screen.is_interactive();
    std::ostream& out = screen.console.out;
    while (out << (interactive ? message::prompt.in(screen.locale.language) : "") << std::flush) {
        const std::optional<std::string> typed = input.next_line();
        if (!typed) {
            out << (interactive ? "\n" : "");
            return std::nullopt;
        }
        const std::optional<HandId> hand = screen.menu.find(*typed);
        if (hand && screen.ruleset.matchups.may_play(screen.session.seat, *hand)) {
            return hand;
        }
        const std::string word = fold(*typed);
        if (interactive && (word == "q" || word == "quit" || word == "exit")) {
            return std::nullopt;
        }
        if (interactive && word == "?") {
            print_game_menu(screen);
        } else if (!typed->empty()) {
            report_wrong_hand(screen, *typed, hand);
        }
    }
    return std::nullopt;
}

void print_game_summary(const PlayScreen& screen) {
    const PlayerScore& score = screen.session.score;
    const Language language = screen.locale.language;
    // In JSON, standard output has one line for each line of input, and nothing else.
    std::ostream& out = screen.json ? screen.console.err : screen.console.out;
    out << say(language, score.rounds() == 1 ? message::one_round : message::many_rounds,
               with_commas(score.rounds()), say_score(screen.ruleset, score, language))
        << '\n';
    if (const std::optional<Outcome> result = screen.session.result()) {
        out << say(language, result == Outcome::win ? message::match_won : message::match_lost)
            << '\n';
    } else if (screen.session.goal || screen.session.goal_points) {
        out << say(language, message::match_unfinished) << '\n';
    }
}

/// Says where a game's size makes the opponent weaker than its name.
void print_opponent_limits(const PlayScreen& screen, Strategy strategy) {
    const Payoffs payoffs(screen.ruleset.matchups, screen.session.seat);
    const double weakness = screen.session.computer.mix().weakness;
    if (strategy == Strategy::equilibrium && weakness > 0) {
        screen.console.err << say(screen.locale.language,
                                  payoffs.is_plain() ? message::estimated
                                                     : message::estimated_at_most,
                                  weakness)
                           << '\n';
    }
    if (strategy == Strategy::expert && !Expert::can_play(payoffs)) {
        screen.console.err << say(screen.locale.language, message::too_large_for_expert,
                                  Expert::most_hands)
                           << '\n';
    }
}

/// Throws a `Failure` if a standard stream is redirected to the log, or from it. Not even that
/// error may land in the log, so it goes to whichever stream is free.
void keep_streams_from_log(const std::string& path, Console& console) {
    const bool out = is_open_on(STDOUT_FILENO, path);
    const bool err = is_open_on(STDERR_FILENO, path);
    if (err && (out || dup2(STDOUT_FILENO, STDERR_FILENO) < 0)) {
        console.err.setstate(std::ios::badbit);
    }
    if (out || err || is_open_on(STDIN_FILENO, path)) {
        throw Failure(Blame::call,
                      fmt::format("`{}` is both the log and a standard stream; redirect to "
                                  "another file",
                                  printable(path)));
    }
}

ExitCode run_play(const Arguments& arguments, Console& console) {
    const std::optional<std::string> log_path = arguments.value("--log");
    if (log_path) {
        keep_streams_from_log(*log_path, console);
        // A row that passes the limit on a file's size then fails, and can be taken back.
        std::signal(SIGXFSZ, SIG_IGN);
    }
    const std::string name = played_ruleset(arguments);
    if (name == "-") {
        throw Failure(Blame::call,
                      "`play` reads your hands from standard input, so the ruleset cannot come "
                      "from there too; name a file");
    }
    PlayRequest request{.strategy = chosen_strategy(arguments),
                        .seed = chosen_seed(arguments),
                        .goal = wins_needed(arguments),
                        .goal_points = points_needed(arguments)};
    const Ruleset ruleset = sound_ruleset(name, console);
    request.seat = seat_of_side(ruleset, arguments.value("--side"));
    std::optional<RoundLog> log;
    if (log_path) {
        log.emplace(*log_path, ruleset);
    }
    Session session = start_session(ruleset, request);
    const PlayScreen screen{console,
                            ruleset,
                            session,
                            Menu(ruleset.hands),
                            chosen_locale(arguments, console, ruleset),
                            wants_json(arguments)};
    print_opponent_limits(screen, request.strategy);

    PlayerInput input(console);
    if (!screen.json) {
        print_game_opening(screen);
    }
    while (!session.result()) {
        const std::optional<HandId> hand = ask_for_hand(screen, input);
        if (!hand) {
            break;
        }
        const PlayedRound round = play_round(session, *hand);
        if (log) {
            log->add(round);
        }
        print_played_round(screen, round);
    }
    if (console.out) {
        print_game_summary(screen);
    }
    console.out.flush();  // Now, while `input` lets a signal end a blocked write.
    return ExitCode::done;
}

}  // namespace

Command play_command() {
    Operand ruleset = played_operand();
    ruleset.help = "A built-in's name or a file; by default classic";
    return {.name = "play",
            .summary = "Play against the computer in the terminal",
            .operands = {ruleset},
            .options = {locale_option(),
                        side_option(),
                        opponent_option(),
                        first_to_option(),
                        best_of_option(),
                        first_to_points_option(),
                        seed_option(),
                        {.name = "--log",
                         .value = "FILE",
                         .help = "Add the rounds to a CSV file that `score` reads",
                         .completion = Completion::file},
                        format_option()},
            .examples = {"janken play caiquan --lang zh",
                         "janken play lizard-spock --opponent adaptive --best-of 5",
                         "janken play e-card --side slave --opponent expert"},
            .run = run_play,
            .is_streaming = true};
}

}  // namespace janken
