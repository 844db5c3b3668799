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
#include "janken/text/quote.hpp"
#include "tools/phrases/play.hpp"
#include "tools/phrases/sentences.hpp"
#include "tools/phrases/verdicts.hpp"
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
    Language language;
    bool json;

    bool is_interactive() const { return console.in_is_terminal && !json; }
};

Ink ink_of_outcome(Outcome outcome) {
    if (outcome == Outcome::draw) {
        return Ink::yellow;
    }
    return outcome == Outcome::win ? Ink::green : Ink::red;
}

std::string say_score(const PlayerScore& score, Language language) {
    return say(language, message::score, with_commas(score.wins), with_commas(score.losses),
               with_commas(score.draws));
}

void print_game_menu(const PlayScreen& screen) {
    screen.console.out << screen.menu.text(screen.language, screen.console.columns);
}

void print_game_opening(const PlayScreen& screen) {
    Console& console = screen.console;
    console.out << console.out_palette(Ink::bold, printable(title_of(screen.ruleset))) << '\n';
    print_game_menu(screen);
    if (screen.session.goal) {
        console.out << say(screen.language, message::first_to, with_commas(*screen.session.goal))
                    << '\n';
    }
    if (screen.is_interactive()) {
        console.out << console.out_palette(Ink::dim, say(screen.language, message::how_to_play))
                    << '\n';
    }
    console.out << '\n';
}

void print_played_round(const PlayScreen& screen, const PlayedRound& round) {
    const Ruleset& ruleset = screen.ruleset;
    const Language language = screen.language;
    const Palette& paint = screen.console.out_palette;
    std::ostream& out = screen.console.out;
    if (screen.json) {
        out << R"({"you": )" << double_quoted(ruleset.hands[round.player].name)
            << R"(, "computer": )" << double_quoted(ruleset.hands[round.computer].name)
            << R"(, "result": )" << double_quoted(result_word(round.outcome)) << "}\n";
        return;
    }
    const auto shown = [&](const Message& who, HandId hand) {
        return say(language, message::because, who.in(language),
                   paint(Ink::bold, hand_label(ruleset, hand, language)));
    };
    std::string result = paint(ink_of_outcome(round.outcome), say_outcome(round.outcome, language));
    if (round.player != round.computer) {
        result = say(language, message::remark, result,
                     say_pair(ruleset, round.player, round.computer, language));
    }
    out << shown(message::you, round.player) << "   " << shown(message::computer, round.computer)
        << '\n'
        << result << '\n'
        << paint(Ink::dim,
                 say(language, message::running_score, say_score(screen.session.score, language)))
        << "\n\n";
}

void refuse_typed_hand(const PlayScreen& screen, const std::string& typed) {
    Console& console = screen.console;
    if (screen.json) {
        console.out << R"({"error": )" << double_quoted(not_a_hand(screen.ruleset.hands, typed))
                    << "}\n";
        return;
    }
    console.err << say_not_a_hand(screen.ruleset.hands, typed, screen.language) << '\n';
    // A short menu is worth repeating; a long one would push the message off the screen.
    if (screen.is_interactive() && screen.ruleset.hands.size() <= 15) {
        print_game_menu(screen);
    }
}

/// Asks until it gets a hand, or the player stops.
std::optional<HandId> ask_for_hand(const PlayScreen& screen, PlayerInput& input) {
    const bool interactive = screen.is_interactive();
    std::ostream& out = screen.console.out;
    while (true) {
        out << (interactive ? message::prompt.in(screen.language) : "") << std::flush;
        const std::optional<std::string> typed = input.next_line();
        if (!typed) {
            out << (interactive ? "\n" : "");
            return std::nullopt;
        }
        if (const auto hand = screen.menu.find(*typed)) {
            return hand;
        }
        const std::string word = fold(*typed);
        if (interactive && (word == "q" || word == "quit" || word == "exit")) {
            return std::nullopt;
        }
        if (interactive && word == "?") {
            print_game_menu(screen);
        } else if (!typed->empty()) {
            refuse_typed_hand(screen, *typed);
        }
    }
}

void print_game_summary(const PlayScreen& screen) {
    const PlayerScore& score = screen.session.score;
    const Language language = screen.language;
    // A bot's output holds one line for each of its own, and nothing else.
    std::ostream& out = screen.json ? screen.console.err : screen.console.out;
    out << say(language, score.rounds() == 1 ? message::one_round : message::many_rounds,
               with_commas(score.rounds()), say_score(score, language))
        << '\n';
    if (screen.session.is_decided()) {
        out << say(language, score.wins > score.losses ? message::match_won : message::match_lost)
            << '\n';
    } else if (screen.session.goal) {
        out << say(language, message::match_unfinished) << '\n';
    }
}

ExitCode run_play(const Arguments& arguments, Console& console) {
    const std::string name = played_ruleset(arguments);
    if (name == "-") {
        throw Failure(Blame::call,
                      "`play` reads your hands from standard input, so the ruleset cannot come "
                      "from there too; name a file");
    }
    const PlayRequest request{chosen_strategy(arguments), chosen_seed(arguments),
                              wins_needed(arguments)};
    const Ruleset ruleset = sound_ruleset(name, console);
    std::optional<RoundLog> log;
    if (const auto path = arguments.value("--log")) {
        log.emplace(*path);
    }
    Session session = start_session(ruleset, request);
    const PlayScreen screen{console,
                            ruleset,
                            session,
                            Menu(ruleset.hands),
                            chosen_language(arguments, console),
                            wants_json(arguments)};
    const double weakness = session.computer.mix().weakness;
    if (request.strategy == Strategy::equilibrium && weakness > 0) {
        console.err << say(screen.language, message::estimated, weakness) << '\n';
    }

    PlayerInput input(console);
    if (!screen.json) {
        print_game_opening(screen);
    }
    while (!session.is_decided()) {
        const std::optional<HandId> hand = ask_for_hand(screen, input);
        if (!hand) {
            break;
        }
        const PlayedRound round = play_round(session, *hand);
        if (log) {
            log->add(ruleset.hands, round);
        }
        print_played_round(screen, round);
    }
    print_game_summary(screen);
    return ExitCode::done;
}

}  // namespace

Command play_command() {
    Operand ruleset = played_operand();
    ruleset.help = "A built-in's name or a file; by default classic";
    return {.name = "play",
            .summary = "Play against the computer in the terminal",
            .operands = {ruleset},
            .options = {language_option(),
                        opponent_option(),
                        first_to_option(),
                        best_of_option(),
                        seed_option(),
                        {.name = "--log",
                         .value = "FILE",
                         .help = "Add the rounds to a CSV file that `score` reads",
                         .completion = Completion::file},
                        format_option()},
            .examples = {"janken play caiquan --lang zh",
                         "janken play lizard-spock --opponent adaptive --best-of 5"},
            .run = run_play};
}

}  // namespace janken
