#include "tools/score/scorer.hpp"

#include <set>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "tools/score/count/slices.hpp"
#include "tools/score/referee.hpp"

namespace janken::score {
namespace {

/// The hands' columns name the seats if each has a name of its own, other than a number.
std::vector<std::string> seat_names_of(const Layout& layout, const ScoredLog& log) {
    std::vector<std::string> names;
    for (const auto& [column, name] : log.hand_columns) {
        if (!name.empty() && !whole_number(name)) {
            names.push_back(name);
        }
    }
    const bool are_seats = layout.shape == Shape::round_per_row || layout.shape == Shape::mirrored;
    const bool differ = std::set(names.begin(), names.end()).size() == log.hand_columns.size();
    return are_seats && differ ? names : std::vector<std::string>();
}

ScoredLog account_of(const Layout& layout, const Options& options) {
    ScoredLog log{.file = layout.file,
                  .encoding = layout.encoding,
                  .array = layout.array,
                  .header_line = layout.header_line,
                  .titles = layout.titles,
                  .has_codes = layout.has_codes,
                  .warnings = layout.warnings};
    if (layout.width > 0) {
        log.syntax = layout.format.syntax;
    }
    if (layout.is_text()) {
        log.delimiter = layout.format.delimiter;
    }
    const std::vector<std::size_t>& hands = layout.columns[Role::hand];
    std::vector<std::string> patterns;
    for (std::size_t seat = 0; seat < hands.size(); ++seat) {
        if (layout.shape == Shape::rounds_across) {
            log.hand_columns.emplace_back(hands[seat], options.hands[seat]);
            patterns.push_back(backquoted(options.hands[seat]));
        } else {
            const bool has_name = hands[seat] < layout.names.size();
            log.hand_columns.emplace_back(hands[seat], has_name ? layout.names[hands[seat]] : "");
        }
    }
    log.hand_columns_text =
        patterns.empty() ? list_columns(layout.names, hands) : list_of(patterns);
    log.seat_names = seat_names_of(layout, log);
    return log;
}

}  // namespace

Scorer::Scorer(const Ruleset& ruleset, const Judge& judge, const Options& options,
               const Sinks& sinks)
    : sinks_(sinks),
      vocabulary_(ruleset.hands, options),
      rules_{ruleset, judge, vocabulary_, options},
      scores_{Totals(seat_count(options))},
      seating_{ruleset} {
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
    const Layout layout = find_layout(input, options, vocabulary_, seating_);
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
