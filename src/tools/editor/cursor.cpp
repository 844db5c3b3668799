#include "tools/editor/cursor.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "janken/text/fold.hpp"
#include "janken/yaml/lookalikes.hpp"

namespace janken::editor {
namespace {

using yaml::Token;
using Steps = std::span<const std::string>;

/// The steps that are left after a slot's path; nothing if they do not start with it.
std::optional<Steps> steps_after(std::string_view path, Steps steps) {
    for (; !path.empty(); steps = steps.subspan(1)) {
        const std::string_view step = path.substr(0, path.find(' '));
        path.remove_prefix(std::min(step.size() + 1, path.size()));
        if (steps.empty() || (step != "*" && step != steps[0])) {
            return std::nullopt;
        }
    }
    return steps;
}

/// The slot that the steps lead to from `slot`; an empty one if they leave the format.
Slot slot_at(const Slot& slot, Steps steps) {
    if (steps.empty()) {
        return slot;
    }
    if (const FormatKey* key = slot.keys ? find_key(*slot.keys, steps[0]) : nullptr) {
        for (const Slot& inner : key->slots) {
            const auto rest = steps_after(inner.path, steps.subspan(1));
            if (rest && (rest->empty() || inner.keys)) {
                return slot_at(inner, *rest);
            }
        }
    }
    return {};
}

/// Follows the tokens before the cursor, and keeps the levels that are still open.
class Walker {
public:
    explicit Walker(std::string_view text) : text_(text) {}

    Cursor run() {
        yaml::Lexer lexer(text_, vocabulary(), yaml::Draft::unfinished);
        for (Token token = lexer.next();; token = lexer.next()) {
            if (token.kind == Token::Kind::comment && token.span.end == text_.size()) {
                return {text_.size()};
            }
            if (!is_filler(token) && std::exchange(starts_line_, false)) {
                start_line(token);
            }
            if (token.kind == Token::Kind::end) {
                return cursor();
            }
            follow(token);
        }
    }

private:
    /// A key, a list's item or an open bracket that the cursor is inside.
    struct Level {
        std::string step;  ///< A key, or `-` for a list's item; empty for an open brace.
        std::optional<std::size_t> column;  ///< Absent in brackets.
        char closer = 0;
    };

    std::string_view text_;
    std::vector<Level> levels_;
    std::optional<Token> word_;  ///< The scalar since the last punctuation on this line.
    bool starts_line_ = true;
    bool after_colon_ = false;  ///< This line has had a colon outside brackets.

    bool in_brackets() const { return !levels_.empty() && !levels_.back().column; }

    /// Leaves the levels that the line's indent ends.
    void start_line(const Token& first) {
        if (first.in_brackets) {
            return;
        }
        after_colon_ = false;
        // A list may stand in the column of its key.
        const auto holds_line = [&](const Level& level) {
            return level.column && (*level.column < first.column ||
                                    (level.column == first.column &&
                                     first.kind == Token::Kind::dash && level.step != "-"));
        };
        while (!levels_.empty() && !holds_line(levels_.back())) {
            levels_.pop_back();
        }
    }

    void follow(const Token& token) {
        if (is_value(token) || token.kind == Token::Kind::continuation) {
            word_ = token;
            return;
        }
        switch (token.kind) {
            case Token::Kind::blanks: return;
            case Token::Kind::line_end: starts_line_ = true; break;
            case Token::Kind::dash: levels_.push_back({"-", token.column}); break;
            case Token::Kind::colon: enter_key(token); break;
            case Token::Kind::open: {
                const bool is_list =
                    meant_as(first_code_point(text_.substr(token.span.begin)).value) == '[';
                levels_.push_back({is_list ? "-" : "", std::nullopt, is_list ? ']' : '}'});
                break;
            }
            case Token::Kind::comma:
            case Token::Kind::close:
                while (in_brackets() && levels_.back().closer == 0) {
                    levels_.pop_back();
                }
                if (in_brackets() && token.kind == Token::Kind::close) {
                    levels_.pop_back();
                }
                break;
            default: break;
        }
        word_.reset();
    }

    void enter_key(const Token& colon) {
        if (!word_ || (!colon.in_brackets && std::exchange(after_colon_, true))) {
            return;
        }
        const std::string key = normalise(unquoted(text_, *word_));
        levels_.push_back(
            {key.empty() ? "?" : key,
             colon.in_brackets ? std::nullopt : std::optional<std::size_t>(word_->column)});
    }

    Cursor cursor() const {
        // A quoted scalar may have started on an earlier line, but a word lies on the cursor's own.
        const std::size_t line_start = text_.rfind('\n') + 1;
        Cursor cursor{word_ && word_->span.begin >= line_start ? word_->span.begin : text_.size()};
        std::vector<std::string> steps;
        for (const Level& level : levels_) {
            cursor.closers.insert(0, level.closer == 0 ? 0 : 1, level.closer);
            if (!level.step.empty()) {
                steps.push_back(level.step);
            }
        }
        const Slot slot = slot_at({.keys = Within::ruleset}, steps);
        const bool may_be_key = in_brackets() ? levels_.back().closer != 0 : !after_colon_;
        cursor.keys = may_be_key ? slot.keys : std::nullopt;
        cursor.wanted = may_be_key || !slot.only_as_key ? slot.wanted : Wanted::nothing;
        for (const char* path : {"rules - beats", "rules - draws"}) {
            if (const auto rest = steps_after(path, steps)) {
                cursor.takes_others = rest->empty() ? may_be_key : rest->front() != "-";
            }
        }
        return cursor;
    }
};

}  // namespace

Cursor cursor_at(std::string_view text, std::size_t offset) {
    return Walker(text.substr(0, offset)).run();
}

}  // namespace janken::editor
