#include "tools/score/detect/layout.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/unicode.hpp"
#include "tools/score/detect/header.hpp"
#include "tools/score/detect/keys.hpp"

namespace janken::score {
namespace {

/// Room for the longest row, and for some before it.
constexpr std::size_t sample_bytes = 2 * records::longest_row;

/// The kept start of a long row may end inside a character.
bool seems_utf8(const SampleRow& row) {
    return find_invalid_utf8(row.raw) >= std::min(row.raw.size(), sampled_row_start - 3);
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
                 const records::Input& input) {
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
                            : records::declared_delimiter(input.text()) ? 2
                                                                        : 1;
    }
    layout.width = std::max(layout.names.size(), layout.usual_width);
    return layout;
}

Preamble keys_as_header(const Sample& sample) {
    Preamble preamble;
    for (const records::JsonColumn& column : sample.format.json.known) {
        preamble.names.push_back(column.name);
    }
    return preamble;
}

void place_columns(Layout& layout, std::span<const SampleRow> rounds, const Options& options) {
    const bool guess_keys = !layout.is_text() && options.hands.empty();
    if (guess_keys) {
        refuse_nested_rounds(rounds, layout);
    }
    layout.columns = choose_columns(rounds, layout.names, options, layout.file);
    if (guess_keys) {
        order_numbered_keys(layout);
        watch_lists(rounds, layout);
    }
    std::vector<std::size_t>& wanted = layout.format.json.wanted;
    wanted = layout.columns.all();
    wanted.insert(wanted.end(), layout.spares.begin(), layout.spares.end());
}

/// Nothing if more of the log must be seen, which `last` rules out.
std::optional<Layout> try_layout(records::Input& input, const Options& options,
                                 const Vocabulary& vocabulary, bool live, bool last) {
    const std::string& file = input.origin().name();
    const Sample sample = take_sample(input, options, vocabulary, live);
    const bool is_text = sample.format.syntax == records::Syntax::delimited;
    const Preamble preamble =
        is_text ? find_preamble(sample, options, vocabulary, file) : keys_as_header(sample);
    auto rounds = std::span(sample.rows).subspan(preamble.body);
    const auto first =
        std::find_if(rounds.begin(), rounds.end(), std::mem_fn(&SampleRow::has_move));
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
        const bool only_header = preamble.header == 0 && rounds.empty() &&
                                 seems_utf8(sample.rows[0]) &&
                                 (sample.format.delimiter != records::spaces || options.header);
        if (!placed && !(sample.whole && (sample.rows.empty() || only_header))) {
            throw no_hands_in(sample, vocabulary.hands(), file);
        }
    } else if (live) {
        rounds = rounds.first(static_cast<std::size_t>(first - rounds.begin()) + 1);
    }
    Layout layout = layout_of(sample, preamble, rounds, input);
    if (!sample.rows.empty()) {
        place_columns(layout, rounds, options);
    }
    layout.format.json.discover = options.each;
    return layout;
}

}  // namespace

Layout find_layout(records::Input& input, const Options& options, const Vocabulary& vocabulary) {
    const bool live = options.each && !input.origin().size();
    for (std::size_t wanted = records::usual_block / 2;; input.more()) {
        const std::string_view text = input.text();
        const bool last = input.ended() || text.size() >= sample_bytes;
        if (live && !last && text.find_first_of("\r\n") == std::string_view::npos) {
            continue;
        }
        if (!live && !last) {
            // Most logs have shown a thousand rows long before the limit. JSON may take many lines
            // for one, so it reads on.
            if (text.size() < wanted || !records::json_syntaxes(text).empty()) {
                continue;
            }
            wanted = 2 * text.size();
            if (records::count_line_ends(text) < 2 * sample_rows) {
                continue;
            }
        }
        if (auto layout = try_layout(input, options, vocabulary, live, last)) {
            return std::move(*layout);
        }
    }
}

}  // namespace janken::score
