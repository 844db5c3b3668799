#include "janken/yaml/prescan.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "janken/yaml/lookalikes.hpp"

namespace janken {
namespace {

/// Edits that indent every line with spaces, two for a tab.
std::vector<Edit> untab(const Source& source) {
    std::vector<Edit> edits;
    for (const std::size_t start : source.line_starts) {
        const auto end = std::min(source.text.find_first_not_of(" \t", start), source.text.size());
        const std::string_view indent = text_of(source, span_of(start, end));
        if (const auto tabs = ranges::count(indent, '\t'); tabs > 0) {
            edits.push_back({span_of(start, end),
                             std::string(indent.size() + static_cast<std::size_t>(tabs), ' ')});
        }
    }
    return edits;
}

/// Edits that delete each line of Markdown's backticks.
std::vector<Edit> unfence(const Source& source) {
    std::vector<Edit> edits;
    for (std::size_t line = 1; line <= source.line_starts.size(); ++line) {
        if (const Span span = line_span(source, line); text_of(source, span).starts_with("```")) {
            edits.push_back({span, ""});
        }
    }
    return edits;
}

class Prescanner {
public:
    explicit Prescanner(const Reporter& reporter) : in_{reporter} {}

    Prescan run() {
        refuse_tab_indent();
        for (skip_blanks(); in_.peek() != end_of_text; skip_blanks()) {
            scan_token();
        }
        if (in_brackets()) {
            refuse_unclosed();
        }
        return {std::move(in_.copy), std::move(tokens_)};
    }

private:
    Rewriter in_;
    std::vector<Token> tokens_;
    std::vector<std::size_t> open_;  ///< The tokens of the brackets that are still open.
    std::size_t marks_ = 0;
    std::size_t token_column_ = 0;  ///< Of the last scalar, which may turn out to be a key.
    std::size_t block_column_ = 0;  ///< Of the last key or dash.
    std::optional<std::size_t> property_column_;  ///< Of the anchor or tag that the next one has.
    std::optional<std::size_t> top_column_;       ///< Of the top-level keys.
    After after_ = After::nothing;
    bool starts_entry_ = false;  ///< Nothing has come since the last opening bracket or comma.
    bool in_translations_ = false;
    bool prose_is_next_ = false;

    bool in_brackets() const { return !open_.empty(); }
    bool is_prose() const { return prose_is_next_ && after_ == After::prose_key; }
    Surroundings around() const { return {in_brackets(), after_, block_column_, is_prose()}; }

    void skip_blanks() {
        while (is_blank(in_.peek()) || in_.peek() == '\n') {
            if (in_.peek() == '\n') {
                in_.take();
                property_column_.reset();
                after_ = in_brackets() || prose_follows() ? after_ : After::nothing;
                refuse_tab_indent();
            } else {
                in_.take_as(std::string(columns_of(in_.peek()), ' '));
            }
        }
    }

    /// Whether the text of a `name` or a `description` starts on this line, under its key.
    bool prose_follows() const {
        const std::size_t indent = in_.after_blanks(in_.at) - in_.at;
        const char32_t first = in_.code_point(in_.at + indent).value;
        return after_ == After::prose_key && indent > block_column_ &&
               (first > 0x7F || (prose_is_next_ && first != '-'));
    }

    void refuse_tab_indent() const {
        const std::size_t end = in_.after_blanks(in_.at);
        const std::size_t tab = in_.text.substr(in_.at, end - in_.at).find('\t');
        if (tab == std::string_view::npos || in_brackets() || end == in_.text.size() ||
            is_one_of(meant_as(in_.code_point(end).value), U"\n#[{")) {
            return;
        }
        in_.reporter
            .add(Code::syntax, span_of(in_.at + tab, in_.at + tab + 1),
                 {"this line is indented with a tab (U+0009)", "YAML allows only spaces here",
                  "indent with spaces"})
            .fix = untab(*in_.reporter.source);
        throw Stopped();
    }

    void scan_token() {
        const char32_t typed = in_.peek();
        const char32_t meant = meant_as(typed);
        const bool alone = is_separator(in_.peek_second());
        // Corner brackets are also quotation marks, so they open a list only as a key's value.
        const bool may_open = typed < 0x80 || after_ == After::key ||
                              (after_ == After::nothing && is_one_of(typed, U"［｛"));
        if (in_.text.substr(in_.at).starts_with("```")) {
            refuse_fence();
        } else if (meant == '#' && (typed == '#' || !is_prose())) {
            in_.take_as("#");
            in_.take_line();
        } else if (in_.column() == 0 && is_directive()) {
            typed == '%' ? in_.take_line() : take_word(in_, around());
        } else if (is_one_of(meant, U"[{") && may_open) {
            open_bracket(static_cast<char>(meant));
        } else if (in_brackets() && is_one_of(meant, U"]}")) {
            close_bracket(static_cast<char>(meant));
        } else if (in_brackets() && meant == ',') {
            count_mark();
            in_.take_as(",");
            after_ = After::nothing;
            starts_entry_ = true;
        } else if (meant == ':' && (alone || follows_key())) {
            scan_colon();
        } else if ((meant == '-' || typed == '?') && alone && after_ == After::nothing &&
                   !in_brackets()) {
            block_column_ = in_.column();
            // A full-width dash takes two columns, as it seems to.
            in_.take_as(pad_right(meant == '-' ? "-" : "?",
                                  display_width(text_of(*in_.reporter.source, in_.here()))));
        } else if (typed == '?' && alone && starts_entry_ && key_follows()) {
            starts_entry_ = false;
            in_.take();
        } else {
            scan_value();
        }
    }

    /// Before a comma or a colon, a `?` is a name.
    bool key_follows() const {
        return !is_one_of(meant_as(in_.code_point(in_.after_spaces(in_.at + 1)).value), U",:]}#");
    }

    void scan_value() {
        // Unless a key in braces is marked as one, yaml-cpp wants its end on the same line.
        if (std::exchange(starts_entry_, false) && closer() == '}') {
            in_.rewrite(0, "? ");
        }
        token_column_ = std::exchange(property_column_, std::nullopt).value_or(in_.column());
        if (is_one_of(in_.peek(), U"&!")) {
            property_column_ = token_column_;
            take_word(in_, around());
        } else {
            tokens_.push_back(scan_scalar(in_, around()));
            prose_is_next_ = false;
        }
    }

    bool is_directive() const {
        const std::string_view rest = in_.text.substr(in_.at);
        return rest.starts_with('%') || ((rest.starts_with("---") || rest.starts_with("...")) &&
                                         is_separator(in_.code_point(in_.at + 3).value));
    }

    bool follows_key() const {
        if (tokens_.empty() || starts_entry_) {
            return false;
        }
        const std::size_t end = tokens_.back().span.end;
        return in_brackets() ? in_.after_spaces(end) == in_.at
                             : in_.after_blanks(end) == in_.at && in_.peek() != ':' &&
                                   after_ == After::nothing;
    }

    /// Folded, and without its quotes.
    std::string last_word() const {
        const Token last = tokens_.empty() ? Token{} : tokens_.back();
        const std::string_view typed = text_of(*in_.reporter.source, last.span);
        const std::size_t quote = last.quoted ? first_code_point(typed).size : 0;
        return fold(typed.substr(quote, std::min(typed.size() - 2 * quote, limits::name_bytes)));
    }

    void scan_colon() {
        count_mark();
        const std::string key = last_word();
        after_ = key == "name" || key == "description" ? After::prose_key : After::key;
        if (!in_brackets()) {
            block_column_ = token_column_;
            top_column_ = top_column_.value_or(token_column_);
        }
        // Elsewhere, `name` may be a hand.
        const bool at_top =
            top_column_ ? !in_brackets() && token_column_ == top_column_ : open_.size() == 1;
        in_translations_ = at_top ? key == "translations" : in_translations_;
        prose_is_next_ = at_top || in_translations_;
        starts_entry_ = false;
        in_.take_as(is_separator(in_.peek_second()) ? ":" : ": ");
    }

    /// yaml-cpp holds a bracketed list whole before it gives the first value, so count them here.
    void count_mark() {
        if (++marks_ > limits::values) {
            refuse_values(in_.reporter, in_.here());
        }
    }

    void open_bracket(char bracket) {
        count_mark();
        if (open_.size() == limits::depth) {
            refuse_depth(in_.reporter, in_.here());
        }
        open_.push_back(tokens_.size());
        tokens_.push_back({in_.here()});
        in_.take_as({&bracket, 1});
        after_ = After::nothing;
        starts_entry_ = true;
    }

    char closer() const {
        return meant_as(in_.code_point(tokens_[open_.back()].span.begin).value) == '[' ? ']' : '}';
    }

    void close_bracket(char bracket) {
        if (bracket != closer()) {
            refuse_unclosed();
        }
        in_.take_as({&bracket, 1});
        tokens_[open_.back()].span.end = static_cast<std::uint32_t>(in_.at);
        open_.pop_back();
        starts_entry_ = false;
    }

    [[noreturn]] void refuse_fence() const {
        in_.reporter
            .add(Code::syntax, span_of(in_.at, in_.at + 3),
                 {"these backticks are Markdown's, and not part of the YAML", "",
                  "delete the line above the ruleset and the line below it"})
            .fix = unfence(*in_.reporter.source);
        throw Stopped();
    }

    [[noreturn]] void refuse_unclosed() const {
        const Span opener = tokens_[open_.back()].span;
        Diagnostic& unclosed = in_.reporter.add(
            Code::syntax, opener,
            {fmt::format("this {} is never closed",
                         name_character(in_.code_point(opener.begin).value)),
             "opened here", fmt::format("add `{}` after its last entry", closer())});
        if (in_.peek() != end_of_text) {
            unclosed.notes.push_back(
                {name_character(in_.peek()) + " comes first", in_.reporter.at(in_.here())});
        }
        throw Stopped();
    }
};

}  // namespace

Prescan prescan(const Reporter& reporter) {
    return Prescanner(reporter).run();
}

Token token_at(const Prescan& scanned, std::size_t offset) {
    const std::uint32_t begin = source_offset(scanned.copy, offset);
    const auto token = std::partition_point(scanned.tokens.begin(), scanned.tokens.end(),
                                            [&](const Token& t) { return t.span.begin < begin; });
    return token == scanned.tokens.end() ? Token{{begin, begin}} : *token;
}

void refuse_depth(const Reporter& reporter, Span span) {
    reporter.stop(
        Code::limit, span,
        {fmt::format("lists and maps nest deeper than the limit of {}", limits::depth), "",
         "a ruleset needs five levels at most; look for brackets that are not closed"});
}

void refuse_values(const Reporter& reporter, Span span) {
    reporter.stop(
        Code::limit, span,
        {fmt::format("the file holds more than the limit of {} values or {} MiB of text, with its "
                     "aliases expanded",
                     with_commas(limits::values), limits::expanded_bytes >> 20U),
         "", "say it with tiers, cycles and ladders"});
}

}  // namespace janken
