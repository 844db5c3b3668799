// Each possible layout is tried on the first rows. If those that fit give different results, janken
// asks.
#include "tools/estimate/read/layout.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "table/lexicon.hpp"
#include "tools/estimate/read/cells.hpp"
#include "tools/estimate/read/finders.hpp"
#include "tools/estimate/read/tally.hpp"
#include "tools/import/words.hpp"

namespace janken::estimate {
namespace {

/// How many rows have a winner that is the text of one of these two columns.
std::ptrdiff_t rows_naming(const Layout& layout, Rows rows, const ColumnPair& pair) {
    return ranges::count_if(rows, [&](const table::Row& row) {
        const std::string winner = fold(row.text(layout.columns.at(Role::winner)[0]));
        return !winner.empty() &&
               (winner == fold(row.text(pair[0])) || winner == fold(row.text(pair[1])));
    });
}

/// Works out whether the winner's column names the hands, their players or neither.
void study_winners(Layout& layout, Rows rows) {
    const ColumnPair& hands = layout.columns.at(Role::hands);
    const auto names = rows_naming(layout, rows, hands);
    const auto words = ranges::count_if(rows, [&](const table::Row& row) {
        return layout.word_for(row.text(layout.columns.at(Role::winner)[0]))
                   .value_or(Outcome::draw) != Outcome::draw;
    });
    layout.names_come_first = names >= words;
    for (const ColumnPair& pair : possible_hands(layout, rows, layout.columns)) {
        const auto fits = [&](std::size_t first, std::size_t second) {
            return belongs_to(layout, first, hands[0], hands[1]) ||
                   belongs_to(layout, second, hands[1], hands[0]);
        };
        const bool is_in_order = fits(pair[0], pair[1]);
        if (is_in_order != fits(pair[1], pair[0]) &&
            rows_naming(layout, rows, pair) > std::max(names, words)) {
            layout.players = is_in_order ? pair : ColumnPair{pair[1], pair[0]};
        }
    }
}

/// Rates are percentages if more of them are above 1 than between 0 and 1.
double rate_unit_of(Rows rows, std::size_t column) {
    int lead = 0;
    for (const table::Row& row : rows) {
        if (const auto rate = importer::read_number(row.text(column)); rate && !rate->is_percent) {
            lead += static_cast<int>(rate->value > 1) -
                    static_cast<int>(rate->value > 0 && rate->value < 1);
        }
    }
    return lead > 0 ? 0.01 : 1;
}

/// The layout with these columns, and with what the rows show about them.
Layout completed(Layout layout, Rows rows, Columns columns) {
    ColumnPair& hands = columns.at(Role::hands);
    // A result such as `b_wins` is that of the hand whose title it shares.
    for (const Role role : {Role::winner, Role::scores, Role::wins, Role::rate}) {
        if (columns.contains(role) && belongs_to(layout, columns[role][0], hands[1], hands[0]) &&
            !belongs_to(layout, columns[role][0], hands[0], hands[1])) {
            std::swap(hands[0], hands[1]);
        }
    }
    layout.columns = std::move(columns);
    if (layout.has(Role::winner)) {
        study_winners(layout, rows);
    }
    if (layout.has(Role::rate)) {
        layout.rate_unit = rate_unit_of(rows, layout.columns.at(Role::rate)[0]);
    }
    return layout;
}

/// A layout, and what the first rows add up to by it.
struct Trial {
    Layout layout;
    std::optional<Results> results;  ///< Absent if it finds no game, or mostly bad rows.
};

Trial try_layout(Layout layout, Rows rows, Options options) {
    options.skip_bad = true;
    options.mirrored = false;
    options.multiline = true;
    try {
        Tally tally(options);
        tally.start(layout);
        for (const table::Row& row : rows) {
            tally.add(row);
        }
        Results results = std::move(tally).finish();
        return {std::move(layout), std::move(results)};
    } catch (const Failure&) {
        return {std::move(layout), std::nullopt};
    }
}

std::vector<Trial> try_each(const Layout& frame, Rows rows, const std::vector<Columns>& results,
                            const Options& options) {
    constexpr std::size_t most_trials = 200;
    std::vector<Trial> trials;
    for (Columns columns : results) {
        const std::vector<ColumnPair> pairs = columns.contains(Role::hands)
                                                  ? std::vector<ColumnPair>(1, columns[Role::hands])
                                                  : possible_hands(frame, rows, columns);
        for (const ColumnPair& hands : pairs) {
            if (trials.size() == most_trials) {
                return trials;
            }
            columns[Role::hands] = hands;
            trials.push_back(try_layout(completed(frame, rows, columns), rows, options));
        }
    }
    return trials;
}

/// "owl is 3-1 against elk", for the first pair that has met.
std::string first_record(const Results& results) {
    const auto& cells = results.records.cells;
    const auto place = static_cast<std::size_t>(
        ranges::find_if(cells, [](const Record& record) { return record.games() > 0; }) -
        cells.begin());
    return fmt::format("{} is {} against {}", printable(results.name(place / results.size())),
                       record_text(cells[place]), printable(results.name(place % results.size())));
}

bool agree(const Trial& a, const Trial& b) {
    return a.results && b.results && a.results->records.cells == b.results->records.cells &&
           names_of(a.results->hands) == names_of(b.results->hands);
}

/// The trials that fit, each different result once; or else all of them.
std::vector<Trial> fitting(std::vector<Trial> trials) {
    std::vector<Trial> kept;
    for (const Trial& trial : trials) {
        if (trial.results &&
            ranges::none_of(kept, [&](const Trial& other) { return agree(trial, other); })) {
            kept.push_back(trial);
        }
    }
    return kept.empty() ? std::move(trials) : std::move(kept);
}

std::vector<Offer> offers_of(const std::vector<Trial>& trials, const Columns& given) {
    constexpr std::size_t most_offers = 12;
    std::vector<Offer> offers;
    for (const auto& [layout, results] : trials) {
        Offer offer{{}, results ? first_record(*results) : ""};
        for (const auto& [role, columns] : layout.columns) {
            if (!given.contains(role)) {
                offer.options.push_back(
                    {name_of(role), table::references_to(layout.titles, columns)});
            }
        }
        if (offers.size() < most_offers) {
            offers.push_back(std::move(offer));
        }
    }
    return offers;
}

/// Asks what the winner's column means, if it holds up to three codes such as 1 and 0.
void ask_about_codes(const Layout& layout, Rows rows, const Options& options) {
    constexpr std::array<std::string_view, 3> meanings{"win", "loss", "draw"};
    const std::size_t column = layout.columns.at(Role::winner)[0];
    std::set<std::string> texts;
    for (const table::Row& row : rows) {
        if (!row.text(column).empty() && !layout.word_for(row.text(column)) &&
            !importer::is_result(row.text(column), options.words)) {
            texts.insert(fold(row.text(column)));
        }
    }
    // One word alone is more likely a winner who did not play.
    if (texts.empty() || texts.size() > meanings.size() ||
        (texts.size() == 1 && !importer::is_code(*texts.begin())) ||
        rows_naming(layout, rows, layout.columns.at(Role::hands)) > 0) {
        return;
    }
    const std::vector<std::string> codes(texts.rbegin(), texts.rend());
    std::vector<Offer> offers;
    std::array<std::size_t, 3> order{0, 1, 2};
    do {
        std::vector<std::string> items;
        items.reserve(codes.size());
        for (std::size_t i = 0; i < codes.size(); ++i) {
            items.push_back(importer::value_item(codes[i], meanings.at(order.at(i))));
        }
        const Option values{"values", join(items, ",")};
        Options answered = options;
        importer::set_option(answered.words, values);
        // Of two codes, one is a win and the other a loss.
        const bool is_likely = codes.size() != 2 || order[2] == 2;
        if (const Trial trial = try_layout(layout, rows, answered); is_likely && trial.results) {
            const Offer offer{{values}, first_record(*trial.results)};
            offers.resize(offers.size() + (ranges::contains(offers, offer) ? 0 : 1), offer);
        }
    } while (std::next_permutation(order.begin(), order.end()));
    if (!offers.empty()) {
        throw layout.failure(
            compose("say what the codes in column {} mean for the hand in {}",
                    {table::column_label(layout.titles, column),
                     table::column_label(layout.titles, layout.columns.at(Role::hands)[0])}),
            offers);
    }
}

Failure no_results_in(const Layout& frame, Rows rows, const Columns& given,
                      const Options& options) {
    std::vector<Trial> trials =
        fitting(try_each(frame, rows, possible_results(frame, rows, given), options));
    std::erase_if(trials, [](const Trial& trial) { return !trial.results; });
    const Message shapes = compose(
        "cannot tell which columns hold the results; name them with {}, with {}, with {} and "
        "{} or {}, or with {} and {}",
        {Option{"winner"}, Option{"scores"}, Option{"wins"}, Option{"losses"}, Option{"games"},
         Option{"rate"}, Option{"games"}});
    return frame.failure(
        trials.empty() && given.empty()
            ? shapes +
                  "\na matrix needs records such as `5-6-1`; `janken import` reads one of rates"
            : shapes,
        offers_of(trials, given));
}

}  // namespace

Sample sample_text(const std::string& file, std::string_view text, bool is_whole,
                   const Options& options) {
    constexpr std::size_t usual_bytes = std::size_t{128} << 10U;
    constexpr std::size_t most_rows = 1000;
    table::require_text(file, text);
    const std::size_t end = text.find_first_of("\r\n", usual_bytes);
    if (end != std::string_view::npos || !is_whole) {
        text = text.substr(0, std::min(end, text.find_last_of("\r\n")));
    }
    table::Dialect dialect = options.delimiter ? table::dialect_with(text, *options.delimiter)
                                               : table::guess_dialect(text);
    dialect.is_multiline = options.multiline.value_or(true);
    Sample sample{file, dialect, {}, table::read_rows(text, dialect)};
    sample.rows.resize(std::min(sample.rows.size(), most_rows));
    return sample;
}

std::optional<Outcome> Layout::word_for(std::string_view text) const {
    const std::string folded = fold(text);
    const ColumnPair& hands = columns.at(Role::hands);
    // The `a` of `deck_a` stands for that title. A digit might as well be a code.
    const auto names = [&](std::size_t column) {
        return !folded.empty() && (folded == fold(title(column)) ||
                                   ((table::is_word(table::Sense::first, folded) ||
                                     table::is_word(table::Sense::second, folded)) &&
                                    !whole_number(folded) &&
                                    ranges::contains(table::words_of(title(column)), folded)));
    };
    if (names(hands[0]) != names(hands[1])) {
        return names(hands[0]) ? Outcome::win : Outcome::loss;
    }
    return table::parse_result(text);
}

std::vector<std::size_t> Layout::columns_read() const {
    std::vector<std::size_t> read = players;
    for (const auto& role : columns) {
        read.insert(read.end(), role.second.begin(), role.second.end());
    }
    for (const table::Filter& filter : filters) {
        read.push_back(filter.column);
    }
    return read;
}

Layout find_layout(const Sample& sample, const Options& options) {
    Layout frame{{sample.file}, sample.dialect};
    const Rows rows = sample.rows.empty() ? Rows{} : find_header(frame, sample, options);
    if (rows.empty()) {
        throw frame.failure("there are no results in it");
    }
    for (const table::Condition& condition : options.where) {
        table::add_filter(frame.filters,
                          table::find_columns(frame, {&condition.column, 1}, "where")[0],
                          condition.value);
    }
    for (const auto& [role, references] : options.columns) {
        const std::vector<std::size_t> found =
            table::find_columns(frame, references, name_of(role));
        for (const auto& [earlier, taken] : frame.columns) {
            if (std::find_first_of(found.begin(), found.end(), taken.begin(), taken.end()) !=
                found.end()) {
                throw Failure(Blame::call,
                              compose("{} and {} name the same column",
                                      {Option{name_of(earlier)}, Option{name_of(role)}}));
            }
        }
        frame.columns[role] = found;
    }
    const Columns given = frame.columns;
    if (auto matrix = given.empty() ? find_matrix(frame, rows) : std::nullopt) {
        return std::move(*matrix);
    }
    const std::vector<Columns> results = titled_results(frame, given);
    if (results.empty()) {
        throw no_results_in(frame, rows, given, options);
    }
    const std::vector<Trial> trials = fitting(try_each(frame, rows, results, options));
    if (trials.empty()) {
        throw frame.failure("cannot tell which two columns hold the hands; name them with " +
                            Message(Option{"hands", "A,B"}));
    }
    if (trials.size() > 1) {
        throw frame.failure("it can be read in several ways; say which columns count",
                            offers_of(trials, given));
    }
    if (!trials[0].results && trials[0].layout.has(Role::winner)) {
        ask_about_codes(trials[0].layout, rows, options);
    }
    return trials[0].layout;
}

}  // namespace janken::estimate
