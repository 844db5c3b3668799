#include "tools/score/detect/layout.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "tools/score/detect/guess.hpp"
#include "tools/score/detect/header.hpp"
#include "tools/score/detect/keys.hpp"
#include "tools/score/detect/patterns.hpp"
#include "tools/score/detect/seats.hpp"

namespace janken::score {
namespace {

/// Room for the longest row, and for some before it.
constexpr std::size_t sample_bytes = 2 * table::longest_row;

/// The kept start of a long row may end inside a character.
bool seems_utf8(const SampleRow& row) {
    return find_invalid_utf8(row.raw) >= std::min(row.raw.size(), sampled_row_start - 3);
}

bool is_json_object(const SampleRow& row) {
    return row.raw.starts_with("{\"");
}

Failure no_hands_in(const Sample& sample, const Hands& hands, const std::string& file) {
    std::string message =
        fmt::format("{}: found no hands in {}{}", printable(file), sample.whole ? "" : "the first ",
                    count_of(sample.rows.size(), "row"));
    bool is_utf8 = true;
    for (std::size_t i = 0; i < std::min<std::size_t>(2, sample.rows.size()); ++i) {
        const SampleRow& row = sample.rows[i];
        message += fmt::format("\nline {} is {}{}", row.line, backquoted(row.raw),
                               row.fault.empty() ? "" : ", and " + row.fault);
        is_utf8 = is_utf8 && seems_utf8(row);
    }
    const auto json = ranges::find_if(sample.rows, is_json_object);
    if (sample.format.syntax == table::Syntax::delimited && json != sample.rows.end() &&
        json->line > 1) {
        return {
            Blame::input,
            message +
                fmt::format(
                    "\nif this is JSON, remove all that is not, such as what stands above line {}",
                    json->line)};
    }
    message += fmt::format("\nthe hands are {}{}\n", printable(list_of(names_of(hands), "and", 15)),
                           hands.by_code.empty() ? ", and they have no codes" : "");
    message += is_utf8
                   ? "name the log's own spellings with --alias, as in `--alias A=rock,B=paper`, "
                     "or what stands between its cells with --delimiter"
                   : "the log is not UTF-8: name its encoding, as with `--encoding Shift_JIS` "
                     "or `--encoding GBK`";
    return {Blame::input, message};
}

Layout layout_of(const Sample& sample, const Preamble& preamble, std::span<const SampleRow> rounds,
                 const table::Input& input, const Options& options) {
    Layout layout{.file = input.origin().name(),
                  .encoding = input.encoding(),
                  .format = sample.format,
                  .array = sample.array,
                  .names = preamble.names,
                  .titles = preamble.header.value_or(preamble.body),
                  .usual_width = usual_width(rounds)};
    if (preamble.header) {
        layout.header_line = sample.rows[*preamble.header].line;
    }
    if (layout.is_text()) {
        // Rows of empty cells under the header may be forfeits, so they are not passed over.
        layout.first_line = preamble.body > 0 ? sample.rows[preamble.body - 1].line + 1
                            : table::declared_delimiter(input.text()) ? 2
                                                                      : 1;
    }
    layout.width = std::max(layout.names.size(), width_of(rounds, options));
    if (options.mirrored || !options.round.empty()) {
        layout.shape = options.mirrored ? Shape::mirrored : Shape::row_per_player;
    }
    return layout;
}

Preamble keys_as_header(const Sample& sample) {
    Preamble preamble;
    for (const table::JsonColumn& column : sample.format.json.known) {
        preamble.names.push_back(column.name);
    }
    return preamble;
}

std::vector<Filter> filters_of(const Heading& heading, const Options& options) {
    std::vector<Filter> filters;
    for (const Condition& condition : options.where) {
        const std::size_t column = find_columns(heading, {condition.column}, "--where")[0];
        if (column == no_column) {
            throw heading.failure(
                fmt::format("--where takes one column, and none is called {}; it picks whole rows, "
                            "so a `*` cannot stand for several",
                            backquoted(condition.column)));
        }
        auto same =
            ranges::find_if(filters, [&](const Filter& filter) { return filter.column == column; });
        if (same == filters.end()) {
            same = filters.insert(same, {column});
        }
        same->values.emplace_back(trim(condition.value));
    }
    return filters;
}

/// The rows that the filters let through, or all if they let none.
std::vector<SampleRow> rows_to_read(std::span<const SampleRow> rows, const Layout& layout) {
    std::vector<SampleRow> kept;
    std::copy_if(rows.begin(), rows.end(), std::back_inserter(kept), [&](const SampleRow& row) {
        return ranges::all_of(layout.filters, [&](const Filter& filter) {
            return filter.accepts(row[filter.column].text);
        });
    });
    return kept.empty() ? std::vector(rows.begin(), rows.end()) : kept;
}

void spread_patterns(Layout& layout, const Heading& heading, const Options& options) {
    const auto has_star = [&](Role role) {
        return ranges::count(layout.named[role], no_column) > 0;
    };
    const auto starred = ranges::find_if(all_roles, has_star);
    if (starred == all_roles.end()) {
        return;
    }
    if (*starred != Role::hand) {
        throw heading.failure(
            fmt::format("{} has a name with `*`, which is no column's; it stands "
                        "for several only if --hands has one too",
                        option_of(*starred)));
    }
    if (layout.joins_rows()) {
        throw Failure(Blame::call,
                      fmt::format("a `*` in --hands reads several rounds from a row, and {} one "
                                  "round from several rows; give one of them",
                                  options.mirrored ? "--mirrored" : "--round"));
    }
    layout.shape = Shape::rounds_across;
    layout.across = columns_across(layout, layout.names, options);
    layout.columns = layout.across[0];
}

void place_columns(Layout& layout, std::span<const SampleRow> all_rounds, const Options& options,
                   Seating& seating) {
    const Heading heading{layout.file, layout.names, layout.width, !layout.is_text()};
    const ByRole<std::vector<std::string>> references = references_of(options);
    for (const Role role : all_roles) {
        layout.named[role] = find_columns(heading, references[role], option_of(role));
    }
    layout.columns = layout.named;
    layout.filters = filters_of(heading, options);
    spread_patterns(layout, heading, options);
    const std::vector<SampleRow> rounds = rows_to_read(all_rounds, layout);
    if (options.hands.empty() && !rounds.empty()) {
        if (!layout.is_text()) {
            refuse_nested_rounds(rounds, layout);
        }
        // One may well count by a hand, or pick rows by one.
        std::vector<std::size_t> taken;
        for (const Role role : {Role::player, Role::result, Role::match, Role::round, Role::side}) {
            taken.insert(taken.end(), layout.named[role].begin(), layout.named[role].end());
        }
        layout.columns[Role::hand] = guess_hands(heading, rounds, taken, options, seating.ruleset);
        if (!layout.is_text()) {
            order_numbered_keys(layout);
            watch_lists(rounds, layout);
        }
        seat_by_names(layout, options, seating);
    }
    doubt_seats(layout, rounds, options, seating.ruleset);
    const std::vector<Census> census = census_of(rounds);
    for (const std::size_t column : layout.columns[Role::hand]) {
        layout.has_codes = layout.has_codes || (column < census.size() && census[column].codes > 0);
    }
    table::JsonColumns& json = layout.format.json;
    json.wanted = layout.columns_read();
    json.wanted.insert(json.wanted.end(), layout.spares.begin(), layout.spares.end());
    json.discover = layout.shape == Shape::rounds_across ||
                    (layout.shape == Shape::round_per_row && options.each && !options.each->json);
}

/// A header with nothing below it is a log of no rounds, but a row with a number is no header.
bool is_only_header(const Sample& sample, const Preamble& preamble, const Options& options) {
    if (preamble.header != 0 || preamble.body < sample.rows.size() || !seems_utf8(sample.rows[0]) ||
        is_json_object(sample.rows[0])) {
        return false;
    }
    const std::vector<SampleCell>& cells = sample.rows[0].cells;
    const auto is_value = [&](const SampleCell& cell) {
        return is_numeric(cell.text) ||
               (!cell.text.empty() && ranges::count_if(cells, [&](const auto& some) {
                                          return some.text == cell.text;
                                      }) > 2);
    };
    return options.header ||
           (sample.format.delimiter != table::spaces && ranges::none_of(cells, is_value));
}

/// Nothing if more of the log must be seen, which `last` rules out.
std::optional<Layout> layout_from(const Sample& sample, const table::Input& input,
                                  const Options& options, const Vocabulary& vocabulary,
                                  Seating& seating, bool live, bool last) {
    const std::string& file = input.origin().name();
    const bool is_text = sample.format.syntax == table::Syntax::delimited;
    const Preamble preamble =
        is_text ? find_preamble(sample, options, vocabulary, seating.ruleset, file)
                : keys_as_header(sample);
    auto rounds = std::span(sample.rows).subspan(preamble.body);
    const auto first = ranges::find_if(rounds, std::mem_fn(&SampleRow::has_move));
    if (first == rounds.end()) {
        // The options can say where the hands should be, and then the first row's fault says most.
        const bool placed = !options.hands.empty() && !rounds.empty() &&
                            (!is_text || options.header == false ||
                             (preamble.header && (!live || !whole_number(options.hands[0]))));
        const bool may_wait =
            rounds.empty() || options.skip_bad || (is_text && options.header != false);
        if (!last && !placed && may_wait && sample.rows.size() < sample_rows) {
            return std::nullopt;
        }
        const bool is_empty =
            sample.whole && (sample.rows.empty() || is_only_header(sample, preamble, options));
        if (!placed && !is_empty) {
            throw no_hands_in(sample, vocabulary.hands(), file);
        }
    } else if (live) {
        rounds = rounds.first(static_cast<std::size_t>(first - rounds.begin()) + 1);
    }
    Layout layout = layout_of(sample, preamble, rounds, input, options);
    if (!sample.rows.empty()) {
        place_columns(layout, rounds, options, seating);
    }
    return layout;
}

}  // namespace

bool Filter::accepts(std::string_view cell) const {
    cell = trim(cell);
    const auto number = whole_number(cell);
    return ranges::any_of(values, [&](const std::string& value) {
        return value == cell || (number && cell.find_first_of(".,") != std::string_view::npos &&
                                 value == std::to_string(*number));
    });
}

std::vector<std::size_t> Layout::columns_read() const {
    std::vector<std::size_t> read;
    for (const std::vector<std::size_t>& some : columns.values) {
        read.insert(read.end(), some.begin(), some.end());
    }
    for (const Filter& filter : filters) {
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

Layout find_layout(table::Input& input, const Options& options, const Vocabulary& vocabulary,
                   Seating& seating) {
    const bool live = options.each && !input.origin().size();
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
        const Sample sample = take_sample(input, options, vocabulary, live);
        try {
            if (auto layout =
                    layout_from(sample, input, options, vocabulary, seating, live, last)) {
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
