#include "tools/estimate/read/tally.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "io/escape.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/encoding.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "tools/estimate/read/cells.hpp"
#include "tools/import/words.hpp"

namespace janken::estimate {
namespace {

constexpr std::uint64_t bad_rows_shown = 5;

Message at_line(const std::string& file, std::uint64_t line, const Message& cause) {
    return fmt::format("{}:{}: ", printable(file), line) + cause;
}

Message account_of(const Layout& layout) {
    Message account = "read " + printable(layout.file);
    if (layout.is_matrix) {
        return account + " as a matrix of each row's record against each column";
    }
    account = account + " with";
    for (const auto& [role, columns] : layout.columns) {
        account =
            account + " " + Option{name_of(role), table::references_to(layout.titles, columns)};
    }
    return account;
}

/// Whether a name can be a hand's in a ruleset.
bool is_sound_name(std::string_view name) {
    return name.size() <= limits::name_bytes && find_invalid_utf8(name) == std::string_view::npos;
}

const char* why_no_count(std::string_view text) {
    if (text.starts_with('-') && read_count(text.substr(1))) {
        return " is a negative count";
    }
    return may_be_thousands(text) ? " may be thousands or a decimal; write it without the point"
                                  : " is not a count of games, such as 12 or 1200";
}

/// The games of a pair, from the rows that have each hand first.
Record both_ways(const Record& forth, const Record& back, bool is_mirrored) {
    Record sum = forth;
    sum += back.reversed();
    const bool is_twice = is_mirrored && forth.games() > 0 && back.games() > 0;
    return is_twice ? Record{sum.wins / 2, sum.losses / 2, sum.draws / 2} : sum;
}

}  // namespace

void Tally::start(Layout layout) {
    layout_ = std::move(layout);
    const std::vector<std::size_t>& hands = layout_.columns.at(Role::hands);
    hand_columns_ = {hands[0], hands[1]};
    const Role result = layout_.has(Role::scores) ? Role::scores : Role::winner;
    result_columns_ = layout_.has(result) ? layout_.columns.at(result) : std::vector<std::size_t>{};
    const std::vector<std::size_t> read = layout_.columns_read();
    needed_cells_ = layout_.dialect && !layout_.is_matrix ? *ranges::max_element(read) + 1 : 0;
    hand_memo_.clear();
    winner_memo_.clear();
    score_memo_.clear();
    filter_memos_.assign(layout_.filters.size(), score::Memo<bool, 3>());
    account_.push_back(account_of(layout_));
}

bool Tally::has_fast_path() const {
    return !result_columns_.empty() && layout_.players.empty();
}

void Tally::add(const table::Row& row) {
    if (row.line < layout_.first_line ||
        (layout_.dialect && ((row.fault.empty() && table::is_blank(row)) || table::is_rule(row)))) {
        return;
    }
    const Fault fault = read(row);
    if (!fault) {
        return;
    }
    const Message cause = at_line(layout_.file, row.line, *fault);
    if (!options_.skip_bad) {
        throw Failure(Blame::input, cause);
    }
    if (++left_out_.bad <= bad_rows_shown) {
        account_.push_back("skipped " + cause);
    }
}

bool Tally::absorb(Tally& part) {
    if (part.left_out_.bad > 0 && left_out_.bad < bad_rows_shown) {
        return false;
    }
    std::vector<Slot> slots;
    for (const std::string& name : part.names_) {
        if (slots.emplace_back(slot_of(name)) == bad_name) {
            return false;
        }
    }
    part.count_pending();
    for (std::size_t a = 0; a < slots.size(); ++a) {
        for (std::size_t b = 0; b < slots.size(); ++b) {
            matches_[slots[a]][slots[b]] += part.matches_[a][b];
            counts_[slots[a]][slots[b]] += part.counts_[a][b];
        }
    }
    good_rows_ += part.good_rows_;
    for (const auto reason : {&LeftOut::byes, &LeftOut::same_hand, &LeftOut::filtered,
                              &LeftOut::skipped, &LeftOut::bad}) {
        left_out_.*reason += part.left_out_.*reason;
    }
    return true;
}

std::string Tally::text_in(std::string_view bytes) const {
    if (!layout_.dialect || layout_.dialect->ruling != table::Ruling::none) {
        return std::string(trim(bytes));
    }
    table::Row alone;
    if (bytes.find('"') != std::string_view::npos) {
        table::split_row(bytes, layout_.dialect->delimiter, true, alone);
    }
    return std::string(unguarded(trim(alone.cells.size() == 1 ? alone.text(0) : bytes)));
}

Tally::Slot Tally::slot_in(std::string_view bytes) {
    return slot_of(text_in(bytes));
}

Tally::Winner Tally::winner_in(std::string_view bytes) const {
    const auto word = [](Outcome outcome) {
        const Said decided = outcome == Outcome::win ? won : lost;
        return Winner{bad_name, outcome == Outcome::draw ? drawn : decided};
    };
    const auto meant = [&](const importer::Meaning& meaning) {
        const auto* const outcome = std::get_if<Outcome>(&meaning);
        return outcome != nullptr ? word(*outcome) : Winner{bad_name, skipped};
    };
    const std::string text = text_in(bytes);
    if (const importer::Value* const value = options_.words.value_of(text)) {
        return meant(value->meaning);
    }
    const auto hand = slots_.find(fold(text));
    const auto outcome = layout_.word_for(text);
    if (hand != slots_.end() && (layout_.names_come_first || !outcome)) {
        return {hand->second, unknown};
    }
    if (outcome) {
        return word(*outcome);
    }
    const auto& other = options_.words.other_values;
    return other ? meant(*other) : Winner{bad_name, unknown};
}

Tally::Score Tally::score_in(std::string_view bytes) const {
    const std::string text = text_in(bytes);
    if (const auto number = importer::read_number(text)) {
        return {number->value, true};
    }
    const auto count = read_count(text);
    return {count.value_or(0), count.has_value()};
}

Tally::Slot Tally::slot_of(std::string_view name) {
    if (is_bye(name) || names_totals(name) ||
        name.find_first_not_of("-=") == std::string_view::npos) {
        return no_hand;
    }
    if (!is_sound_name(name)) {
        return bad_name;
    }
    const std::string folded = fold(name);
    std::string spelling = composed(name);
    if (const auto known = slots_.find(folded); known != slots_.end()) {
        // Of several spellings the shortest is shown, in lower case, whichever came first.
        std::string& shown = names_[known->second];
        if (spelling.size() < shown.size() ||
            (spelling.size() == shown.size() && spelling > shown)) {
            shown = std::move(spelling);
        }
        return known->second;
    }
    if (names_.size() == most_hands) {
        return bad_name;
    }
    names_.push_back(std::move(spelling));
    count_pending();  // The records are about to move.
    for (Records* const records : {&matches_, &counts_}) {
        records->resize(names_.size());
        for (std::vector<Record>& row : *records) {
            row.resize(names_.size());
        }
    }
    winner_memo_.clear();
    return slots_[folded] = static_cast<Slot>(names_.size() - 1);
}

std::string_view Tally::bytes_of(const table::Row& row, std::size_t column) const {
    if (column >= row.cells.size() || row.cells[column].kind != table::CellKind::text) {
        return "";
    }
    const bool has_quotes = layout_.dialect && layout_.dialect->ruling == table::Ruling::none;
    return has_quotes ? row.cells[column].raw : row.cells[column].text;
}

bool Tally::is_filtered(const table::Row& row) {
    for (std::size_t i = 0; i < filter_memos_.size(); ++i) {
        const table::Filter& filter = layout_.filters[i];
        const auto passes = [&](std::string_view bytes) { return filter.accepts(text_in(bytes)); };
        if (!filter_memos_[i].recall(bytes_of(row, filter.column), passes)) {
            return true;
        }
    }
    return false;
}

bool Tally::repeats_header(const table::Row& row) const {
    const auto has_title = [&](std::size_t column) {
        return column < layout_.titles.size() && trim(row.text(column)) == layout_.titles[column];
    };
    return layout_.dialect && ranges::all_of(layout_.columns, [&](const auto& role) {
               return ranges::all_of(role.second, has_title);
           });
}

/// A stray quote may close on a later line, and so hide the rows between.
void Tally::ask_about_hidden_rows(const table::Row& row) const {
    if (options_.multiline || !layout_.dialect || row.raw.find('"') == std::string_view::npos ||
        ranges::none_of(row.raw, table::is_line_end)) {
        return;
    }
    table::Dialect by_lines = *layout_.dialect;
    by_lines.is_multiline = false;
    const std::vector<table::Row> lines = table::read_rows(row.raw, by_lines);
    const auto is_like_a_row = [&](const table::Row& line) {
        return line.line > 1 && line.cells.size() == layout_.width &&
               ranges::any_of(hand_columns_, [&](std::size_t column) {
                   return slots_.contains(fold(line.text(column)));
               });
    };
    if (ranges::any_of(lines, is_like_a_row) && lines[0].cells.size() >= needed_cells_) {
        throw Failure(Blame::input,
                      at_line(layout_.file, row.line,
                              "a quote in this row closes on a later line, and hides lines that "
                              "look like results"),
                      {{{{"no-multiline"}}, "the quotes are stray ones, and every line is a row"},
                       {{{"multiline"}}, "the lines are the text of one cell"}});
    }
}

/// "`x` in column `wins`".
std::string Tally::quote(const table::Row& row, std::size_t column) const {
    const std::string text = text_in(bytes_of(row, column));
    return fmt::format("{} in column {}", text.empty() ? "the empty cell" : backquoted(text),
                       table::column_label(layout_.titles, column));
}

Message Tally::fault_of_name(const table::Row& row, std::string_view name) const {
    if (is_sound_name(name)) {
        throw Failure(
            Blame::input,
            at_line(layout_.file, row.line,
                    compose("{} is past the limit of {} hands; {} reads only some rows",
                            {backquoted(name), std::to_string(most_hands), Option{"where"}})));
    }
    return name.size() > limits::name_bytes
               ? fmt::format("the name {} is longer than {} bytes", backquoted(name),
                             limits::name_bytes)
               : backquoted(name) + " is not UTF-8; " + table::encoding_hint();
}

Tally::Fault Tally::read(const table::Row& row) {
    if (!row.fault.empty()) {
        return row.fault;
    }
    bool is_too_wide = false;
    for (std::size_t i = layout_.width; layout_.dialect && i < row.cells.size(); ++i) {
        is_too_wide = is_too_wide || !trim(row.text(i)).empty();
    }
    if (is_too_wide || row.cells.size() < needed_cells_) {
        return fmt::format("the row has {} where the file has {}: {}",
                           count_of(row.cells.size(), "cell"), layout_.width, backquoted(row.raw));
    }
    if (repeats_header(row)) {
        return std::nullopt;
    }
    if (is_filtered(row)) {
        ask_about_hidden_rows(row);
        ++left_out_.filtered;
        return std::nullopt;
    }
    if (layout_.is_matrix) {
        return read_matrix_row(row);
    }
    std::array<Slot, 2> hands{};
    for (std::size_t seat = 0; seat < 2; ++seat) {
        const std::string_view cell = bytes_of(row, hand_columns_.at(seat));
        hands.at(seat) =
            hand_memo_.recall(cell, [this](std::string_view bytes) { return slot_in(bytes); });
        if (hands.at(seat) == bad_name) {
            return fault_of_name(row, text_in(cell));
        }
    }
    ask_about_hidden_rows(row);
    const auto [first, second] = hands;
    if (first == no_hand || second == no_hand) {
        const auto is_total = [](const table::Cell& cell) { return names_totals(cell.text); };
        left_out_.byes += ranges::any_of(row.cells, is_total) ? 0U : 1U;
    } else if (first == second) {
        ++left_out_.same_hand;
    } else if (layout_.columns.size() == 1) {
        count_match(first, second, won);
    } else if (result_columns_.empty()) {
        return read_counts(row, first, second);
    } else {
        return result_columns_.size() == 1 ? read_winner(row, first, second)
                                           : read_scores(row, first, second);
    }
    return std::nullopt;
}

Tally::Fault Tally::read_matrix_row(const table::Row& row) {
    const std::vector<std::size_t>& columns = layout_.columns.at(Role::hands);
    const std::string name = text_in(bytes_of(row, columns[0]));
    if (row.line == layout_.line_of_sums || names_totals(name)) {
        return std::nullopt;
    }
    const Slot own = slot_of(name);
    if (own >= no_hand) {
        return own == no_hand ? "the row names no hand" : fault_of_name(row, name);
    }
    std::vector<std::pair<Slot, Record>> records;
    for (const std::size_t column : std::span(columns).subspan(1)) {
        const std::string text = text_in(bytes_of(row, column));
        const Slot other = slot_of(layout_.titles[column]);
        if (other == own || importer::is_filler(text)) {
            continue;
        }
        if (other >= no_hand) {
            return other == no_hand ? quote(row, column) + " has no hand above it"
                                    : fault_of_name(row, layout_.titles[column]);
        }
        const auto record = read_record(text);
        if (!record) {
            return quote(row, column) +
                   " is not a record such as `5-6` or `5-6-1`; a spreadsheet makes dates of "
                   "those, unless its cells are formatted as text";
        }
        records.emplace_back(other, *record);
    }
    for (const auto& [other, record] : records) {
        counts_[own][other] += record;
    }
    ++good_rows_;
    return std::nullopt;
}

Tally::Fault Tally::read_winner(const table::Row& row, Slot first, Slot second) {
    const std::string_view cell = bytes_of(row, result_columns_[0]);
    unsigned said = unknown;
    for (std::size_t seat = 0; seat < layout_.players.size(); ++seat) {
        const std::string player = fold(text_in(bytes_of(row, layout_.players[seat])));
        if (!player.empty() && player == fold(text_in(cell))) {
            said = seat == 0 ? won : lost;
        }
    }
    if (said == unknown) {
        said =
            winner_memo_.recall(cell, [this](std::string_view bytes) { return winner_in(bytes); })
                .among(first, second);
    }
    if (said == skipped) {
        ++left_out_.skipped;
    } else if (said != unknown) {
        count_match(first, second, said);
    } else if (const std::string text = text_in(cell); text.empty()) {
        return compose(
            "the winner is missing; `{}` leaves such rows out, and `{}` makes them draws",
            {Option{"values", "=skip"}, Option{"values", "=draw"}});
    } else {
        const Message cause =
            fmt::format("the winner {} did not play: the hands are {} and {}", backquoted(text),
                        backquoted(names_[first]), backquoted(names_[second]));
        return slots_.contains(fold(text))
                   ? cause
                   : compose("{}; if it is a result, say which, as with `{}`",
                             {cause, Option{"values", importer::value_item(text, "draw")}});
    }
    return std::nullopt;
}

Tally::Fault Tally::read_scores(const table::Row& row, Slot first, Slot second) {
    std::array<Score, 2> scores{};
    for (std::size_t seat = 0; seat < 2; ++seat) {
        scores.at(seat) =
            score_memo_.recall(bytes_of(row, result_columns_[seat]),
                               [this](std::string_view bytes) { return score_in(bytes); });
        if (!scores.at(seat).is_number) {
            return quote(row, result_columns_[seat]) + " is not a number";
        }
    }
    count_match(first, second, said_by(scores[0], scores[1]));
    return std::nullopt;
}

Tally::Fault Tally::read_counts(const table::Row& row, Slot first, Slot second) {
    const auto text_for = [&](Role role) {
        return text_in(bytes_of(row, layout_.columns.at(role)[0]));
    };
    std::map<Role, double> counts;
    for (const Role role : {Role::wins, Role::losses, Role::draws, Role::games}) {
        if (layout_.has(role)) {
            const std::string text = text_for(role);
            const bool is_none = role == Role::draws && importer::is_filler(text);
            const auto count = is_none ? 0 : read_count(text);
            if (!count) {
                return quote(row, layout_.columns.at(role)[0]) + why_no_count(text);
            }
            counts[role] = *count;
        }
    }
    Record record{counts[Role::wins], counts[Role::losses], counts[Role::draws]};
    const double games = layout_.has(Role::games) ? counts[Role::games] : record.games();
    if (layout_.has(Role::rate) && games > 0) {
        const auto number = importer::read_number(text_for(Role::rate));
        const double rate =
            number ? number->value * (number->is_percent ? 1 : layout_.rate_unit) : -1;
        if (rate < 0 || rate > 1) {
            return quote(row, layout_.columns.at(Role::rate)[0]) + " is not a rate from 0 to " +
                   (layout_.rate_unit == 1 ? "1, or from 0% to 100%" : "100");
        }
        record.wins = wins_at(rate, games);
    }
    if (record.games() > games) {
        return fmt::format(
            "there are more {} ({}) than games ({})", record.wins > games ? "wins" : "results",
            count_text(record.wins > games ? record.wins : record.games()), count_text(games));
    }
    record.losses += layout_.has(Role::losses) ? 0 : games - record.games();
    counts_[first][second] += record;
    ++good_rows_;
    return std::nullopt;
}

bool Tally::counts_are_mirrored() const {
    // In the order of the names, so that the question does not depend on that of the rows.
    for (const auto& first : slots_) {
        for (const auto& second : slots_) {
            const Slot a = first.second;
            const Slot b = second.second;
            const Record& forth = counts_[a][b];
            const Record& back = counts_[b][a];
            if (forth.games() > 0 && back.games() > 0 && forth != back.reversed()) {
                const auto total = [&](bool is_mirrored) {
                    return fmt::format("{} is {} against {}", printable(names_[a]),
                                       record_text(both_ways(forth, back, is_mirrored)),
                                       printable(names_[b]));
                };
                throw Failure(
                    Blame::input,
                    fmt::format("{0} is {2} against {1}, but {1} is {3} against {0}; say whether "
                                "the two ways round are the same games",
                                backquoted(names_[a]), backquoted(names_[b]), record_text(forth),
                                record_text(back)),
                    {{{{"mirrored"}}, "they are, so average them: " + total(true)},
                     {{{"no-mirrored"}}, "they are not, so add them: " + total(false)}});
            }
        }
    }
    return true;
}

Results Tally::finish() && {
    count_pending();
    if (left_out_.bad > good_rows_) {
        throw Failure(Blame::input,
                      compose("most rows are bad ({} of {}); are these the right columns?\n{}",
                              {with_commas(left_out_.bad), with_commas(left_out_.bad + good_rows_),
                               account_.back()}));
    }
    const bool mirrors_counts = options_.mirrored ? *options_.mirrored : counts_are_mirrored();
    const auto record_of = [&](Slot a, Slot b) {
        Record record = both_ways(matches_[a][b], matches_[b][a], options_.mirrored == true);
        return record += both_ways(counts_[a][b], counts_[b][a], mirrors_counts);
    };
    Results results{.left_out = left_out_, .account = std::move(account_)};
    std::vector<Slot> order;
    for (const auto& entry : slots_) {
        const auto has_met = [&](const auto& other) {
            return record_of(entry.second, other.second).games() > 0;
        };
        if (ranges::any_of(slots_, has_met)) {
            results.hands.by_spelling[entry.first] = hand_id(order.size());
            results.hands.list.push_back({names_[entry.second]});
            order.push_back(entry.second);
        }
    }
    if (order.empty()) {
        throw Failure(Blame::input,
                      left_out_.filtered > 0
                          ? compose("{} left no game; values are compared exactly, case included",
                                    {Option{"where"}})
                          : "there is no game between two different hands");
    }
    results.records = {order.size()};
    for (std::size_t a = 0; a < order.size(); ++a) {
        for (std::size_t b = 0; b < order.size(); ++b) {
            results.records(a, b) = record_of(order[a], order[b]);
        }
    }
    return results;
}

void add_text(Tally& tally, const std::string& file, std::string_view bytes,
              const Options& options) {
    const Decoded decoded = Decoder(options.encoding).convert(bytes, true);
    std::string_view text = decoded.text;
    if (decoded.fault) {
        throw Failure(Blame::input,
                      at_line(file, table::count_line_ends(text) + 1, *decoded.fault));
    }
    if (const std::string_view start = trim(text);
        start.starts_with('{') || (start.starts_with('[') && start.ends_with(']'))) {
        throw Failure(Blame::input,
                      printable(file) +
                          ": only the command reads results from JSON; give a table, such as CSV");
    }
    const Sample sample = sample_text(file, text, true, options);
    tally.start(find_layout(sample, options));
    table::Row row;
    for (std::uint64_t line = 1; !text.empty();) {
        const table::Extent extent =
            table::split_row(text, sample.dialect.value(), true, row).value();
        row.line = line;
        tally.add(row);
        text.remove_prefix(extent.bytes);
        line += extent.lines;
    }
}

}  // namespace janken::estimate
