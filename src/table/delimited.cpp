#include "table/delimited.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"

namespace janken::table {
namespace {

class Splitter {
public:
    enum class Quotes { sound, unclosed, misplaced };

    Splitter(std::string_view text, std::string_view delimiter, Row& row)
        : text_(text), delimiter_(delimiter), by_spaces_(delimiter == spaces), row_(row) {}

    /// Stops at the row's line end, or at a fault.
    Quotes split(bool with_quotes) {
        row_.clear();
        at_ = 0;
        breaks_ = 0;
        if (delimiter_.empty()) {
            split_letters();
            return Quotes::sound;
        }
        if (by_spaces_) {
            skip_padding();
        }
        do {
            const std::size_t start = at_;
            skip_padding();
            if (!with_quotes || !text_.substr(at_).starts_with('"')) {
                plain_cell(start);
            } else if (const Quotes quotes = quoted_cell(start); quotes != Quotes::sound) {
                return quotes;
            }
        } while (pass_delimiter());
        return Quotes::sound;
    }

    std::size_t position() const { return at_; }
    std::uint64_t breaks() const { return breaks_; }

private:
    bool at_row_end() const { return at_ == text_.size() || is_line_end(text_[at_]); }

    bool at_delimiter() const {
        if (text_[at_] != delimiter_[0]) {
            return by_spaces_ && text_[at_] == '\t';
        }
        return delimiter_.size() == 1 || text_.substr(at_).starts_with(delimiter_);
    }

    void skip_padding() {
        while (at_ < text_.size() && (text_[at_] == ' ' || (by_spaces_ && text_[at_] == '\t'))) {
            ++at_;
        }
    }

    bool pass_delimiter() {
        if (by_spaces_) {
            skip_padding();
        }
        if (at_row_end()) {
            return false;
        }
        at_ += by_spaces_ ? 0 : delimiter_.size();
        return true;
    }

    void add(std::string_view text, std::size_t start) {
        add_cell(row_, {text, text_.substr(start, at_ - start)});
    }

    void plain_cell(std::size_t start) {
        while (!at_row_end() && !at_delimiter()) {
            ++at_;
        }
        add(text_.substr(start, at_ - start), start);
    }

    Quotes quoted_cell(std::size_t start) {
        const std::size_t first = at_ + 1;
        std::size_t close = text_.find('"', first);
        bool doubled = false;
        while (close != std::string_view::npos && text_.substr(close).starts_with("\"\"")) {
            doubled = true;
            close = text_.find('"', close + 2);
        }
        if (close == std::string_view::npos) {
            at_ = text_.size();
            return Quotes::unclosed;
        }
        at_ = close + 1;
        if (!by_spaces_) {
            skip_padding();
        }
        if (!at_row_end() && !at_delimiter()) {
            // The text may have been cut inside a delimiter of several bytes.
            at_ = delimiter_.starts_with(text_.substr(at_)) ? text_.size() : at_;
            return Quotes::misplaced;
        }
        const std::string_view inside = text_.substr(first, close - first);
        breaks_ += count_line_ends(inside);
        add(doubled ? with_single_quotes(inside) : inside, start);
        return Quotes::sound;
    }

    std::string_view with_single_quotes(std::string_view inside) {
        std::string text;
        for (std::size_t i = 0; i < inside.size(); i += inside[i] == '"' ? 2U : 1U) {
            text += inside[i];
        }
        return row_.keep(std::move(text));
    }

    void split_letters() {
        while (!at_row_end()) {
            const std::size_t start = at_;
            const CodePoint letter = first_code_point(text_.substr(at_));
            if (is_space(letter.value) || is_invisible(letter.value)) {
                at_ += letter.size;
            } else {
                at_ += grapheme_size(text_.substr(at_));
                add(text_.substr(start, at_ - start), start);
            }
        }
    }

    std::string_view text_;
    std::string_view delimiter_;
    bool by_spaces_;
    Row& row_;
    std::size_t at_ = 0;
    std::uint64_t breaks_ = 0;
};

/// A line such as `├───┼───┤`: only box-drawing characters, and not just uprights.
bool is_box_rule(std::string_view text) {
    bool has_stroke = false;
    while (!text.empty()) {
        const CodePoint next = first_code_point(text);
        if (next.value != ' ' && (next.value < U'─' || next.value > U'╰')) {
            return false;
        }
        has_stroke = has_stroke || (next.value != ' ' && !is_upright(next.value));
        text.remove_prefix(next.size);
    }
    return has_stroke;
}

/// How many of the first rows have the commonest number of cells above one, and that number.
std::pair<std::size_t, std::size_t> regularity(std::string_view text, std::string_view delimiter) {
    std::map<std::size_t, std::size_t> rows_by_width;
    Row row;
    for (int seen = 0; seen < 200 && !text.empty(); ++seen) {
        text.remove_prefix(split_row(text, delimiter, true, row)->bytes);
        if (row.cells.size() > 1 && row.fault.empty()) {
            ++rows_by_width[row.cells.size()];
        }
    }
    std::pair<std::size_t, std::size_t> best;
    for (const auto& [width, rows] : rows_by_width) {
        best = std::max(best, {rows, width});
    }
    return best;
}

}  // namespace

void add_cell(Row& row, const Cell& cell) {
    if (row.cells.size() < most_cells) {
        row.cells.push_back(cell);
    } else if (!row.is_cut) {
        row.is_cut = true;
        row.fault = fmt::format("the row has more than {} cells", with_commas(most_cells));
    }
}

std::optional<Extent> split_row(std::string_view text, std::string_view delimiter, bool whole,
                                Row& row) {
    Splitter splitter(text, delimiter, row);
    const Splitter::Quotes quotes = splitter.split(true);
    if (quotes != Splitter::Quotes::sound && (whole || splitter.position() < text.size())) {
        splitter.split(false);
        row.fault = quotes == Splitter::Quotes::unclosed
                        ? "a quote is never closed"
                        : "a quote is not closed at the end of its cell; inside quotes, a quote "
                          "is written twice";
    }
    const std::size_t end = splitter.position();
    if (end == text.size() && !whole) {
        return std::nullopt;
    }
    row.raw = text.substr(0, end);
    const std::size_t line_end = text.substr(end).starts_with("\r\n") ? 2 : 1;
    return Extent{std::min(text.size(), end + line_end), splitter.breaks() + 1};
}

bool is_blank(const Row& row) {
    // DOS programs end a file with Ctrl-Z.
    return row.raw == "\x1A" ||
           ranges::all_of(row.cells, [](const Cell& cell) { return trim(cell.text).empty(); });
}

bool is_rule(const Row& row) {
    const std::string_view text = trim(row.raw);
    const auto has = [&](std::string_view part) { return text.find(part) != std::string::npos; };
    if (text.starts_with("```") && row.cells.size() == 1) {
        return true;
    }
    if (is_box_rule(text)) {
        return true;
    }
    // A lone dash in each cell is how people write "nothing", so that is a row.
    return text.find_first_not_of("-=+|:,; \t") == std::string_view::npos &&
           (has("---") || has("===") || has("-+-") || has("|-|") || has("|--") || has("|:-"));
}

std::optional<std::string> declared_delimiter(std::string_view text) {
    std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    if (line.size() > 2 && line.starts_with('"') && line.ends_with('"')) {
        line = line.substr(1, line.size() - 2);
    }
    if (line.size() < 5 || fold(line.substr(0, 4)) != "sep=") {
        return std::nullopt;
    }
    const std::string delimiter(line.substr(4, first_code_point(line.substr(4)).size));
    // A spreadsheet that saves the line again fills it up with empty cells.
    const bool alone = line.find_first_not_of(delimiter + ' ', 4) == std::string_view::npos;
    return alone && delimiter != "\"" ? std::optional(delimiter) : std::nullopt;
}

std::string guess_delimiter(std::string_view text) {
    std::string_view best = ",";
    std::pair<std::size_t, std::size_t> best_fit;
    for (const std::string_view delimiter : usual_delimiters) {
        auto fit = regularity(text, delimiter);
        if (trim(delimiter).empty() && delimiter != "\t") {
            fit = {(fit.first + 1) / 2, 0};  // Names and titles hold spaces too.
        }
        if (fit > best_fit) {
            best = delimiter;
            best_fit = fit;
        }
    }
    return std::string(best);
}

std::string delimiter_name(std::string_view delimiter) {
    const std::map<std::string_view, std::string_view> names{
        {",", "commas"},          {";", "semicolons"}, {"\t", "tabs"},           {"|", "pipes"},
        {box_lines, "box lines"}, {spaces, "spaces"},  {no_delimiter, "nothing"}};
    return names.contains(delimiter) ? std::string(names.at(delimiter)) : backquoted(delimiter);
}

}  // namespace janken::table
