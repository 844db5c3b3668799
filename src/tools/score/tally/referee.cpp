#include "tools/score/tally/referee.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "tools/score/detect/header.hpp"
#include "tools/score/detect/titles.hpp"

namespace janken::score {
namespace {

Message skip_bad_hint() {
    return compose("\n{} counts such rows apart, and goes on", {Option{"skip-bad"}});
}

/// The one side whose name starts with this text, as `defender` does with `D`.
std::optional<Seat> side_with_initial(const Ruleset& ruleset, std::string_view text) {
    const auto starts_so = [&](Seat seat) {
        return fold(ruleset.seats().name(seat)).starts_with(fold(text));
    };
    if (starts_so(Seat::first) == starts_so(Seat::second)) {
        return std::nullopt;
    }
    return starts_so(Seat::first) ? Seat::first : Seat::second;
}

/// Whether two moves draw with the same points, whichever of them is on the first side.
bool is_level(const Rules& rules, Move a, Move b) {
    if (a == absent || b == absent) {
        return true;  // The round is a bad one either way.
    }
    const Cell cell = cell_of(rules, a, b);
    const Cell crossed = cell_of(rules, b, a);
    return cell.result == Outcome::draw && crossed.result == Outcome::draw &&
           cell.points == crossed.points && cell.points[0] == cell.points[1];
}

}  // namespace

Referee::Referee(const Job& job, Scores& scores, EachWriter* each, const Sink& mismatches)
    : job_(job),
      options_(job.rules.options),
      scores_(scores),
      log_(scores.logs.back()),
      each_(each),
      mismatch_sink_(mismatches),
      may_be_unplayable_(!options_.absents.empty() || eliminates(options_) ||
                         job.layout.joins_rows() || job.layout.seating.is_by_round),
      may_lack_rows_(eliminates(options_) && !options_.players.empty()),
      has_plain_duels_(seat_count(options_) == 2 && !job.layout.joins_rows() && each == nullptr &&
                       !scores.matches && !scores.groups && !job.layout.seating.is_by_round),
      judge_(job.rules),
      player_rows_(may_lack_rows_),
      mirrored_rows_(scores.matches.has_value()),
      duels_(job.rules),
      totals_(seat_count(options_)),
      row_{.seats = std::vector<Seated>(hands_per_row(options_))},
      whole_{.seats = std::vector<Seated>(seat_count(options_))} {
    if (scores.audit) {
        auditor_.emplace(job.rules, scores.names, seat_titles(job.layout),
                         job.layout.seating.result_owner);
    }
    if (scores.matches) {
        std::vector<std::string> labels;
        labels.reserve(whole_.seats.size());
        for (std::size_t seat = 0; seat < whole_.seats.size(); ++seat) {
            labels.push_back(log_.seat_names.empty() ? fmt::format("player {}", seat + 1)
                                                     : backquoted(log_.seat_names[seat]));
        }
        scores.matches->start_log(static_cast<std::uint32_t>(scores.logs.size() - 1), log_.file,
                                  std::move(labels));
    }
}

void Referee::take(Batch& batch, std::uint64_t line_shift) {
    log_.rows.quoted_rounds += batch.counts.quoted_rounds;
    log_.rows.empty += batch.counts.empty;
    log_.rows.filtered += batch.counts.filtered;
    for (KeyColumns& columns : batch.columns.values) {
        columns.shared.resize(columns.texts.size(), no_key);
    }
    try {
        std::size_t taken = 0;
        for (const BadRow& bad : batch.bad) {
            const std::size_t above = std::min(bad.position, batch.lines.size());
            take_rows(batch, std::exchange(taken, above), above, line_shift);
            has_rows_ = has_rows_ || bad.position > 0;
            count_bad(bad.line + line_shift, bad.cause, options_.skip_bad ? "" : hints_for(bad));
            if (job_.echo) {
                each_->write_line(bad.text);
            } else if (each_ != nullptr) {
                each_->write_bad(bad.line + line_shift, {});
            }
        }
        take_rows(batch, taken, batch.lines.size(), line_shift);
    } catch (const std::exception&) {
        flush();
        throw;
    }
    if (batch.counted > 0) {
        duels_.add(batch.duels);
    }
    has_rows_ = has_rows_ || batch.counted + batch.lines.size() > 0;
    flush();
}

void Referee::take_rows(Batch& batch, std::size_t from, std::size_t until,
                        std::uint64_t line_shift) {
    const std::size_t seats = row_.seats.size();
    const Shape shape = job_.layout.shape;
    const bool is_by_round = job_.layout.seating.is_by_round;
    const bool named = !options_.players.empty();
    for (std::size_t row = from; row < until; ++row) {
        if (has_plain_duels_) {
            row += take_plain_duels(batch, row, std::min(until - 1, row + duels_at_once));
        }
        row_.seats[0].line = batch.lines[row] + line_shift;
        for (std::size_t seat = 0; seat < seats; ++seat) {
            row_.seats[seat].move = batch.moves[row * seats + seat];
            if (named) {
                row_.seats[seat].player =
                    shared_key(Role::player, batch.columns[Role::player], row * seats + seat);
            }
        }
        if (options_.audit) {
            row_.seats[0].recorded = shared_key(Role::result, batch.columns[Role::result], row);
        }
        if (options_.match) {
            row_.match = shared_key(Role::match, batch.columns[Role::match], row);
        }
        if (options_.by) {
            row_.group = shared_key(Role::group, batch.columns[Role::group], row);
        }
        const std::string_view cells = job_.echo ? batch.cells[row] : std::string_view();
        if (is_by_round && !read_side(batch, row, cells)) {
            continue;
        }
        if (shape == Shape::row_per_player) {
            join_player_row(batch, row);
        } else if (shape == Shape::mirrored) {
            join_mirrored_row();
        } else if (!is_by_round || seat_by_sides(row_, cells)) {
            enter(row_, cells);
        }
    }
}

/// The fast path for standings and audits, which does the work of `enter` for many rows at a time.
/// It applies without matches, groups or `each`, to rows of two hands with known players and the
/// right word for their result: a row with a forfeit does not qualify. Gives how many rows it took.
/// tests/score/tournament_test.cpp compares it with a naive referee.
std::size_t Referee::take_plain_duels(const Batch& batch, std::size_t from, std::size_t until) {
    const Move* const moves = batch.moves.data() + 2 * from;
    const KeyColumns& recorded = batch.columns[Role::result];
    const KeyColumns& names = batch.columns[Role::player];
    const Auditor* const auditor = auditor_ ? &*auditor_ : nullptr;
    Standings* const standings = scores_.standings ? &*scores_.standings : nullptr;
    std::size_t rows = 0;
    std::uint64_t decisive = 0;
    for (; rows < until - from && is_hand(moves[2 * rows]) && is_hand(moves[2 * rows + 1]);
         ++rows) {
        const Outcome result = job_.rules.judge.table.result(moves[2 * rows], moves[2 * rows + 1]);
        if (auditor != nullptr &&
            !auditor->is_word_for(recorded.shared[recorded.keys[from + rows]], result)) {
            break;
        }
        const auto is_regular = [&](std::size_t at) {
            players_[at] = names.shared[names.keys[2 * from + at]];
            return standings->is_regular(players_[at]);
        };
        if (standings != nullptr && !(is_regular(2 * rows) && is_regular(2 * rows + 1))) {
            break;
        }
        results_[rows] = result;
        decisive += result == Outcome::draw ? 0U : 1U;
    }
    duels_.add(std::span(moves, 2 * rows));
    if (standings != nullptr) {
        standings->enter_duels(players_.data(), moves, std::span(results_).first(rows));
    }
    if (auditor != nullptr) {
        scores_.audit->decisive += decisive;
    }
    return rows;
}

Key Referee::add_name(Role role, std::string_view name) {
    Dictionary& names = scores_.names[role];
    LookAlikes& look_alikes = scores_.look_alikes[role];
    // The ids of matches and groups often differ only in case, so only their width is in doubt.
    const bool is_plain = role != Role::player && look_alikes.empty() && is_ascii(name);
    if (is_plain || role == Role::result || options_.merge_names == false ||
        names.find(name) != no_key) {
        return names.add(name);
    }
    const Key twin =
        look_alikes.twin_of(name, role == Role::player ? fold(name) : normalise(name), names);
    if (twin != no_key && !options_.merge_names) {
        throw table::failure_at(
            log_.file, row_.line(),
            compose("{} and {} in {} differ only in case or in the form of a character",
                    {backquoted(names[twin]), backquoted(name), option_of(role)}),
            {{{{"merge-names"}}, "they are one name"},
             {{{"no-merge-names"}}, "they are two names"}});
    }
    return twin == no_key ? names.add(name) : twin;
}

/// Marks the seats of `row_` by the log's column of sides, if it has one. Gives false for a bad
/// row.
bool Referee::read_side(const Batch& batch, std::size_t row, std::string_view cells) {
    const KeyColumns& column = batch.columns[Role::side];
    if (column.keys.empty()) {
        return true;
    }
    const Ruleset& ruleset = job_.rules.ruleset;
    const std::string_view name = column.texts[column.keys[row]];
    const auto side = sides_.recall(name, [&](auto text) {
        const std::optional<Seat> named = side_named(ruleset, text);
        return named ? named : side_with_initial(ruleset, text);
    });
    if (!side) {
        refuse(row_, row_.line(), not_a_side(ruleset, name), cells);
        return false;
    }
    for (std::size_t seat = 0; seat < row_.seats.size(); ++seat) {
        row_.seats[seat].is_second_side =
            (side == Seat::second) == (seat == job_.layout.seating.side_owner);
    }
    return true;
}

/// Nothing unless the two players are named after the two sides.
std::optional<bool> Referee::is_crossed_by_players(const Round& round) {
    const auto side_of = [&](const Seated& seated) {
        return sides_of_players_.recall(
            scores_.names[Role::player].text_of(seated.player).value_or(""),
            [&](auto name) { return find_side(job_.rules.ruleset, name); });
    };
    const std::optional<Seat> first = side_of(round.seats[0]);
    return first && side_of(round.seats[1]) == other(*first) ? std::optional(first == Seat::second)
                                                             : std::nullopt;
}

/// Puts the first side in the first seat, where `decide_seats` left that to each round's cells: by
/// the column of sides, the players' names, hands that only one side has, or else the order. Gives
/// false for a bad round.
bool Referee::seat_by_sides(Round& round, std::string_view cells) {
    const Layout& layout = job_.layout;
    const Ruleset& ruleset = job_.rules.ruleset;
    Seated& first = round.seats[0];
    Seated& second = round.seats[1];
    const bool fits = fits_sides(ruleset, first.move, second.move);
    std::optional<bool> is_crossed = first.is_second_side;
    if (layout.columns[Role::side].empty()) {
        is_crossed = is_crossed_by_players(round);
    } else if (first.is_second_side == second.is_second_side) {
        refuse(round, second.line, "this round needs a row for each side", cells);
        return false;
    }
    if (!is_crossed && fits != fits_sides(ruleset, second.move, first.move)) {
        is_crossed = !fits;
    }
    if (!is_crossed && fits && layout.seating.unsure_order &&
        !is_level(job_.rules, first.move, second.move)) {
        throw table::failure_at(
            log_.file, round.line(),
            compose("it is not clear who is {} in this round; if a column says so, name it with {}",
                    {backquoted(ruleset.seats().name(Seat::first)), Option{"seat-by"}}),
            {*layout.seating.unsure_order});
    }
    imbalance_ += imbalance_of(first.move, second.move);
    round.is_swapped = is_crossed == true && round.rows == 1;
    if (round.is_swapped) {
        std::swap(first.move, second.move);
        std::swap(first.player, second.player);
    } else if (is_crossed == true) {
        std::swap(first, second);
    }
    return true;
}

void Referee::join_player_row(const Batch& batch, std::size_t row) {
    const KeyColumns& columns = batch.columns[Role::round];
    const std::size_t parts = options_.round.size();
    round_key_.assign(reinterpret_cast<const char*>(&row_.match), sizeof row_.match);
    for (std::size_t i = 0; i < parts; ++i) {
        // No text in UTF-8 has this byte.
        round_key_.append(columns.texts[columns.keys[row * parts + i]]).push_back('\xFF');
    }
    const Seated& seated = row_.seats[0];
    switch (player_rows_.add(round_key_, row_, whole_)) {
        case PlayerRows::Step::waits: break;
        case PlayerRows::Step::completes: enter_joined(); break;
        case PlayerRows::Step::twice:
            refuse(
                row_, seated.line,
                compose("{} already has a row in this round; {} must name columns that differ for "
                        "every round",
                        {backquoted(scores_.names[Role::player][seated.player]), Option{"round"}}),
                {});
            break;
        case PlayerRows::Step::spare:
            if (may_lack_rows_ && seated.move == absent) {
                ++log_.rows.empty;
                break;
            }
            refuse(row_, seated.line,
                   compose("this row's round already has {}; {} must name columns that differ for "
                           "every round, and {} says how many play",
                           {may_lack_rows_ ? "a hand from all who are in"
                                           : fmt::format("its {} players", whole_.seats.size()),
                            Option{"round"}, Option{"seats"}}),
                   {});
    }
    while (may_lack_rows_) {
        const auto still_in = scores_.matches->still_in(row_.match);
        if (!still_in || !player_rows_.take_oldest(row_.match, *still_in, whole_)) {
            break;
        }
        enter_joined();
    }
}

void Referee::join_mirrored_row() {
    for (bool is_due = mirrored_rows_.add(row_, whole_); is_due;
         is_due = mirrored_rows_.take_next(row_.match, whole_)) {
        enter_joined();
    }
}

void Referee::enter_joined() {
    if (whole_.other_group != no_key) {
        const Dictionary& groups = scores_.names[Role::group];
        throw table::failure_at(
            log_.file, whole_.line(),
            compose("the rows of this round have both {} and {}, so {} cannot count it under one; "
                    "`{}` counts for each of them",
                    {backquoted(groups[whole_.group]), backquoted(groups[whole_.other_group]),
                     Option{"by"}, Option{"players", options_.by}}));
    }
    if (!job_.layout.seating.is_by_round || seat_by_sides(whole_, {})) {
        enter(whole_, {});
    }
}

void Referee::enter(Round& round, std::string_view cells) {
    if (scores_.matches) {
        if (const auto fault = scores_.matches->admit(round, scores_.names)) {
            refuse(round, round.seats[fault->seat].line, fault->cause, cells);
            return;
        }
    }
    if (may_be_unplayable_ && !is_playable(round, cells)) {
        return;
    }
    judge_.judge(round);
    if (auditor_) {
        if (const auto seat = auditor_->unreadable(round)) [[unlikely]] {
            refuse(round, round.seats[*seat].line, auditor_->unreadable_text(round, *seat), cells);
            return;
        }
        if (const auto seat = auditor_->compare(round, *scores_.audit)) {
            mismatches_ += fmt::format("{}:{}: {}\n", printable(log_.file), round.seats[*seat].line,
                                       auditor_->mismatch_text(round, *seat));
            drain_if_full(mismatches_, mismatch_sink_);
        }
    }
    if (round.seats.size() == 2) {
        duels_.add(round.seats[0].move, round.seats[1].move);
    } else {
        totals_.add(round);
    }
    if (scores_.standings) {
        scores_.standings->enter(round);
    }
    if (scores_.groups) {
        scores_.groups->enter(round);
    }
    std::optional<Matches::Entry> entry;
    if (scores_.matches) {
        entry = scores_.matches->enter(round);
        if (entry->ended_it && scores_.standings) {
            scores_.standings->enter_match(*scores_.matches, entry->match);
        }
    }
    if (each_ != nullptr) {
        each_->write(round, cells, entry);
    }
}

bool Referee::is_playable(const Round& round, std::string_view cells) {
    if (ranges::count_if(round.seats, [](const Seated& seated) { return seated.move != absent; }) <
        2) {
        refuse(round, round.line(), "a round needs two players who are not absent", cells);
        return false;
    }
    const Ruleset& ruleset = job_.rules.ruleset;
    for (const Seat seat : both_seats) {
        const Seated& seated = round.seats[index(seat)];
        if (is_hand(seated.move) && !ruleset.matchups.may_play(seat, seated.move)) {
            refuse(round, is_mirrored(options_) ? round.line() : seated.line,
                   not_on_side(ruleset, seat, seated.move), cells);
            return false;
        }
    }
    return true;
}

void Referee::refuse(const Round& round, std::uint64_t line, const Message& cause,
                     std::string_view cells) {
    count_bad(line == 0 ? round.line() : line, cause, options_.skip_bad ? "" : skip_bad_hint());
    log_.rows.skipped += round.rows - 1;
    if (each_ != nullptr) {
        each_->write_bad(round.line(), cells);
    }
}

void Referee::count_bad(std::uint64_t line, const Message& cause, const Message& hints) {
    if (!options_.skip_bad) {
        throw table::failure_at(log_.file, line, cause + hints);
    }
    ++log_.rows.skipped;
    // A row that waits for others may turn out to be bad after rows below it did.
    std::vector<SkippedRow>& shown = scores_.first_skipped;
    const std::size_t log = scores_.logs.size() - 1;
    const auto below = ranges::find_if(
        shown, [&](const SkippedRow& row) { return row.log == log && row.line > line; });
    if (below != shown.end() || shown.size() < bad_rows_shown) {
        shown.insert(below, {log, line, cause});
        shown.resize(std::min(shown.size(), bad_rows_shown));
    }
}

Message Referee::hints_for(const BadRow& row) const {
    const Layout& layout = job_.layout;
    Message hints;
    if (!has_rows_ && layout.is_text() && !layout.header_line && !options_.header) {
        hints = compose("\nif this line is the header, say {}", {Option{"header"}});
    } else if (!has_rows_ && layout.header_line && row.is_unknown_spelling) {
        hints = compose("\nline {} was taken for the header; if this line is, give its names to {}",
                        {std::to_string(*layout.header_line), Option{"hands"}});
    }
    return hints + (row.is_unknown_spelling
                        ? compose("\n{} adds a spelling, {} names one for no move, and {} counts "
                                  "such rows apart",
                                  {Option{"alias"}, Option{"forfeit"}, Option{"skip-bad"}})
                        : skip_bad_hint());
}

void Referee::refuse_leftovers() {
    std::vector<std::pair<std::uint64_t, std::size_t>> left;
    const auto gather = [&](std::uint64_t line, std::size_t rows) {
        left.emplace_back(line, rows);
    };
    player_rows_.for_each_left(gather);
    mirrored_rows_.for_each_left(gather);
    ranges::sort(left);
    Message hint;
    if (log_.rows.filtered > 0) {
        hint = compose("; {} must keep all the rows of a round, and may have left one out",
                       {Option{"where"}});
    } else if (options_.by && is_mirrored(options_)) {
        hint = compose(
            "; both rows need the same value for {}, while `{}` counts for each player's own",
            {Option{"by"}, Option{"players", *options_.by + ",OTHER"}});
    }
    for (const auto& [line, rows] : left) {
        row_.seats[0].line = line;
        const Message cause =
            is_mirrored(options_)
                ? compose("no other row has this round from the other side, as {} expects",
                          {Option{"mirrored"}})
                : compose(
                      "this row's round has only {} of its {} players; {} says how many play",
                      {std::to_string(rows), std::to_string(whole_.seats.size()), Option{"seats"}});
        refuse(row_, line, cause + hint, {});
    }
}

void Referee::finish() {
    refuse_leftovers();
    while (mirrored_rows_.take_rest(whole_)) {
        enter_joined();
    }
    flush();
    if (totals_.seats.size() == 2) {
        constexpr std::uint64_t too_many_for_chance = 100;
        const Duels::Sum sum = duels_.sum();
        totals_ = sum.totals;
        log_.looks_mirrored = job_.layout.shape == Shape::round_per_row &&
                              (job_.layout.seating.is_by_round ? imbalance_ : sum.imbalance) == 0 &&
                              totals_.rounds - totals_.draws > too_many_for_chance &&
                              !is_play_header(job_.layout.titles);
    }
    if (log_.looks_mirrored && !options_.mirrored) {
        throw job_.layout.failure(
            "every pair of hands occurs exactly as often one way round as the other",
            {{{{"mirrored"}}, "each round stands twice, once from each side"},
             {{{"no-mirrored"}}, "each row is a round of its own"}});
    }
    log_.rounds = totals_.rounds;
    log_.rows.judged = totals_.rounds * (job_.layout.joins_rows() ? totals_.seats.size() : 1);
    log_.rows.mirrored = is_mirrored(options_) ? totals_.rounds : 0;
    scores_.totals.add(totals_);
}

void Referee::flush() {
    if (!mismatches_.empty()) {
        mismatch_sink_(mismatches_);
        mismatches_.clear();
    }
    if (each_ != nullptr) {
        each_->flush();
    }
}

}  // namespace janken::score
