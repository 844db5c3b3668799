#include "tools/score/detect/layout.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/score/detect/hands.hpp"
#include "tools/score/detect/header.hpp"
#include "tools/score/detect/patterns.hpp"
#include "tools/score/detect/seating.hpp"

namespace janken::score {
namespace {

/// Room for the longest row, and for some before it.
constexpr std::size_t sample_bytes = 2 * table::longest_row;

bool is_json_object(const SampleRow& row) {
    return row.raw.starts_with("{\"");
}

Failure no_hands_in(const Sample& sample, const Layout& layout, const Hands& hands) {
    std::string message = fmt::format("found no hands in {}{}", sample.is_whole ? "" : "the first ",
                                      count_of(sample.rows.size(), "row"));
    bool is_utf8 = true;
    for (const SampleRow& row :
         SampleRows(sample.rows).first(std::min<std::size_t>(2, sample.rows.size()))) {
        message += '\n' + shown_row(row);
        is_utf8 = is_utf8 && table::is_utf8(row.raw);
    }
    const auto json = ranges::find_if(sample.rows, is_json_object);
    if (layout.is_text() && json != sample.rows.end() && json->line > 1) {
        return layout.failure(fmt::format(
            "{}\nif this is JSON, remove all that is not, such as what stands above line {}",
            message, json->line));
    }
    message += fmt::format("\nthe hands are {}{}\n", printable(list_of(names_of(hands), "and", 15)),
                           hands.by_code.empty() ? ", and they have no codes" : "");
    return layout.failure(
        message + (is_utf8 ? compose("name the log's own spellings, as with `{}`, or what stands "
                                     "between its cells with {}",
                                     {Option{"alias", "A=rock,B=paper"}, Option{"delimiter"}})
                           : "the log is not UTF-8; " + table::encoding_hint()));
}

Preamble keys_as_header(const Sample& sample) {
    Preamble preamble;
    for (const table::JsonColumn& column : sample.format.json.known) {
        preamble.titles.push_back(column.name);
    }
    return preamble;
}

/// The layout of a log, but for the roles of its columns.
Layout outline_of(const Sample& sample, const Preamble& preamble, SampleRows rounds,
                  const table::Input& input, const Options& options) {
    Layout layout;
    layout.file = input.origin().name();
    layout.titles = preamble.titles;
    layout.width = std::max(layout.titles.size(), width_of(rounds, options));
    layout.usual_width = usual_width(rounds);
    layout.encoding = input.encoding();
    layout.format = sample.format;
    layout.array = sample.array;
    layout.title_lines = preamble.header.value_or(preamble.first_round);
    if (preamble.header) {
        layout.header_line = sample.rows[*preamble.header].line;
    }
    // Rows of empty cells under the header may be forfeits, so they are not passed over.
    if (preamble.first_round > 0) {
        layout.first_line = sample.rows[preamble.first_round - 1].line + 1;
    } else if (layout.is_text() && table::declared_delimiter(input.text())) {
        layout.first_line = 2;
    }
    if (is_mirrored(options) || !options.round.empty()) {
        layout.shape = is_mirrored(options) ? Shape::mirrored : Shape::row_per_player;
    }
    return layout;
}

/// The columns that an option names, with `no_column` for each name whose `*` is a pattern.
std::vector<std::size_t> columns_or_patterns(const Layout& layout,
                                             const std::vector<std::string>& references,
                                             const Option& option) {
    const auto is_pattern = [&](const std::string& name) {
        return name.find('*') != std::string::npos && !layout.titles.empty() &&
               table::columns_named(layout.titles, name).empty();
    };
    std::vector<std::string> plain = references;
    std::erase_if(plain, is_pattern);
    std::vector<std::size_t> columns = find_columns(layout, plain, option.name);
    for (std::ptrdiff_t i = 0; const std::string& reference : references) {
        columns.insert(columns.begin() + i++, is_pattern(reference) ? 1 : 0, no_column);
    }
    return columns;
}

std::vector<table::Filter> filters_of(const Layout& layout, const Options& options) {
    std::vector<table::Filter> filters;
    for (const table::Condition& condition : options.where) {
        const std::size_t column = columns_or_patterns(layout, {condition.column}, {"where"})[0];
        if (column == no_column) {
            throw layout.failure(compose(
                "{} takes one column, and none is called {}; it picks whole rows, so a `*` cannot "
                "stand for several",
                {Option{"where"}, backquoted(condition.column)}));
        }
        table::add_filter(filters, column, condition.value);
    }
    return filters;
}

/// The rows that the filters let through. None if the log has no filters.
std::vector<SampleRow> filtered_rows(SampleRows rows, const Layout& layout) {
    std::vector<SampleRow> kept;
    std::copy_if(rows.begin(), rows.end(), std::back_inserter(kept), [&](const SampleRow& row) {
        return !layout.filters.empty() &&
               ranges::all_of(layout.filters, [&](const table::Filter& filter) {
                   return filter.accepts(row.text(filter.column));
               });
    });
    return kept;
}

void spread_patterns(Layout& layout, const Options& options) {
    const auto starred = ranges::find_if(
        all_roles, [&](Role role) { return ranges::contains(layout.named[role], no_column); });
    if (starred == all_roles.end()) {
        return;
    }
    if (*starred != Role::hand) {
        throw layout.failure(
            compose("{} has a name with `*`, which is no column's; it stands for "
                    "several only if {} has one too",
                    {option_of(*starred), Option{"hands"}}));
    }
    if (layout.joins_rows()) {
        throw Failure(
            Blame::call,
            compose("a `*` in {} reads several rounds from a row, and {} one round from "
                    "several rows; give one of them",
                    {Option{"hands"}, Option{is_mirrored(options) ? "mirrored" : "round"}}));
    }
    layout.shape = Shape::rounds_across;
    layout.across = columns_across(layout, layout.titles, options);
    layout.columns = layout.across[0];
}

void assign_roles(Layout& layout, SampleRows all_rounds, const Rules& rules,
                  EarlierSeats& earlier) {
    const Options& options = rules.options;
    const ByRole<std::vector<std::string>> references = references_of(options);
    for (const Role role : all_roles) {
        layout.named[role] = columns_or_patterns(layout, references[role], option_of(role));
    }
    layout.columns = layout.named;
    layout.filters = filters_of(layout, options);
    spread_patterns(layout, options);
    const std::vector<SampleRow> kept = filtered_rows(all_rounds, layout);
    const SampleRows rounds = kept.empty() ? all_rounds : kept;
    if (!rounds.empty()) {
        if (options.hands.empty()) {
            find_hands(layout, rounds, rules);
        }
        decide_seats(layout, rounds, rules, earlier);
    }
    layout.has_codes = ranges::any_of(layout.columns[Role::hand], [&](std::size_t column) {
        return ranges::any_of(rounds, [&](auto& row) { return row.holds(column) == Holds::code; });
    });
    table::JsonColumns& json = layout.format.json;
    json.wanted = layout.columns_read();
    for (const auto* const watched : {&layout.empty_columns, &layout.list_ends}) {
        json.wanted.insert(json.wanted.end(), watched->begin(), watched->end());
    }
    json.discover = layout.shape == Shape::rounds_across ||
                    (layout.shape == Shape::round_per_row && options.each && !options.each->json);
}

/// A header with nothing below it is a log of no rounds, but a row of values is no header.
bool is_only_header(const Sample& sample, const Preamble& preamble, const Options& options) {
    const SampleRow& row = sample.rows[0];
    if (preamble.header != 0 || sample.rows.size() > 1 || !table::is_utf8(row.raw) ||
        is_json_object(row)) {
        return false;
    }
    const auto is_value = [&](const std::string& text) {
        return is_numeric(text) || (!text.empty() && ranges::count(preamble.titles, text) > 2);
    };
    return options.header || (sample.format.dialect.delimiter != table::spaces &&
                              ranges::none_of(preamble.titles, is_value));
}

/// Gives nothing if more of the log must be seen, unless this is the `last` sample.
std::optional<Layout> layout_from(const Sample& sample, const table::Input& input,
                                  const Rules& rules, EarlierSeats& earlier, bool last) {
    const Options& options = rules.options;
    const bool live = is_live(input.origin(), options);
    const bool is_text = sample.format.syntax == table::Syntax::delimited;
    const Preamble preamble =
        is_text ? find_preamble(sample, rules, input.origin().name()) : keys_as_header(sample);
    SampleRows rounds = SampleRows(sample.rows).subspan(preamble.first_round);
    const auto first = ranges::find_if(rounds, std::mem_fn(&SampleRow::has_move));
    const bool has_hands = first != rounds.end();
    if (has_hands && live) {
        rounds = SampleRows(rounds.begin(), first + 1);
    }
    Layout layout = outline_of(sample, preamble, rounds, input, options);
    // The options can say where the hands should be, and then the first row's fault says most.
    const bool is_placed = !options.hands.empty() && !rounds.empty() &&
                           (!is_text || options.header == false ||
                            (preamble.header && (!live || !whole_number(options.hands[0]))));
    if (!has_hands && !is_placed) {
        const bool may_wait =
            rounds.empty() || options.skip_bad || (is_text && options.header != false);
        if (!last && may_wait && sample.rows.size() < sample_rows) {
            return std::nullopt;
        }
        if (!sample.is_whole ||
            !(sample.rows.empty() || is_only_header(sample, preamble, options))) {
            throw no_hands_in(sample, layout, rules.ruleset.hands);
        }
    }
    if (!sample.rows.empty()) {
        assign_roles(layout, rounds, rules, earlier);
    }
    return layout;
}

}  // namespace

std::vector<std::size_t> Layout::columns_read() const {
    std::vector<std::size_t> read;
    for (const std::vector<std::size_t>& some : columns.values) {
        read.insert(read.end(), some.begin(), some.end());
    }
    for (const table::Filter& filter : filters) {
        read.push_back(filter.column);
    }
    return read;
}

Failure past_the_limit(const std::string& file, std::uint64_t line, bool is_text) {
    return table::failure_at(
        file, line,
        is_text ? fmt::format("the row has more than the limit of {} cells",
                              with_commas(table::most_cells))
                : fmt::format("the log's keys go past the limit of {}, or of 64 levels or 1,024 "
                              "bytes for one; keep only those that matter, as jq can",
                              with_commas(table::most_keys)));
}

std::vector<std::string> seat_titles(const Layout& layout) {
    std::vector<std::string> titles;
    for (const std::size_t column : layout.columns[Role::hand]) {
        const std::string title = layout.title(column);
        if (title.empty() || whole_number(title) || ranges::contains(titles, title) ||
            layout.shape == Shape::row_per_player || layout.shape == Shape::rounds_across) {
            return {};
        }
        titles.push_back(title);
    }
    return titles;
}

bool is_live(const table::Origin& origin, const Options& options) {
    return options.each && !origin.size();
}

Layout find_layout(table::Input& input, const Rules& rules, EarlierSeats& earlier) {
    const bool live = is_live(input.origin(), rules.options);
    for (std::size_t wanted = table::usual_block / 2;; input.more()) {
        const std::string_view text = input.text();
        const bool last = input.ended() || text.size() >= sample_bytes;
        if (live && !last && text.find_first_of("\r\n") == std::string_view::npos) {
            continue;
        }
        if (!live && !last) {
            // Most logs have shown a thousand rows long before the limit. JSON may take many lines
            // for one, so it reads on.
            if (text.size() < wanted || !table::json_syntaxes(text).empty()) {
                continue;
            }
            wanted = 2 * text.size();
            if (table::count_line_ends(text) < 2 * sample_rows) {
                continue;
            }
        }
        const Sample sample = take_sample(input, rules, live);
        try {
            if (auto layout = layout_from(sample, input, rules, earlier, last)) {
                return std::move(*layout);
            }
        } catch (const Failure& failure) {
            // What was not found may lie in the part of a row that was not read.
            const auto cut = ranges::find_if(sample.rows, std::mem_fn(&SampleRow::is_cut));
            if (cut == sample.rows.end() || failure.blame == Blame::call) {
                throw;
            }
            throw past_the_limit(input.origin().name(), cut->line,
                                 sample.format.syntax == table::Syntax::delimited);
        }
    }
}

}  // namespace janken::score
