#include "tools/score/scorer.hpp"

#include <sstream>

#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/score/count/slices.hpp"
#include "tools/score/offers.hpp"
#include "tools/score/tally/referee.hpp"

namespace janken::score {
namespace {

ScoredLog account_of(const Layout& layout, const Options& options) {
    ScoredLog log{.file = layout.file,
                  .encoding = layout.encoding,
                  .array = layout.array,
                  .header_line = layout.header_line,
                  .title_lines = layout.title_lines};
    if (layout.width > 0) {
        log.syntax = layout.format.syntax;
    }
    if (layout.is_text()) {
        log.delimiter = layout.format.dialect.delimiter;
    }
    const bool is_across = layout.shape == Shape::rounds_across;
    const std::vector<std::size_t>& hands = layout.columns[Role::hand];
    std::vector<std::string> labels;
    for (std::size_t seat = 0; seat < hands.size(); ++seat) {
        log.hand_columns.emplace_back(hands[seat],
                                      is_across ? options.hands[seat] : layout.title(hands[seat]));
        labels.push_back(is_across ? backquoted(options.hands[seat])
                                   : table::column_label(layout.titles, hands[seat]));
    }
    if (!layout.seating.is_by_round) {
        log.seat_names = seat_titles(layout);
    }
    if (hands.empty()) {
        log.readings = {"no rounds"};
        return log;
    }
    const std::string noun = layout.is_text() ? "column" : "key";
    constexpr std::size_t most_shown = 24;
    log.readings = {"hands in " + noun + (hands.size() > 1 ? "s " : " ") +
                    list_of(labels, "and", most_shown)};
    for (const std::size_t column : layout.columns[Role::side]) {
        log.readings.push_back("sides in " + noun + ' ' +
                               table::column_label(layout.titles, column));
    }
    if (options.audit) {
        const std::size_t owner = layout.seating.result_owner;
        log.readings.push_back("results for " + (hands.size() > 1 ? labels[owner]
                                                 : owner == 0     ? "each row's own player"
                                                                  : "each row's opponent"));
    }
    return log;
}

}  // namespace

Scorer::Scorer(const Ruleset& ruleset, const Judge& judge, const Options& options,
               const Sinks& sinks)
    : sinks_(sinks),
      vocabulary_(ruleset.hands, options),
      rules_{ruleset, judge, vocabulary_, options},
      scores_{Totals(seat_count(options))} {
    check_options(options, ruleset);
    if (options.audit) {
        scores_.audit.emplace();
    }
    if (!options.players.empty()) {
        scores_.standings.emplace(ruleset);
    }
    if (options.match_rule) {
        scores_.matches.emplace(options, ruleset.matchups.has_numbers());
    }
    if (options.by) {
        scores_.groups = Groups();
    }
    if (options.each) {
        each_.emplace(rules_, scores_, sinks.rows);
    }
}

void Scorer::score(const table::Origin& origin) {
    const Options& options = rules_.options;
    table::Input input(origin, options.tuning.block);
    input.choose_encoding(options.encoding);
    // A pipe cannot be read again, so offers can be tried on it only if it is short enough to keep.
    std::optional<std::string> piped;
    while (!origin.size() && !is_live(origin, options) && !piped &&
           input.text().size() < table::usual_block / 2) {
        input.more();
        piped = input.ended() ? std::optional<std::string>(input.text()) : std::nullopt;
    }
    const Trial trial = [&](const Options& answered) {
        const Sinks silence;
        Scorer scorer(rules_.ruleset, rules_.judge, answered, silence);
        std::istringstream stream(piped.value_or(""));
        const table::Origin copy(origin.name(), stream);
        table::Input again(piped ? copy : origin);
        again.choose_encoding(piped ? std::nullopt : options.encoding);
        scorer.read(again);
        return scorer.scores_.logs.back().rows;
    };
    try {
        read(input);
    } catch (Failure& question) {
        if (piped || origin.size().value_or(table::no_limit) <= largest_tried_log) {
            // If no offer works, the log has some other fault, which any of them will then show.
            std::vector<Offer> working = working_offers(question.offers, options, trial);
            question.offers = working.empty() ? question.offers : working;
        }
        throw;
    }
}

void Scorer::score(std::span<const std::vector<Move>> rounds,
                   std::span<const std::string> players) {
    scores_.logs.push_back({.file = "<arguments>", .rounds = rounds.size()});
    Round round{.seats = std::vector<Seated>(seat_count(rules_.options))};
    std::vector<std::string> labels;
    for (Seated& seated : round.seats) {
        seated.player =
            players.empty() ? no_key : scores_.names[Role::player].add(players[labels.size()]);
        labels.push_back("player " + std::to_string(labels.size() + 1));
    }
    std::optional<Matches>& matches = scores_.matches;
    if (matches) {
        matches->start_log(static_cast<std::uint32_t>(scores_.logs.size() - 1),
                           scores_.logs.back().file, std::move(labels));
    }
    if (each_) {
        each_->start_log({.shape = Shape::rounds_across});
    }
    RoundJudge judge(rules_);
    for (const std::vector<Move>& moves : rounds) {
        const std::string place = "round " + std::to_string(++round.seats[0].line) + ": ";
        for (std::size_t seat = 0; seat < moves.size(); ++seat) {
            round.seats[seat].move = moves[seat];
        }
        if (const auto fault = matches ? matches->admit(round, scores_.names) : std::nullopt) {
            throw Failure(Blame::input, place + fault->cause);
        }
        if (ranges::count_if(moves, is_hand) < 2) {
            throw Failure(Blame::input, place + "fewer than two players have a hand");
        }
        judge.judge(round);
        scores_.totals.add(round);
        const auto entry = matches ? std::optional(matches->enter(round)) : std::nullopt;
        if (scores_.standings) {
            scores_.standings->enter(round);
        }
        if (scores_.standings && entry && entry->ended_it) {
            scores_.standings->enter_match(*matches, entry->match);
        }
        if (each_) {
            each_->write(round, {}, entry);
            each_->flush();
        }
    }
}

void Scorer::read(table::Input& input) {
    const Options& options = rules_.options;
    const table::Origin& origin = input.origin();
    const Layout layout = find_layout(input, rules_, earlier_seats_);
    scores_.logs.push_back(account_of(layout, options));
    if (layout.has_codes && scores_.codes.empty()) {
        scores_.codes = vocabulary_.codes();
    }

    table::Reader reader(input, layout.format);
    for (table::Row title; reader.line() < layout.first_line && reader.next(title);) {
    }
    const Job job{rules_, layout, each_ ? each_->start_log(layout) : std::nullopt};
    Referee referee(job, scores_, each_ ? &*each_ : nullptr, sinks_.mismatches);
    read_batches(job, input, reader,
                 [&](Batch& batch, std::uint64_t line_shift, std::uint64_t bytes) {
                     referee.take(batch, line_shift);
                     sinks_.progress({origin.name(), bytes, origin.size()});
                 });
    referee.finish();
}

}  // namespace janken::score
