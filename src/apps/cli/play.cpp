#include <algorithm>
#include <optional>
#include <string>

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

/// One run of `play`, and how it speaks.
struct Session {
    Console& console;
    const Ruleset& ruleset;
    Menu menu;
    Language language;
    bool json;
    std::optional<std::uint64_t> goal;  ///< The wins that take the match.
    PlayerScore score;

    bool is_interactive() const { return console.in_is_terminal && !json; }
    bool is_decided() const { return goal && std::max(score.wins, score.losses) >= *goal; }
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

void print_game_menu(const Session& session) {
    session.console.out << session.menu.text(session.language, session.console.columns);
}

void print_game_opening(const Session& session) {
    Console& console = session.console;
    console.out << console.out_palette(Ink::bold, printable(title_of(session.ruleset))) << '\n';
    print_game_menu(session);
    if (session.goal) {
        console.out << say(session.language, message::first_to, with_commas(*session.goal)) << '\n';
    }
    if (session.is_interactive()) {
        console.out << console.out_palette(Ink::dim, say(session.language, message::how_to_play))
                    << '\n';
    }
    console.out << '\n';
}

void print_played_round(const Session& session, const PlayedRound& round) {
    const Ruleset& ruleset = session.ruleset;
    const Language language = session.language;
    const Palette& paint = session.console.out_palette;
    std::ostream& out = session.console.out;
    if (session.json) {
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
                 say(language, message::running_score, say_score(session.score, language)))
        << "\n\n";
}

void refuse_typed_hand(const Session& session, const std::string& typed) {
    Console& console = session.console;
    if (session.json) {
        console.out << R"({"error": )" << double_quoted(not_a_hand(session.ruleset.hands, typed))
                    << "}\n";
        return;
    }
    console.err << say_not_a_hand(session.ruleset.hands, typed, session.language) << '\n';
    // A short menu is worth repeating; a long one would push the message off the screen.
    if (session.is_interactive() && session.ruleset.hands.size() <= 15) {
        print_game_menu(session);
    }
}

/// Asks until it gets a hand, or the player stops.
std::optional<HandId> ask_for_hand(const Session& session, PlayerInput& input) {
    const bool interactive = session.is_interactive();
    std::ostream& out = session.console.out;
    while (true) {
        out << (interactive ? message::prompt.in(session.language) : "") << std::flush;
        const std::optional<std::string> typed = input.next_line();
        if (!typed) {
            out << (interactive ? "\n" : "");
            return std::nullopt;
        }
        if (const auto hand = session.menu.find(*typed)) {
            return hand;
        }
        const std::string word = fold(*typed);
        if (interactive && (word == "q" || word == "quit" || word == "exit")) {
            return std::nullopt;
        }
        if (interactive && word == "?") {
            print_game_menu(session);
        } else if (!typed->empty()) {
            refuse_typed_hand(session, *typed);
        }
    }
}

void print_game_summary(const Session& session) {
    const PlayerScore& score = session.score;
    const Language language = session.language;
    // A bot's output holds one line for each of its own, and nothing else.
    std::ostream& out = session.json ? session.console.err : session.console.out;
    out << say(language, score.rounds() == 1 ? message::one_round : message::many_rounds,
               with_commas(score.rounds()), say_score(score, language))
        << '\n';
    if (session.is_decided()) {
        out << say(language, score.wins > score.losses ? message::match_won : message::match_lost)
            << '\n';
    } else if (session.goal) {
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
    const std::optional<std::uint64_t> goal = wins_needed(arguments);
    const std::uint64_t seed = chosen_seed(arguments);
    const Ruleset ruleset = sound_ruleset(name, console);
    std::optional<RoundLog> log;
    if (const auto path = arguments.value("--log")) {
        log.emplace(*path);
    }
    Session session{.console = console,
                    .ruleset = ruleset,
                    .menu = Menu(ruleset.hands),
                    .language = chosen_language(arguments, console),
                    .json = wants_json(arguments),
                    .goal = goal};
    const Strategy strategy = chosen_strategy(arguments);
    Computer opponent(relation_of(ruleset), strategy, seed);
    if (strategy == Strategy::equilibrium && opponent.mix().weakness > 0) {
        console.err << say(session.language, message::estimated, opponent.mix().weakness) << '\n';
    }

    PlayerInput input(console);
    if (!session.json) {
        print_game_opening(session);
    }
    while (!session.is_decided()) {
        const std::optional<HandId> hand = ask_for_hand(session, input);
        if (!hand) {
            break;
        }
        const PlayedRound round = opponent.play(*hand);
        session.score.add(round.outcome);
        if (log) {
            log->add(ruleset.hands, round);
        }
        print_played_round(session, round);
    }
    print_game_summary(session);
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
