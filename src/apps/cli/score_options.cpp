#include "apps/cli/score_options.hpp"

#include <fmt/format.h>

#include "apps/cli/common.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/prose.hpp"
#include "table/columns.hpp"
#include "table/row.hpp"

namespace janken {
namespace {

/// An option's values, split at commas. As in a log, quotes keep a comma inside an item.
std::vector<std::string> score_list(const Arguments& arguments, std::string_view option) {
    std::vector<std::string> items;
    for (const std::string& value : arguments.values(option)) {
        const auto more = table::split_list(value);
        if (!more) {
            throw Failure(Blame::call, fmt::format("{} takes a list with commas between, not {}",
                                                   option, backquoted(value)));
        }
        // A question's offer is added to the call, and must then take the place of the earlier
        // list.
        if (option == "--hands" || option == "--players") {
            items.clear();
        }
        items.insert(items.end(), more->begin(), more->end());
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

}  // namespace

std::vector<Flag> match_options() {
    return {first_to_option(),
            best_of_option(),
            first_to_points_option(),
            {"--rounds", "N", "A match is exactly N rounds, draws included"},
            {"--eliminate", "", "A round's losers are out, until one player is left"},
            {"--rematch", "", "Once a match is over, the next round starts another"}};
}

std::optional<score::MatchRule> chosen_match_rule(const Arguments& arguments) {
    std::vector<score::MatchRule> rules;
    if (const auto wins = wins_needed(arguments)) {
        rules.push_back({score::MatchKind::first_to, *wins});
    }
    if (const auto points = points_needed(arguments)) {
        rules.push_back({.kind = score::MatchKind::first_to_points, .points = *points});
    }
    if (const auto rounds = arguments.number("--rounds", 1)) {
        rules.push_back({score::MatchKind::fixed_rounds, *rounds});
    }
    if (arguments.has("--eliminate")) {
        rules.push_back({score::MatchKind::elimination});
    }
    if (rules.size() > 1) {
        throw Failure(Blame::call,
                      "--first-to, --best-of, --first-to-points, --rounds and --eliminate each "
                      "say when a match is over; give one of them");
    }
    return rules.empty() ? std::nullopt : std::optional(rules[0]);
}

score::Options score_options(const Arguments& arguments, const Console& console) {
    score::Options options{.hands = score_list(arguments, "--hands"),
                           .players = score_list(arguments, "--players"),
                           .audit = arguments.value("--audit"),
                           .match = arguments.value("--match"),
                           .by = arguments.value("--by"),
                           .round = score_list(arguments, "--round"),
                           .seats = arguments.number("--seats", 2, table::most_cells),
                           .seat_by = arguments.value("--seat-by"),
                           .encoding = arguments.value("--encoding"),
                           .aliases = score_aliases(arguments),
                           .forfeits = arguments.values("--forfeit"),
                           .absents = arguments.values("--absent"),
                           .match_rule = chosen_match_rule(arguments),
                           .rematch = arguments.has("--rematch"),
                           .skip_bad = arguments.has("--skip-bad"),
                           .tuning = score::best_tuning()};
    for (const std::string& condition : arguments.values("--where")) {
        options.where.push_back(table::parse_condition(condition));
    }
    if (const auto delimiter = arguments.value("--delimiter")) {
        options.delimiter = table::parse_delimiter(*delimiter);
    }
    options.tuning.threads = arguments.number("--threads", 1, 256).value_or(options.tuning.threads);
    if (arguments.has("--each")) {
        options.each = {.json = wants_json(arguments), .terminal = console.out_is_terminal};
    }
    for (const auto& [name, member] : score::switches) {
        const std::string yes = fmt::format("--{}", name);
        const std::string no = fmt::format("--no-{}", name);
        if (arguments.has(yes) && arguments.has(no)) {
            throw Failure(Blame::call, fmt::format("give either {} or {}, not both", yes, no));
        }
        if (arguments.has(yes) || arguments.has(no)) {
            options.*member = arguments.has(yes);
        }
    }
    if (arguments.has("--audit-words")) {
        const std::vector<std::string> words = score_list(arguments, "--audit-words");
        if (words.size() != 3) {
            throw Failure(Blame::call,
                          "--audit-words takes three: for the first player's win, loss and draw");
        }
        options.audit_words = {words[0], words[1], words[2]};
    }
    return options;
}

std::vector<Flag> score_option_list() {
    return grouped(
        {{"Columns and rows",
          {{.name = "--hands",
            .value = "A,B,...",
            .help = "The columns with the hands, by name or number; * for many rounds",
            .repeats = true},
           {"--round", "COLUMN,...", "For a row per player: the columns that tell rounds apart"},
           {"--seats", "N", "With --round, how many play in a round; by default 2"},
           {"--seat-by", "COLUMN", "The column that names each row's side"},
           {"--mirrored", "", "Every round stands twice, once from each side"},
           {"--no-mirrored", "", "Each row is a round of its own, even if the log looks mirrored"},
           {.name = "--where",
            .value = "COLUMN=VALUE",
            .help = "Read only the rows with this value",
            .repeats = true},
           {"--skip-bad", "", "Count bad rows apart, and do not stop at the first"}}},
         {"The file",
          {{"--header", "", "The log has a header, even one that looks like a round"},
           {"--no-header", "", "The log has no header"},
           {"--delimiter", "C", "What stands between cells: a character, tab, or '' for nothing"},
           {"--multiline", "", "A quoted cell may hold lines that look like rounds"},
           {"--no-multiline", "",
            "Every line is a row, and a quote that it does not close is text"},
           {"--encoding", "NAME", "For a log that is not Unicode, such as Shift_JIS or GBK"}}},
         {"Spellings",
          {{.name = "--alias",
            .value = "X=HAND,...",
            .help = "The log's own spellings, which win over the ruleset's",
            .repeats = true},
           {.name = "--forfeit",
            .value = "WORD",
            .help = "A spelling for no move, which loses to any hand",
            .repeats = true},
           {.name = "--absent",
            .value = "WORD",
            .help = "A spelling for a player who is not in the round",
            .repeats = true}}},
         {"Players and matches",
          {{.name = "--players",
            .value = "A,B,...",
            .help = "The columns with the players' names, for standings",
            .repeats = true},
           {"--merge-names", "", "Names that differ only in case or width are one name"},
           {"--no-merge-names", "", "Names that differ only in case or width are two names"},
           {"--match", "COLUMN", "The column that tells a file's matches apart"}}},
         {"When a match is over", match_options()},
         {"The report",
          {{"--each", "", "Write every row again with its winner, as it is read"},
           {"--audit", "COLUMN", "List the rounds whose recorded result is wrong"},
           {"--audit-words", "W,L,D", "The log's words for player 1's win, loss and draw"},
           {"--by", "COLUMN", "Also give the totals for each value of this column"},
           format_option()}},
         {"Speed",
          {{"--threads", "N", "How many threads read a file; by default one for each core"},
           engine_option()}}});
}

}  // namespace janken
