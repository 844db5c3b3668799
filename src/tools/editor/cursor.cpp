#include "tools/editor/cursor.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "janken/yaml/lookalikes.hpp"
#include "janken/yaml/rewriter.hpp"

namespace janken::editor {
namespace {

/// A place in the format, as the keys that lead to it. `-` is a list's item, and `*` any one step.
struct FormatPlace {
    std::string_view path;
    Wanted wanted;
    std::optional<Within> keys = std::nullopt;
    bool only_as_key = false;  ///< A value here is a number.
};

/// The first that fits counts. `rules` also stands for `overrides` and `expect`.
constexpr auto format_places = std::to_array<FormatPlace>({
    {"", Wanted::nothing, Within::ruleset},
    {"extends", Wanted::ruleset},
    {"hands -", Wanted::nothing},
    {"hands *", Wanted::nothing, Within::hand},
    {"tiers * -", Wanted::name},
    {"sides - *", Wanted::name},
    {"sides - * -", Wanted::name},
    {"mirror-winner", Wanted::side},
    {"expect -", Wanted::property, Within::rule},
    {"rules -", Wanted::nothing, Within::rule},
    {"rules - as", Wanted::side},
    {"rules - reach", Wanted::half},
    {"rules - upset", Wanted::yes},
    {"rules - steps", Wanted::nothing},
    {"rules - steps -", Wanted::nothing},
    {"rules - *", Wanted::name},
    {"rules - * *", Wanted::name},
    {"rules - * * -", Wanted::name},
    {"points", Wanted::nothing, Within::points},
    {"points *", Wanted::name, std::nullopt, true},
    {"points * *", Wanted::name, std::nullopt, true},
    {"points * - *", Wanted::name, std::nullopt, true},
    {"chart", Wanted::name, std::nullopt, true},
    {"chart *", Wanted::name, std::nullopt, true},
    {"otherwise", Wanted::draw},
    {"translations *", Wanted::nothing, Within::translation},
    {"translations * sides", Wanted::side, std::nullopt, true},
    {"allow -", Wanted::code},
    {"allow - *", Wanted::name},
    {"allow - * -", Wanted::name},
});

/// A key, a list's item or an open bracket that the cursor is inside.
struct Level {
    std::string step;                   ///< Empty for an open brace.
    std::optional<std::size_t> column;  ///< Absent in brackets.
    char closer = 0;
};

bool leads_to(const std::vector<Level>& levels, std::string_view path) {
    for (const Level& level : levels) {
        if (level.step.empty()) {
            continue;
        }
        const std::string_view step = path.substr(0, path.find(' '));
        path.remove_prefix(std::min(step.size() + 1, path.size()));
        if (step != "*" && step != level.step &&
            !(step == "rules" && is_listed(level.step, "|overrides|expect|"))) {
            return false;
        }
    }
    return path.empty();
}

class Walker {
public:
    Walker(std::string_view text, std::size_t end) : text_(text), end_(end) {}

    Cursor run() {
        while (at_ < end_) {
            if (!step()) {
                return {end_};
            }
        }
        start_line(U' ');
        Cursor cursor{word_.value_or(end_)};
        for (const Level& level : levels_) {
            cursor.closers.insert(0, level.closer == 0 ? 0 : 1, level.closer);
        }
        const bool may_be_key = in_brackets() ? levels_.back().closer != 0 : !after_colon_;
        const auto* place = ranges::find_if(
            format_places, [&](const FormatPlace& one) { return leads_to(levels_, one.path); });
        if (place != format_places.end()) {
            cursor.keys = may_be_key ? place->keys : std::nullopt;
            cursor.wanted = may_be_key || !place->only_as_key ? place->wanted : Wanted::nothing;
        }
        return cursor;
    }

private:
    std::string_view text_;
    std::size_t end_;
    std::size_t at_ = 0;
    std::vector<Level> levels_;
    std::size_t column_ = 0;
    std::optional<std::size_t> word_;
    std::size_t word_column_ = 0;
    bool starts_line_ = true;
    bool after_blank_ = false;
    bool after_colon_ = false;  ///< Outside brackets, on this line.

    bool in_brackets() const { return !levels_.empty() && !levels_.back().column; }

    char32_t peek() const {
        return at_ < text_.size() ? first_code_point(text_.substr(at_)).value : end_of_text;
    }

    char32_t take() {
        const CodePoint next = first_code_point(text_.substr(at_));
        at_ += next.size;
        column_ += next.value == U'－' || next.value == U'ー' ? 2 : columns_of(next.value);
        return next.value;
    }

    /// False if the cursor is in a comment.
    bool step() {
        const std::size_t start = at_;
        const std::size_t column = column_;
        const char32_t meant = meant_as(peek());
        const bool blank = is_blank(peek());
        const bool after_blank = std::exchange(after_blank_, blank);
        if (meant == '#' && (!word_ || after_blank)) {
            at_ = std::min(text_.find('\n', at_), text_.size());
            return at_ < end_;
        }
        if (meant == '\n') {
            take();
            column_ = 0;
            word_.reset();
            starts_line_ = true;
        } else if (blank) {
            take();
        } else {
            start_line(meant);
            if (const char32_t typed = take(); take_mark(typed, column)) {
                word_.reset();
            } else if (!word_) {
                word_ = start;
                word_column_ = column;
                skip_quoted(typed);
            }
        }
        return true;
    }

    /// Leaves the levels that the line's indent ends. It ends a bracket that was never closed, too.
    void start_line(char32_t first) {
        if (!std::exchange(starts_line_, false)) {
            return;
        }
        const auto block = std::find_if(levels_.rbegin(), levels_.rend(),
                                        [](const Level& level) { return level.column; });
        if (in_brackets() &&
            (block == levels_.rend() || column_ > *block->column || is_one_of(first, U"]}"))) {
            return;
        }
        after_colon_ = false;
        // A list may stand in the column of its key.
        const auto holds_line = [&](const Level& level) {
            return level.column && (*level.column < column_ ||
                                    (level.column == column_ && first == '-' && level.step != "-"));
        };
        while (!levels_.empty() && !holds_line(levels_.back())) {
            levels_.pop_back();
        }
    }

    /// Whether the character that has just been taken is punctuation.
    bool take_mark(char32_t typed, std::size_t column) {
        const char32_t meant = meant_as(typed);
        const bool alone = is_separator(peek());
        if (!word_ && is_one_of(meant, U"[{")) {
            levels_.push_back({meant == '[' ? "-" : "", std::nullopt, meant == '[' ? ']' : '}'});
        } else if (in_brackets() && is_one_of(meant, U",]}")) {
            while (levels_.back().closer == 0) {
                levels_.pop_back();
            }
            levels_.resize(levels_.size() - (meant == ',' ? 0 : 1));
        } else if (word_ && meant == ':' && in_brackets()) {
            levels_.push_back({key()});
        } else if (word_ && meant == ':' && !after_colon_ && (alone || typed != ':')) {
            levels_.push_back({key(), word_column_});
            after_colon_ = true;
        } else if (!word_ && meant == '-' && alone && !in_brackets()) {
            levels_.push_back({"-", column});
        } else if (!word_ && is_one_of(typed, U"&!")) {
            at_ = std::min(text_.find_first_of(" \n", at_), end_);
        } else {
            return false;
        }
        return true;
    }

    /// The word before the colon that has just been taken.
    std::string key() const {
        std::string word = normalise(text_.substr(*word_, at_ - *word_));
        std::erase_if(word, [](char letter) { return is_one_of(char32_t(letter), U"\"' "); });
        return word.size() > 1 ? word.substr(0, word.size() - 1) : "?";
    }

    void skip_quoted(char32_t quote) {
        while (is_one_of(quote, U"\"'") && at_ < end_ && peek() != '\n') {
            const char32_t next = take();
            if (next == quote) {
                return;
            }
            if (next == '\\' && quote == '"' && at_ < end_) {
                take();
            }
        }
    }
};

}  // namespace

Cursor cursor_at(std::string_view text, std::size_t offset) {
    return Walker(text, offset).run();
}

}  // namespace janken::editor
