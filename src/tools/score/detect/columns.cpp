#include "tools/score/detect/columns.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"

namespace janken::score {
namespace {

class ColumnChooser {
public:
    ColumnChooser(std::span<const SampleRow> rounds, const std::vector<std::string>& names,
                  const std::string& file)
        : rounds_(rounds),
          names_(names),
          file_(file),
          width_(std::max(names.size(), usual_width(rounds))) {}

    /// Numbers are positions, unless the header has every one of `references` as a name.
    std::vector<std::size_t> resolve(const std::vector<std::string>& references,
                                     std::string_view option) const {
        const bool all_names = std::all_of(references.begin(), references.end(),
                                           [&](const auto& name) { return !named(name).empty(); });
        std::vector<std::size_t> columns;
        for (const std::string& reference : references) {
            const auto number = all_names ? std::nullopt : whole_number(fold(reference));
            const std::size_t column =
                number ? by_number(*number, option) : by_name(reference, option);
            if (std::find(columns.begin(), columns.end(), column) != columns.end()) {
                throw failure(Blame::call, fmt::format("{} names column {} twice", option,
                                                       column_label(names_, column)));
            }
            columns.push_back(column);
        }
        return columns;
    }

    std::vector<std::size_t> guess_hands(const std::vector<std::size_t>& taken) const {
        Candidates found = candidates_of(rounds_);
        for (auto* columns : {&found.words, &found.codes, &found.sparse}) {
            std::erase_if(*columns, [&](std::size_t column) {
                return std::find(taken.begin(), taken.end(), column) != taken.end();
            });
        }
        const std::vector<std::size_t>& best = found.best();
        if (best.size() == 2) {
            for (const std::size_t rival : found.sparse) {
                if (rival < best[1] && rival != best[0] &&
                    may_be_winners(best[1], best[0], rival)) {
                    throw failure(
                        Blame::input,
                        fmt::format("columns {} hold hands, and the last may be the "
                                    "winner's; name the players' with `--hands A,B`",
                                    list_columns(names_, std::array{best[0], rival, best[1]})));
                }
            }
            return best;
        }
        if (best.size() > 2) {
            throw too_many(best);
        }
        // Where only two columns can be meant, the first bad row says more than this could.
        if (width_ == 2 && taken.empty()) {
            return {0, 1};
        }
        const std::vector<Census> census = census_of(rounds_);
        if (!found.words.empty() && found.sparse.size() + found.codes.size() > 2) {
            std::erase_if(found.sparse, [&](std::size_t column) {
                return census[column].words + census[column].forfeits == 0;
            });
        }
        if (found.sparse.size() == 2) {
            return found.sparse;
        }
        throw too_few(best);
    }

private:
    /// Whether `rival` often holds a hand, and `column` then always repeats it or `player`.
    bool may_be_winners(std::size_t column, std::size_t player, std::size_t rival) const {
        std::size_t repeats = 0;
        for (const SampleRow& row : rounds_) {
            if (row[rival].holds != Holds::word || row[column].holds != Holds::word) {
                continue;
            }
            if (row[column].text != row[player].text && row[column].text != row[rival].text) {
                return false;
            }
            repeats += row[rival].text.size() > 1 ? 1U : 0U;  // A letter may be anything.
        }
        return 4 * repeats >= rounds_.size();
    }

    Failure too_many(const std::vector<std::size_t>& best) const {
        // pandas writes a whole table as one object, unless it is told otherwise.
        const bool one_object = rounds_.size() == 1 && rounds_[0].raw.starts_with('{');
        return failure(
            Blame::input,
            fmt::format("columns {} all hold hands; name the players' with `--hands A,B`{}",
                        list_columns(names_, best),
                        one_object ? "\nif the file holds a list for each column, save it "
                                     "with an object for each round instead (in pandas, "
                                     "orient=\"records\")"
                                   : ""));
    }

    Failure too_few(const std::vector<std::size_t>& best) const {
        const std::string found = best.empty() ? "no column holds mostly hands"
                                               : fmt::format("only column {} holds mostly hands",
                                                             list_columns(names_, best));
        const SampleRow& example = rounds_.front();
        return failure(Blame::input,
                       fmt::format("{}, and a round needs two\nline {} is {}{}\nname the columns "
                                   "with --hands, the log's own spellings with --alias, or what "
                                   "stands between cells with --delimiter",
                                   found, example.line, backquoted(example.raw),
                                   example.fault.empty() ? "" : ", and " + example.fault));
    }

    std::vector<std::size_t> named(const std::string& name) const {
        std::vector<std::size_t> exact;
        std::vector<std::size_t> folded;
        for (std::size_t i = 0; i < names_.size(); ++i) {
            if (fold(names_[i]) == fold(name)) {
                (names_[i] == trim(name) ? exact : folded).push_back(i);
            }
        }
        return exact.empty() ? folded : exact;
    }

    std::size_t by_number(std::int64_t number, std::string_view option) const {
        if (number < 1 || static_cast<std::size_t>(number) > width_) {
            throw failure(Blame::input,
                          fmt::format("{} names column {}, but the columns are numbered 1 to {}",
                                      option, number, width_));
        }
        return static_cast<std::size_t>(number) - 1;
    }

    std::size_t by_name(const std::string& name, std::string_view option) const {
        const std::vector<std::size_t> columns = named(name);
        if (columns.size() == 1) {
            return columns[0];
        }
        const std::string start = fmt::format("{} names {}", option, backquoted(name));
        if (!columns.empty()) {
            throw failure(Blame::input, fmt::format("{}, but columns {} share that name; give "
                                                    "numbers",
                                                    start, list_columns({}, columns)));
        }
        if (names_.empty()) {
            throw failure(Blame::input, start +
                                            ", but no header was found; give the column's "
                                            "number from 1, or say --header");
        }
        std::vector<std::size_t> every(names_.size());
        std::iota(every.begin(), every.end(), 0);
        throw failure(Blame::input,
                      fmt::format("{}, but the columns are {}{}", start,
                                  list_columns(names_, every), did_you_mean(name, names_)));
    }

    Failure failure(Blame blame, std::string_view cause) const {
        return {blame, fmt::format("{}: {}", printable(file_), cause)};
    }

    std::span<const SampleRow> rounds_;
    const std::vector<std::string>& names_;
    const std::string& file_;
    std::size_t width_;
};

template <typename Column>
std::vector<Column> gathered(std::vector<Column> hands, const std::vector<Column>& players,
                             const std::optional<Column>& result,
                             const std::optional<Column>& match) {
    hands.insert(hands.end(), players.begin(), players.end());
    for (const auto& single : {result, match}) {
        if (single) {
            hands.push_back(*single);
        }
    }
    return hands;
}

}  // namespace

std::vector<std::size_t> Columns::all() const {
    return gathered(hands, players, result, match);
}

std::vector<std::string> column_references(const Options& options) {
    return gathered(options.hands, options.players, options.audit, options.match);
}

Columns choose_columns(std::span<const SampleRow> rounds, const std::vector<std::string>& names,
                       const Options& options, const std::string& file) {
    const ColumnChooser chooser(rounds, names, file);
    Columns columns{chooser.resolve(options.hands, "--hands"),
                    chooser.resolve(options.players, "--players")};
    if (options.audit) {
        columns.result = chooser.resolve({*options.audit}, "--audit")[0];
    }
    if (options.match) {
        columns.match = chooser.resolve({*options.match}, "--match")[0];
    }
    if (columns.hands.empty() && !rounds.empty()) {
        columns.hands = chooser.guess_hands(columns.all());
    }
    return columns;
}

int numbered_order(std::string_view a, std::string_view b) {
    const auto [in_a, in_b] = std::mismatch(a.begin(), a.end(), b.begin(), b.end());
    if (in_a == a.end() || in_b == b.end() || !std::equal(in_a + 1, a.end(), in_b + 1, b.end())) {
        return 0;
    }
    for (const std::string_view marks : {"0123456789", "ab", "AB"}) {
        if (marks.find(*in_a) != std::string_view::npos &&
            marks.find(*in_b) != std::string_view::npos) {
            return *in_a - *in_b;
        }
    }
    return 0;
}

std::string column_label(const std::vector<std::string>& names, std::size_t column) {
    const bool has_name = column < names.size() && !names[column].empty() &&
                          std::count(names.begin(), names.end(), names[column]) == 1;
    return has_name ? backquoted(names[column]) : std::to_string(column + 1);
}

std::string list_columns(const std::vector<std::string>& names,
                         std::span<const std::size_t> columns) {
    std::vector<std::string> labels;
    for (const std::size_t column : columns) {
        labels.push_back(column_label(names, column));
    }
    return list_of(labels, "and", 24);
}

}  // namespace janken::score
