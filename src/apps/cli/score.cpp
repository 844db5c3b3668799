#include <algorithm>

#include <fmt/format.h>

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/unicode.hpp"
#include "tools/score/summary.hpp"

namespace janken {
namespace {

/// An option's values, split at commas. As in a log, quotes keep a comma inside an item.
std::vector<std::string> score_list(const Arguments& arguments, std::string_view option) {
    std::vector<std::string> items;
    for (const std::string& value : arguments.values(option)) {
        records::Row row;
        const auto extent = records::split_row(value, ",", true, row);
        if (!row.fault.empty() || extent->bytes < value.size()) {
            throw Failure(Blame::call, fmt::format("{} takes a list with commas between, not {}",
                                                   option, backquoted(value)));
        }
        for (const records::Cell& cell : row.cells) {
            items.emplace_back(trim(cell.text));
        }
    }
    return items;
}

std::vector<score::Alias> score_aliases(const Arguments& arguments) {
    std::vector<score::Alias> aliases;
    for (const std::string& item : score_list(arguments, "--alias")) {
        const std::size_t sign = item.find('=', 1);
        if (sign == std::string::npos) {
            throw Failure(Blame::call, fmt::format("--alias takes SPELLING=HAND, as in "
                                                   "`A=rock,B=paper`, not {}",
                                                   backquoted(item)));
        }
        aliases.push_back({item.substr(0, sign), item.substr(sign + 1)});
    }
    return aliases;
}

std::optional<std::string> score_delimiter(const Arguments& arguments) {
    auto delimiter = arguments.value("--delimiter");
    if (!delimiter || delimiter->empty()) {
        return delimiter;
    }
    if (delimiter == "tab" || delimiter == "\\t") {
        return "\t";
    }
    const CodePoint first = first_code_point(*delimiter);
    if (!first.valid || first.size != delimiter->size() ||
        delimiter->find_first_of("\"\r\n") != std::string::npos) {
        throw Failure(Blame::call,
                      fmt::format("--delimiter takes one character other than a quote or a line "
                                  "end, or `tab`, or '' for none; not {}",
                                  backquoted(*delimiter)));
    }
    return delimiter;
}

score::Options score_options(const Arguments& arguments) {
    const auto require = [](bool holds, const std::string& message) {
        if (!holds) {
            throw Failure(Blame::call, message);
        }
    };
    score::Options options{.hands = score_list(arguments, "--hands"),
                           .players = score_list(arguments, "--players"),
                           .audit = arguments.value("--audit"),
                           .match = arguments.value("--match"),
                           .delimiter = score_delimiter(arguments),
                           .encoding = arguments.value("--encoding"),
                           .aliases = score_aliases(arguments),
                           .forfeits = arguments.values("--forfeit"),
                           .wins_needed = wins_needed(arguments),
                           .skip_bad = arguments.has("--skip-bad"),
                           .each = arguments.has("--each"),
                           .tuning = score::best_tuning()};
    options.tuning.threads = arguments.number("--threads", 1, 256).value_or(options.tuning.threads);
    if (arguments.has("--header") || arguments.has("--no-header")) {
        options.header = arguments.has("--header");
        require(!*options.header || !arguments.has("--no-header"),
                "give either --header or --no-header, not both");
    }
    if (arguments.has("--audit-words")) {
        const std::vector<std::string> words = score_list(arguments, "--audit-words");
        require(options.audit.has_value(), "--audit-words needs --audit, to name the column");
        require(words.size() == 3,
                "--audit-words takes three: for the first player's win, loss and draw");
        options.audit_words = {words[0], words[1], words[2]};
    }
    require(options.hands.size() != 1, "--hands takes a column for each player, so two or more");
    require(options.players.empty() || options.players.size() == seat_count(options),
            fmt::format("--players takes a column for each of the {} hands in a round",
                        seat_count(options)));
    require(!options.match || options.wins_needed, "--match needs --first-to or --best-of");
    return options;
}

void score_operand(score::Scorer& scorer, const std::string& operand, Console& console) {
    if (operand != "-") {
        scorer.score(records::Origin(operand));
        return;
    }
    if (console.in_is_terminal) {
        console.err << "reading rounds from the terminal; Ctrl-D ends them\n" << std::flush;
    }
    if (console.in_descriptor) {
        scorer.score(records::Origin("<stdin>", *console.in_descriptor));
    } else {
        scorer.score(records::Origin("<stdin>", console.in));
    }
}

void refuse_mostly_bad_logs(const score::Scorer& scorer) {
    for (const score::ScoredLog& log : scorer.logs()) {
        if (log.totals.skipped > log.totals.rounds) {
            throw Failure(Blame::input,
                          fmt::format("{}: most rows are bad ({} of {}); are these the right "
                                      "ruleset, columns and spellings?",
                                      printable(log.layout.file), with_commas(log.totals.skipped),
                                      with_commas(log.totals.skipped + log.totals.rounds)));
        }
    }
}

ExitCode run_score(const Arguments& arguments, Console& console) {
    const score::Options options = score_options(arguments);
    std::vector<std::string> operands = arguments.operands;
    if (operands.size() == 1) {
        operands.emplace_back("-");
    }
    if (std::count(operands.begin(), operands.end(), "-") > 1) {
        throw Failure(Blame::call, "standard input can be read only once; name a file");
    }
    const Ruleset ruleset = sound_ruleset(operands[0], console);
    const Judge compiled = compile_judge(ruleset, chosen_engine(arguments));

    // Standard output holds one kind of thing: the rows, or one JSON value, or text.
    const bool json = wants_json(arguments);
    const score::Sinks sinks{.rows = console.out,
                             .mismatches = json || options.each ? console.err : console.out,
                             .style = {.json = json, .terminal = console.out_is_terminal}};
    score::Scorer scorer(ruleset.hands, compiled, options, sinks);
    for (const std::string& operand : std::span(operands).subspan(1)) {
        score_operand(scorer, operand, console);
    }

    const bool differences = scorer.tallies().mismatches.value_or(0) > 0;
    console.out.flush();
    console.err << skipped_text(scorer.totals()) << quoted_rounds_text(scorer);
    if (options.each) {
        console.err << summary_text(scorer, console.err_palette);
    } else if (json) {
        console.out << summary_json(scorer);
    } else {
        console.out << (differences ? "\n" : "") << summary_text(scorer, console.out_palette);
    }
    refuse_mostly_bad_logs(scorer);
    return differences ? ExitCode::differences : ExitCode::done;
}

}  // namespace

Command score_command() {
    return {
        .name = "score",
        .summary = "Judge every round of a log, and add them up",
        .operands = {ruleset_operand(),
                     {.name = "FILE",
                      .help = "Delimited text, JSON Lines or JSON; standard input without one",
                      .fewest = 0,
                      .most = any_number,
                      .completion = Completion::file}},
        .options =
            {{"--hands", "A,B,...", "The columns or keys with the hands, by name or number from 1"},
             {"--header", "", "The log has a header, even one that looks like a round"},
             {"--no-header", "", "The log has no header"},
             {"--delimiter", "C", "What stands between cells: a character, tab, or '' for nothing"},
             {"--encoding", "NAME", "For a log that is not Unicode, such as Shift_JIS or GBK"},
             {.name = "--alias",
              .value = "X=HAND,...",
              .help = "The log's own spellings, which win over the ruleset's",
              .repeats = true},
             {.name = "--forfeit",
              .value = "WORD",
              .help = "A spelling for no move, which loses to any hand",
              .repeats = true},
             {"--skip-bad", "", "Count bad rows apart, and do not stop at the first"},
             {"--each", "", "Write every row again with its winner, as it is read"},
             {"--audit", "COLUMN", "List the rounds whose recorded result is wrong"},
             {"--audit-words", "W,L,D", "The log's words for player 1's win, loss and draw"},
             {"--players", "A,B,...", "The columns with the players' names, for standings"},
             first_to_option(),
             best_of_option(),
             {"--match", "COLUMN", "The column that tells a file's matches apart"},
             {"--threads", "N", "How many threads read a file; by default one for each core"},
             engine_option(),
             format_option()},
        .examples = {"janken score classic rounds.csv",
                     "janken score classic rounds.csv --audit result --players home,away",
                     "janken score classic rounds.jsonl --best-of 3 --match game"},
        .run = run_score};
}

}  // namespace janken
