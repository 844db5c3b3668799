#include "tools/score/detect/sample.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "tools/score/detect/patterns.hpp"
#include "tools/score/memo.hpp"

namespace janken::score {
namespace {

using table::Format;
using table::Reader;
using table::Row;
using table::Syntax;

constexpr std::size_t most_sampled_cells = 100'000;

/// The counts of hands in the second best column and in the best: a log needs two.
std::pair<std::size_t, std::size_t> merit(const Sample& sample) {
    std::pair<std::size_t, std::size_t> best;
    for (const Census& column : census_of(sample.rows)) {
        best = {std::max(best.first, std::min(best.second, column.moves())),
                std::max(best.second, column.moves())};
    }
    return best;
}

/// `{"rounds": []}` is a log of no rounds.
bool has_empty_list(std::string_view json) {
    const std::size_t inside =
        json.find_first_not_of(table::json_spaces, std::min(json.find('['), json.size() - 1) + 1);
    return inside < json.size() && json[inside] == ']';
}

/// A game too long for one row is read by its array, where `rounds.*.a` is then the key `a`.
void name_keys_from_top(Sample& sample, const std::vector<std::string>& hands) {
    const std::string prefix = sample.array + ".*.";
    if (!hands.empty() && fold(hands[0]).starts_with(fold(prefix))) {
        for (table::JsonColumn& key : sample.format.json.known) {
            key.name.insert(0, prefix);
        }
    }
}

class Sampler {
public:
    Sampler(table::Input& input, const Rules& rules, bool live)
        : input_(input),
          options_(rules.options),
          vocabulary_(rules.vocabulary),
          fewest_(options_.round.empty() ? 2 : 1),
          live_(live) {}

    Sample text() {
        const std::string_view start = input_.text().substr(0, table::usual_block);
        const auto declared = table::declared_delimiter(start);
        has_sep_line_ = declared.has_value();
        if (const auto given = options_.delimiter ? options_.delimiter : declared) {
            return read_text(table::dialect_with(start, *given));
        }
        Sample best;
        std::pair<std::size_t, std::size_t> most;
        std::optional<Failure> failure;
        for (const table::Dialect& dialect : table::possible_dialects(start)) {
            // Under a wrong delimiter, a quote may seem to open a cell that never ends.
            try {
                Sample sample = read_text(dialect);
                // Only more pairs of hands count: spaces would find a lone code in "Player 1".
                const auto found = merit(sample);
                if (most.first > 0 ? found.first > most.first : found > most) {
                    best = std::move(sample);
                    most = found;
                }
            } catch (const Failure& thrown) {
                failure = thrown;
            }
        }
        if (most.first == 0) {
            if (Sample letters = read_text({std::string(table::no_delimiter)});
                is_letter_log(letters)) {
                return letters;
            }
        }
        if (most.second > 0) {
            return best;
        }
        if (failure) {
            throw Failure(*failure);
        }
        return read_text(table::guess_dialect(start));
    }

    Sample json(std::span<const Syntax> syntaxes) {
        if (syntaxes[0] != Syntax::json_document) {
            return read({syntaxes[0]});
        }
        if (auto game =
                syntaxes.size() > 1 ? one_game(syntaxes[1], options_.hands) : std::nullopt) {
            return std::move(*game);
        }
        const auto array = array_of_rounds();
        if (array || syntaxes.size() == 1) {
            Sample rounds = read({Syntax::json_document}, array ? array : first_array_);
            name_keys_from_top(rounds, options_.hands);
            return rounds;
        }
        Sample one_round = read({syntaxes[1]});
        const bool is_document =
            merit(one_round).second == 0 && (first_array_ || has_empty_list(input_.text()));
        return is_document ? read({Syntax::json_document}, first_array_) : one_round;
    }

private:
    /// A document as one row, if names with a `*` find their hands from its top.
    std::optional<Sample> one_game(Syntax syntax, const std::vector<std::string>& hands) {
        if (hands.empty() || hands[0].find('*') == std::string::npos) {
            return std::nullopt;
        }
        try {
            Sample game = read({syntax});
            const std::vector<Census> census = census_of(game.rows);
            if (game.rows.empty() || game.rows[0].is_cut) {
                return std::nullopt;
            }
            const std::vector<table::JsonColumn>& keys = game.format.json.known;
            for (std::size_t i = 0; i < std::min(census.size(), keys.size()); ++i) {
                if (census[i].moves() > 0 && starred_text(hands[0], keys[i].name)) {
                    return game;
                }
            }
        } catch (const Failure&) {
            return std::nullopt;  // Too long for a row, but perhaps not for an array of them.
        }
        return std::nullopt;
    }

    /// Any word splits into letters of which some are hands, so the rows must be nothing else.
    static bool is_letter_log(const Sample& letters) {
        const auto pure = ranges::count_if(letters.rows, [](auto& row) {
            return row.cells.size() >= 2 && !ranges::contains(row.contents, Holds::other);
        });
        return pure > 0 && (usual_width(letters.rows) == 2 ||
                            2 * static_cast<std::size_t>(pure) >= letters.rows.size());
    }

    /// The array of a document whose rows hold a round: as words if any does, else as codes.
    std::optional<std::string> array_of_rounds() {
        std::vector<std::string> with_words;
        std::vector<std::string> with_codes;
        Reader reader(input_, {Syntax::json_document}, Reader::Mode::peek);
        Row row;
        for (std::size_t rounds = 0; rounds < sample_rows && reader.next(row);) {
            if (!first_array_ && !row.cells.empty()) {
                first_array_ = row.array;
            }
            const auto count = [&](Holds kind) {
                return ranges::count_if(
                    row.cells, [&](const table::Cell& cell) { return holds(cell) == kind; });
            };
            const bool words =
                count(Holds::word) > 0 && count(Holds::word) + count(Holds::forfeited) >= fewest_;
            std::vector<std::string>& arrays = words ? with_words : with_codes;
            if ((words || count(Holds::code) >= fewest_) &&
                (arrays.empty() || arrays.back() != row.array)) {
                arrays.emplace_back(row.array);
            }
            rounds += words ? 1 : 0;
        }
        const std::vector<std::string>& arrays = with_words.empty() ? with_codes : with_words;
        if (arrays.size() > 1) {
            throw Failure(Blame::input,
                          fmt::format("{}: the arrays {} and {} both hold rounds; score each by "
                                      "itself, as jq can pick it out",
                                      printable(input_.origin().name()), backquoted(arrays[0]),
                                      backquoted(arrays[1])));
        }
        return arrays.empty() ? std::nullopt : std::optional(arrays[0]);
    }

    Holds holds(const table::Cell& cell) {
        if (cell.kind == table::CellKind::null) {
            return vocabulary_.null_move() == no_move ? Holds::nothing : Holds::forfeited;
        }
        return memo_.recall(cell.text, [&](std::string_view text) {
            if (trim(text).empty()) {
                return Holds::nothing;
            }
            const Move move = vocabulary_.move(text);
            if (!is_hand(move)) {
                return move == no_move ? Holds::other : Holds::forfeited;
            }
            return whole_number(fold(text)) ? Holds::code : Holds::word;
        });
    }

    SampleRow keep(const Row& row, bool is_text) {
        SampleRow kept{row};
        kept.array = {};
        kept.contents.reserve(row.cells.size());
        // The JSON parser reuses its buffer for the strings that it unescapes.
        const bool has_escapes = !is_text && row.raw.find('\\') != std::string_view::npos;
        for (table::Cell& cell : kept.cells) {
            kept.contents.push_back(holds(cell));
            cell.text = has_escapes ? kept.keep(std::string(trim(cell.text))) : trim(cell.text);
        }
        return kept;
    }

    Sample read_text(table::Dialect dialect) {
        dialect.is_multiline = options_.multiline != false;
        return read({Syntax::delimited, std::move(dialect)});
    }

    Sample read(const Format& format, const std::optional<std::string>& array = {}) {
        Sample sample{format, array.value_or("")};
        const bool is_text = format.syntax == Syntax::delimited;
        Reader reader(input_, format, Reader::Mode::peek);
        std::size_t last = sample_rows;
        std::size_t with_moves = 0;
        std::size_t cells = 0;
        Row row;
        while (sample.rows.size() < last && cells < most_sampled_cells &&
               !(live_ && with_moves == 2)) {
            if (!reader.next(row)) {
                sample.is_whole = input_.ended();
                break;
            }
            const bool blank = is_text && table::is_blank(row);
            if (blank && !sample.rows.empty()) {
                sample.rows.back().has_blank_below = true;
            }
            if (blank || (is_text && is_decoration(row, vocabulary_)) ||
                (has_sep_line_ && row.line == 1) || (array && row.array != *array)) {
                continue;
            }
            cells += row.cells.size();
            // The thousand are counted from the first round.
            if (sample.rows.emplace_back(keep(row, is_text)).has_move() && ++with_moves == 1) {
                last += sample.rows.size() - 1;
            }
        }
        if (!is_text) {
            sample.format.json.known = reader.json_columns();
        }
        return sample;
    }

    table::Input& input_;
    const Options& options_;
    const Vocabulary& vocabulary_;
    std::ptrdiff_t fewest_;  ///< The hands that a row needs to be a round.
    bool live_;
    bool has_sep_line_ = false;
    std::optional<std::string> first_array_;
    Memo<Holds> memo_;
};

}  // namespace

bool SampleRow::has_move() const {
    return ranges::any_of(contents, [](Holds content) { return content > Holds::other; });
}

Sample take_sample(table::Input& input, const Rules& rules, bool live) {
    table::require_text(input.origin().name(), input.text());
    Sampler sampler(input, rules, live);
    const auto syntaxes =
        rules.options.delimiter ? std::vector<Syntax>() : table::json_syntaxes(input.text());
    return syntaxes.empty() ? sampler.text() : sampler.json(syntaxes);
}

std::string shown_row(const SampleRow& row) {
    return fmt::format("line {} is {}{}", row.line, backquoted(row.raw),
                       row.fault.empty() ? "" : ", and " + row.fault);
}

std::vector<Census> census_of(SampleRows rows) {
    std::vector<Census> columns;
    for (const SampleRow& row : rows) {
        columns.resize(std::max(columns.size(), row.cells.size()));
        for (std::size_t i = 0; i < row.cells.size(); ++i) {
            columns[i].words += row.holds(i) == Holds::word ? 1U : 0U;
            columns[i].codes += row.holds(i) == Holds::code ? 1U : 0U;
            columns[i].forfeits += row.holds(i) == Holds::forfeited ? 1U : 0U;
            columns[i].others += row.holds(i) == Holds::other ? 1U : 0U;
        }
    }
    return columns;
}

Candidates candidates_of(SampleRows rows) {
    Candidates found;
    const std::vector<Census> columns = census_of(rows);
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const Census& column = columns[i];
        if (column.hands() > 0 && 2 * column.moves() > rows.size()) {
            (column.words >= column.codes ? found.words : found.codes).push_back(i);
        }
        if (column.moves() > 0) {
            found.sparse.push_back(i);
        }
    }
    return found;
}

std::size_t usual_width(SampleRows rows) {
    std::map<std::size_t, std::size_t> rows_by_width;
    for (const SampleRow& row : rows) {
        rows_by_width[row.cells.size()] += row.cells.size() > 1 ? 1U : 0U;
    }
    const auto usual =
        ranges::max_element(rows_by_width, [](auto& a, auto& b) { return a.second < b.second; });
    return usual == rows_by_width.end() ? 0 : usual->first;
}

std::size_t width_of(SampleRows rows, const Options& options) {
    std::size_t width = usual_width(rows);
    for (const SampleRow& row : rows.first(eliminates(options) ? rows.size() : 0)) {
        width = std::max(width, row.cells.size());
    }
    return width;
}

bool is_numeric(std::string_view text) {
    return text.find_first_of("0123456789") != std::string_view::npos &&
           text.find_first_not_of("0123456789+-.,:/ ") == std::string_view::npos;
}

bool is_decoration(const Row& row, const Vocabulary& vocabulary) {
    constexpr std::u32string_view dashes = U"-‐‑‒–—―−─━－";
    const std::string_view text = trim(row.raw);
    std::size_t at = 0;
    while (at < text.size() &&
           dashes.find(first_code_point(text.substr(at)).value) < dashes.size()) {
        at += first_code_point(text.substr(at)).size;
    }
    return table::is_rule(row) ||
           (at > 0 && at == text.size() &&
            vocabulary.move(text.substr(0, first_code_point(text).size)) == no_move);
}

}  // namespace janken::score
