#include "janken/yaml/prepare.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "janken/yaml/errors.hpp"
#include "janken/yaml/lookalikes.hpp"

namespace janken::yaml {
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

/// The code unit of a `\uXXXX` at the start of `text`, or 0.
unsigned escaped_unit(std::string_view text) {
    unsigned unit = 0;
    if (text.size() >= 6 && text.starts_with("\\u")) {
        std::from_chars(text.data() + 2, text.data() + 6, unit, 16);
    }
    return unit;
}

/// yaml-cpp drops the text of a null, and takes a `?` in brackets for punctuation.
bool needs_quotes(std::string_view word, const Token& token) {
    if (word == "null" || word == "Null" || word == "NULL" || word == "~") {
        return !token.is_continued;
    }
    return token.in_brackets && ranges::contains(word, '?') && !ranges::contains(word, '\n') &&
           !word.starts_with("? ");
}

/// In an unquoted name, a no-break or thin space stands for an ordinary one.
bool is_odd_space(char32_t character) {
    return character > 0x7F && character != ideographic_space && is_space(character);
}

/// Whether a plain scalar starts as a number does, and holds nothing that YAML gives a meaning.
bool is_bare_number(std::string_view typed) {
    const auto is_digit = [](char byte) { return byte >= '0' && byte <= '9'; };
    return is_digit(typed[typed.size() > 1 && typed[0] == '-' ? 1 : 0]) &&
           ranges::all_of(typed, [&](char byte) {
               return is_digit(byte) || is_one_of(char32_t(byte), U"-./% ");
           });
}

class Preparer {
public:
    explicit Preparer(const Reporter& reporter)
        : reporter_(reporter), text_(reporter.source->text) {}

    Prepared run(const Vocabulary& vocabulary) {
        Lexer lexer(text_, vocabulary);
        for (Token token = lexer.next(); token.kind != Kind::end; token = lexer.next()) {
            add(token);
        }
        if (!open_.empty()) {
            stop_at_unclosed_bracket(std::nullopt);
        }
        // With a comment at the end, yaml-cpp cannot take the end of the file for a closing quote.
        replace(span_of(text_.size(), text_.size()), text_.ends_with('\n') ? "#" : "\n#");
        for (const auto& [opener, comma] : mixed_commas_) {
            prepared_.mixed_commas.push_back(comma);
        }
        return std::move(prepared_);
    }

private:
    using Kind = Token::Kind;

    struct OpenBracket {
        std::size_t value;  ///< Its position in `Prepared::values`.
        char closer;
        bool may_be_number_row;
        bool has_ascii_comma = false;
        std::optional<Span> wide_comma;  ///< The first.
    };

    const Reporter& reporter_;
    std::string_view text_;
    Prepared prepared_;
    std::size_t copied_ = 0;  ///< The source up to this offset is in the prepared text.
    std::vector<OpenBracket> open_;
    std::map<std::size_t, Span> mixed_commas_;  ///< By `OpenBracket::value`.
    Token previous_;                            ///< The last token that is no filler.
    std::size_t marks_ = 0;

    std::string_view typed(Span span) const {
        return text_.substr(span.begin, span.end - span.begin);
    }

    char32_t character_at(std::size_t offset) const {
        return offset < text_.size() ? first_code_point(text_.substr(offset)).value : U'\n';
    }

    Span character_span(std::size_t offset) const {
        return span_of(offset, offset + first_code_point(text_.substr(offset)).size);
    }

    /// Spans must come in order. The source between them is copied as it is.
    void replace(Span span, std::string_view meant) {
        if (typed(span) == meant) {
            return;
        }
        prepared_.text.append(text_.substr(copied_, span.begin - copied_)).append(meant);
        copied_ = span.end;
        if (span.end - span.begin != meant.size()) {
            prepared_.shifts.push_back(
                {static_cast<std::uint32_t>(prepared_.text.size()), span.end});
        }
    }

    /// Writes a token of one character as the ASCII that it stands for, and gives that.
    char replace_mark(const Token& token) {
        const auto mark = static_cast<char>(meant_as(character_at(token.span.begin)));
        if (text_[token.span.begin] != mark) {
            replace(token.span, {&mark, 1});
        }
        return mark;
    }

    bool fits_number_row(const Token& token) const {
        switch (token.kind) {
            case Kind::blanks: return true;
            case Kind::plain: return is_bare_number(typed(token.span));
            case Kind::comma:
            case Kind::close: return previous_.kind == Kind::plain;
            default: return false;
        }
    }

    void add(const Token& token) {
        if (!open_.empty() && open_.back().may_be_number_row) {
            open_.back().may_be_number_row = fits_number_row(token);
        }
        if (token.kind == Kind::blanks) {
            forbid_tab_indent(token);
            replace_blanks(token.span);
            return;
        }
        if (token.kind != Kind::curly_quoted) {
            forbid_controls(token.span);
        }
        if (!is_filler(token)) {
            start_entry(token);
            previous_ = token;
        }
        switch (token.kind) {
            case Kind::comment: replace(character_span(token.span.begin), "#"); break;
            case Kind::fence: stop_at_fence(token);
            case Kind::unclosed_quote: stop_at_unclosed_quote(token);
            case Kind::open: open_bracket(token); break;
            case Kind::close: close_bracket(token); break;
            case Kind::comma:
                count_mark(token);
                replace_mark(token);
                break;
            case Kind::colon:
                count_mark(token);
                replace(token.span, is_space(character_at(token.span.end)) ? ":" : ": ");
                break;
            case Kind::dash:  // A full-width dash keeps the two columns that it seems to take.
                replace(token.span, pad_right("-", display_width(typed(token.span))));
                break;
            case Kind::quoted: replace_escapes(token.span); break;
            case Kind::curly_quoted:
                replace(token.span, double_quoted(unquoted(text_, token)));
                break;
            case Kind::plain: replace_plain(token); break;
            case Kind::continuation:  // The last one of a scalar is never a blank line.
                prepared_.values.back().span.end = content_of(text_, token).end;
                break;
            default: break;
        }
        if (is_value(token)) {
            prepared_.values.push_back({content_of(text_, token), is_quoted(token)});
        }
    }

    /// Does nothing unless the token is the first of an entry in brackets.
    void start_entry(const Token& token) {
        if ((previous_.kind != Kind::open && previous_.kind != Kind::comma) ||
            token.kind == Kind::close) {
            return;
        }
        OpenBracket& bracket = open_.back();
        if (text_[previous_.span.begin] == ',') {
            bracket.has_ascii_comma = true;
        } else if (previous_.kind == Kind::comma && !bracket.wide_comma) {
            bracket.wide_comma = previous_.span;
        }
        // Unless a key in braces is marked as one, yaml-cpp wants its end on the same line.
        if (bracket.closer == '}' &&
            (is_value(token) || token.kind == Kind::anchor || token.kind == Kind::tag)) {
            replace({token.span.begin, token.span.begin}, "? ");
        }
    }

    void replace_blanks(Span blanks) {
        for (std::size_t at = blanks.begin; at < blanks.end; at = character_span(at).end) {
            if (text_[at] != ' ' && text_[at] != '\n') {
                replace(character_span(at), std::string(columns_of(character_at(at)), ' '));
            }
        }
    }

    /// yaml-cpp refuses JSON's surrogate pairs, and turns `\_` and `\N` into stray bytes.
    void replace_escapes(Span quoted) {
        for (std::size_t at = quoted.begin; text_[quoted.begin] == '"' && at < quoted.end; ++at) {
            if (text_[at] != '\\') {
                continue;
            }
            const unsigned high = escaped_unit(text_.substr(at));
            const unsigned low = high >> 10U == 0x36 ? escaped_unit(text_.substr(at + 6)) : 0;
            if (low >> 10U == 0x37) {
                const unsigned joined = 0x10000 + ((high & 0x3FFU) << 10U) + (low & 0x3FFU);
                replace(span_of(at, at + 12), fmt::format("\\U{:08x}", joined));
                at += 10;
            } else if (text_[at + 1] == '_' || text_[at + 1] == 'N') {
                replace(span_of(at, at + 2), text_[at + 1] == '_' ? "\\u00a0" : "\\u0085");
            }
            ++at;
        }
    }

    void replace_plain(const Token& token) {
        const Span content = content_of(text_, token);
        std::string_view word = typed(content);
        std::vector<Span> odd_spaces;
        std::string spaced;
        if (!token.is_prose && !is_ascii(typed(token.span))) {
            for (Span at = token.span; at.begin < at.end; at.begin = character_span(at.begin).end) {
                const bool is_odd = is_odd_space(character_at(at.begin));
                spaced += is_odd ? " " : typed(character_span(at.begin));
                if (is_odd) {
                    odd_spaces.push_back(character_span(at.begin));
                }
            }
            word = trim(spaced);
        }
        if (needs_quotes(word, token)) {
            replace(content, double_quoted(word));
            replace_blanks({content.end, token.span.end});
            return;
        }
        for (const Span space : odd_spaces) {
            replace(space, " ");
        }
    }

    /// yaml-cpp holds a bracketed list whole before it gives the first value, so count them here.
    void count_mark(const Token& token) {
        if (++marks_ > limits::values) {
            stop_at_value_limit(reporter_, token.span);
        }
    }

    void open_bracket(const Token& token) {
        count_mark(token);
        if (open_.size() == limits::depth) {
            stop_at_depth_limit(reporter_, token.span);
        }
        const bool is_list = replace_mark(token) == '[';
        open_.push_back({prepared_.values.size(), is_list ? ']' : '}', is_list});
        prepared_.values.push_back({token.span});
    }

    void close_bracket(const Token& token) {
        const OpenBracket bracket = open_.back();
        ValueSpan& value = prepared_.values[bracket.value];
        // A list in which a look-alike or a tab has been replaced is no number row.
        value.is_number_row = bracket.may_be_number_row && copied_ <= value.span.end;
        if (value.is_number_row) {
            replace({value.span.end, token.span.begin}, "");
        }
        if (replace_mark(token) != bracket.closer) {
            stop_at_unclosed_bracket(token.span);
        }
        value.span.end = token.span.end;
        if (bracket.has_ascii_comma && bracket.wide_comma) {
            mixed_commas_.emplace(bracket.value, *bracket.wide_comma);
        }
        open_.pop_back();
    }

    /// yaml-cpp may stop reading at a control character, without a word.
    void forbid_controls(Span span) const {
        for (std::size_t at = span.begin; at < span.end; ++at) {
            const auto byte = static_cast<unsigned char>(text_[at]);
            if (byte < ' ' && byte != '\n' && byte != '\t') {
                reporter_.stop(Code::syntax, span_of(at, at + 1),
                               {"the control character " + name_character(byte) + " is not text",
                                "", "delete it"});
            }
        }
    }

    void forbid_tab_indent(const Token& blanks) const {
        const std::size_t start = blanks.span.begin;
        const std::size_t tab = typed(blanks.span).find('\t');
        if (tab == std::string_view::npos || blanks.in_brackets ||
            (start > 0 && text_[start - 1] != '\n') ||
            is_one_of(meant_as(character_at(blanks.span.end)), U"\n#[{")) {
            return;
        }
        Diagnostic& bad = reporter_.add(Code::syntax, span_of(start + tab, start + tab + 1),
                                        {"this line is indented with a tab (U+0009)",
                                         "YAML allows only spaces here", "indent with spaces"});
        bad.fix = untab(*reporter_.source);
        // Beside lines that are indented with spaces, the width of a tab would matter.
        bad.is_fix_safe = reporter_.source->text.find("\n ") == std::string::npos;
        throw Stopped();
    }

    [[noreturn]] void stop_at_fence(const Token& fence) const {
        offer_safe_fix(
            reporter_.add(Code::syntax, {fence.span.begin, fence.span.begin + 3},
                          {"these backticks are Markdown's, and not part of the YAML", "",
                           "delete the line above the ruleset and the line below it"}),
            unfence(*reporter_.source));
        throw Stopped();
    }

    [[noreturn]] void stop_at_unclosed_quote(const Token& quote) const {
        reporter_.stop(
            Code::syntax, character_span(quote.span.begin),
            {"this quote is never closed", "opened here",
             "add " + name_character(character_at(quote.span.begin)) + " where the text ends"});
    }

    [[noreturn]] void stop_at_unclosed_bracket(std::optional<Span> wrong_closer) const {
        const Span opener = prepared_.values[open_.back().value].span;
        Diagnostic& unclosed = reporter_.add(
            Code::syntax, opener,
            {fmt::format("this {} is never closed", name_character(character_at(opener.begin))),
             "opened here", fmt::format("add `{}` after its last entry", open_.back().closer)});
        if (wrong_closer) {
            unclosed.notes.push_back(
                {name_character(character_at(wrong_closer->begin)) + " comes first",
                 reporter_.at(*wrong_closer)});
        }
        throw Stopped();
    }
};

}  // namespace

Prepared prepare(const Reporter& reporter, const Vocabulary& vocabulary) {
    return Preparer(reporter).run(vocabulary);
}

std::uint32_t source_offset(const Prepared& prepared, std::size_t offset) {
    offset = std::min(offset, prepared.text.size());
    const auto next = std::partition_point(prepared.shifts.begin(), prepared.shifts.end(),
                                           [&](Shift shift) { return shift.offset <= offset; });
    const Shift shift = *(next - 1);
    const auto in_step = static_cast<std::uint32_t>(shift.source_offset + offset - shift.offset);
    return next == prepared.shifts.end() ? in_step : std::min(in_step, next->source_offset);
}

}  // namespace janken::yaml
