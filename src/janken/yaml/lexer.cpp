#include "janken/yaml/lexer.hpp"

#include <algorithm>
#include <utility>

#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/yaml/lookalikes.hpp"

namespace janken::yaml {
namespace {

constexpr char32_t end_of_text = 0;

/// A space, a line end, or the end of the text.
bool is_separator(char32_t character) {
    return character == end_of_text || is_space(character);
}

std::size_t columns_of_blanks(std::string_view blanks) {
    std::size_t columns = 0;
    while (!blanks.empty()) {
        const CodePoint blank = first_code_point(blanks);
        columns += columns_of(blank.value);
        blanks.remove_prefix(blank.size);
    }
    return columns;
}

/// Only blanks and dashes can stand before a key, so any other token just counts its bytes.
std::size_t width_of(Token::Kind kind, std::string_view typed) {
    if (kind == Token::Kind::blanks) {
        return columns_of_blanks(typed);
    }
    return kind == Token::Kind::dash ? display_width(typed) : typed.size();
}

}  // namespace

CodePoint Lexer::code_point(std::size_t offset) const {
    if (offset >= text_.size()) {
        return {end_of_text, 0, false};
    }
    const auto byte = static_cast<unsigned char>(text_[offset]);
    return byte < 0x80 ? CodePoint{byte, 1, true} : first_code_point(text_.substr(offset));
}

char32_t Lexer::meant_at(std::size_t offset) const {
    return meant_as(code_point(offset).value);
}

std::size_t Lexer::after_blanks(std::size_t offset) const {
    while (is_blank(code_point(offset).value)) {
        offset += code_point(offset).size;
    }
    return offset;
}

/// Skips line ends as well as blanks.
std::size_t Lexer::after_spaces(std::size_t offset) const {
    for (offset = after_blanks(offset); code_point(offset).value == '\n';) {
        offset = after_blanks(offset + 1);
    }
    return offset;
}

std::size_t Lexer::line_end(std::size_t offset) const {
    return std::min(text_.find('\n', offset), text_.size());
}

Token::Kind Lexer::take(Kind kind) {
    at_ += code_point(at_).size;
    return kind;
}

Token::Kind Lexer::take_line(Kind kind) {
    at_ = line_end(at_);
    return kind;
}

Token::Kind Lexer::take_word(Kind kind) {
    // A tag that is written out in full, as `!<tag:yaml.org,2002:str>`, holds a comma.
    bool in_full_tag = text_.substr(at_).starts_with("!<");
    while (!is_separator(peek()) &&
           (in_full_tag || !in_brackets() || !is_one_of(peek(), U",[]{}"))) {
        in_full_tag = in_full_tag && peek() != '>';
        take(kind);
    }
    return kind;
}

Token Lexer::next() {
    const std::size_t begin = at_;
    Token token{.in_brackets = in_brackets(),
                .is_prose = expects_prose(),
                .column = static_cast<std::uint32_t>(column_)};
    token.kind = continuation_indent_ ? scan_continuation(*continuation_indent_) : scan();
    token.is_continued = continuation_indent_.has_value();
    token.span = {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(at_)};
    column_ = token.kind == Kind::line_end
                  ? 0
                  : column_ + width_of(token.kind, text_.substr(begin, at_ - begin));
    if (token.kind == Kind::continuation) {
        last_value_.span.end = token.span.end;
    } else if (token.kind == Kind::open || is_value(token)) {
        last_value_ = token;
    }
    return token;
}

Token::Kind Lexer::scan() {
    const char32_t typed = peek();
    const char32_t meant = meant_as(typed);
    if (typed == end_of_text) {
        return Kind::end;
    }
    if (typed == '\n') {
        return scan_line_end();
    }
    if (is_blank(typed)) {
        at_ = after_blanks(at_);
        return Kind::blanks;
    }
    if (typed == '`' && text_.substr(at_).starts_with("```")) {
        return take_line(Kind::fence);
    }
    if (meant == '#' && (typed == '#' || !expects_prose())) {
        return take_line(Kind::comment);
    }
    if (column_ == 0 && starts_directive()) {
        return typed == '%' ? take_line(Kind::directive) : take_word(Kind::directive);
    }
    const bool opens = is_one_of(meant, U"[{") && may_open(typed);
    if (opens || (in_brackets() && meant == ',')) {
        depth_ += opens ? 1 : 0;
        after_ = After::nothing;
        starts_entry_ = true;
        return take(opens ? Kind::open : Kind::comma);
    }
    if (in_brackets() && is_one_of(meant, U"]}")) {
        --depth_;
        starts_entry_ = false;
        return take(Kind::close);
    }
    if (meant == ':' && (is_separator(peek_second()) || follows_key())) {
        return scan_colon();
    }
    if ((meant == '-' || typed == '?') && is_separator(peek_second())) {
        return scan_indicator(meant == '-' ? Kind::dash : Kind::question);
    }
    return scan_value();
}

/// Corner brackets are also quotation marks, so they open a list only as a key's value.
bool Lexer::may_open(char32_t bracket) const {
    return bracket < 0x80 || after_ == After::key ||
           (after_ == After::nothing && is_one_of(bracket, U"［｛"));
}

bool Lexer::starts_directive() const {
    const std::string_view rest = text_.substr(at_);
    return rest.starts_with('%') || ((rest.starts_with("---") || rest.starts_with("...")) &&
                                     is_separator(code_point(at_ + 3).value));
}

Token::Kind Lexer::scan_line_end() {
    property_column_.reset();
    const std::size_t start = ++at_;
    const std::size_t end = after_blanks(start);
    const char32_t first = code_point(end).value;
    if (draft_ == Draft::unfinished && top_column_ && !is_one_of(meant_as(first), U"\n#]}") &&
        columns_of_blanks(text_.substr(start, end - start)) <= block_column_) {
        depth_ = 0;
        starts_entry_ = false;
    }
    // Prose may start on the line below its key.
    const bool prose_follows = after_ == After::prose_key && end - start > block_column_ &&
                               (first > 0x7F || (may_be_prose_ && first != '-'));
    if (!in_brackets() && !prose_follows) {
        after_ = After::nothing;
    }
    return Kind::line_end;
}

/// A `-` or a `?` with a space after it is punctuation only at the start of an entry.
Token::Kind Lexer::scan_indicator(Kind kind) {
    if (after_ == After::nothing && !in_brackets()) {
        block_column_ = column_;
        return take(kind);
    }
    // Before a comma or a colon, a `?` is a name.
    if (kind == Kind::question && starts_entry_ &&
        !is_one_of(meant_at(after_spaces(at_ + 1)), U",:]}#")) {
        starts_entry_ = false;
        return take(kind);
    }
    return scan_value();
}

/// Whether a colon that has no space after it ends a key, as in `{"a":1}` and `a：1`.
bool Lexer::follows_key() const {
    if (last_value_.kind == Kind::end || starts_entry_) {
        return false;
    }
    const std::size_t end = content_of(text_, last_value_).end;
    return in_brackets() ? after_spaces(end) == at_
                         : after_blanks(end) == at_ && peek() != ':' && after_ == After::nothing;
}

Token::Kind Lexer::scan_colon() {
    const KeyRole role =
        vocabulary_.role_of(fold(unquoted(text_, last_value_).substr(0, limits::name_bytes)));
    after_ = role == KeyRole::prose ? After::prose_key : After::key;
    if (!in_brackets()) {
        block_column_ = value_column_;
        top_column_ = top_column_.value_or(value_column_);
    }
    // Deeper in the file, a key such as `name` may be a hand.
    const bool at_top = top_column_ ? !in_brackets() && value_column_ == top_column_ : depth_ == 1;
    in_prose_section_ = at_top ? role == KeyRole::prose_section : in_prose_section_;
    may_be_prose_ = at_top || in_prose_section_;
    starts_entry_ = false;
    return take(Kind::colon);
}

Token::Kind Lexer::scan_value() {
    const char32_t first = peek();
    starts_entry_ = false;
    value_column_ = std::exchange(property_column_, std::nullopt).value_or(column_);
    if (is_one_of(first, U"&!")) {
        property_column_ = value_column_;
        return take_word(first == '&' ? Kind::anchor : Kind::tag);
    }
    in_prose_ = expects_prose();
    may_be_prose_ = false;
    in_block_scalar_ = is_one_of(first, U"|>") && !in_brackets();
    if (in_block_scalar_) {
        at_ = line_end(at_);
        find_continuation();
        return Kind::block_header;
    }
    if (is_one_of(first, U"\"'")) {
        return scan_quoted();
    }
    if (first == '*') {
        return take_word(Kind::alias);
    }
    return scan_curly_quoted() ? Kind::curly_quoted : scan_plain();
}

bool Lexer::may_follow_scalar(std::size_t offset) const {
    const char32_t next = meant_at(after_blanks(offset));
    return next == end_of_text || is_one_of(next, in_brackets() ? U"\n#:,]}" : U"\n#:");
}

Token::Kind Lexer::scan_quoted() {
    const char quote = text_[at_];
    const std::string_view escape = quote == '"' ? "\\" : "''";
    bool spans_lines = false;
    for (std::size_t at = at_ + 1; at < text_.size(); ++at) {
        spans_lines = spans_lines || text_[at] == '\n';
        if (text_.substr(at).starts_with(escape)) {
            spans_lines = spans_lines || code_point(at + 1).value == '\n';
            ++at;
        } else if (text_[at] == quote) {
            // A quote on a later line with a word right after it opens a scalar, and closes none.
            if (spans_lines && !may_follow_scalar(at + 1)) {
                break;
            }
            at_ = at + 1;
            return Kind::quoted;
        }
    }
    return take_line(Kind::unclosed_quote);
}

/// Takes “text” only if the quotes enclose the whole scalar.
bool Lexer::scan_curly_quoted() {
    // Corner brackets around a key or an entry are Japanese quotes.
    const bool corner = peek() == U'「' && after_ == After::nothing;
    const char32_t quote = corner ? U']' : meant_at(at_);
    if (!corner && !is_one_of(quote, U"\"'")) {
        return false;
    }
    for (std::size_t at = at_ + code_point(at_).size; at < text_.size() && text_[at] != '\n';) {
        const char32_t meant = meant_at(at);
        at += code_point(at).size;
        if (corner && meant == ',') {
            return false;
        }
        if (meant == quote) {
            const bool is_whole =
                may_follow_scalar(at) && (after_ != After::prose_key || meant_at(at) != ':');
            at_ = is_whole ? at : at_;
            return is_whole;
        }
    }
    return false;
}

/// Whether the map ends after the comma at the cursor, or goes on with a key of the vocabulary.
bool Lexer::entry_follows() const {
    std::size_t at = after_spaces(at_ + code_point(at_).size);
    if (is_one_of(meant_at(at), U"#}")) {
        return true;
    }
    std::string word;
    for (; meant_at(at) != ':'; at += code_point(at).size) {
        if (meant_at(at) == end_of_text || meant_at(at) == ',') {
            return false;
        }
        if (!is_one_of(meant_at(at), U"\"'[]")) {
            append_utf8(word, code_point(at).value);
        }
    }
    return vocabulary_.role_of(fold(word)) != KeyRole::unknown;
}

/// `inner_brackets` counts the look-alike brackets that the scalar itself has opened.
bool Lexer::ends_plain(std::size_t inner_brackets) const {
    const char32_t typed = peek();
    const char32_t meant = meant_as(typed);
    if (typed == end_of_text || (in_brackets() && is_one_of(typed, U",[]{}")) ||
        (typed == '\n' && (!in_brackets() || draft_ == Draft::unfinished))) {
        return true;
    }
    if (is_space(typed)) {  // A comment may follow.
        return in_prose_ ? typed < 0x80 && peek_second() == '#' : meant_as(peek_second()) == '#';
    }
    if (typed == ':') {
        return is_separator(peek_second()) || (in_brackets() && is_one_of(peek_second(), U",]}[{"));
    }
    if (!in_brackets()) {
        return meant == ':' && after_ == After::nothing;
    }
    return inner_brackets == 0 && (in_prose_ ? meant == '}' || (meant == ',' && entry_follows())
                                             : is_one_of(meant, U":,]}"));
}

Token::Kind Lexer::scan_plain() {
    std::size_t inner_brackets = 0;
    do {
        if (is_one_of(meant_at(at_), U"[{")) {
            ++inner_brackets;
        } else if (inner_brackets > 0 && is_one_of(meant_at(at_), U"]}")) {
            --inner_brackets;
        }
        take(Kind::plain);
    } while (!ends_plain(inner_brackets));
    if (peek() == '\n' && !in_brackets() && draft_ == Draft::finished) {
        find_continuation();
    }
    return Kind::plain;
}

/// From a line end, looks past blank lines for one that is indented under the scalar's key or dash.
void Lexer::find_continuation() {
    continuation_indent_.reset();
    std::size_t start = at_ + 1;
    while (code_point(after_blanks(start)).value == '\n') {
        start = after_blanks(start) + 1;
    }
    const char32_t first = code_point(after_blanks(start)).value;
    if (first == end_of_text ||
        (!in_block_scalar_ && (in_prose_ ? first : meant_as(first)) == '#')) {
        return;
    }
    std::size_t end = text_.find_first_not_of(' ', start);
    // In a text that ordinary spaces indent, a wide space starts a paragraph and is no indent.
    if (!(in_block_scalar_ || in_prose_) || end - start <= block_column_) {
        while (is_blank(code_point(end).value) && text_[end] != '\t') {
            end += code_point(end).size;
        }
    }
    if (columns_of_blanks(text_.substr(start, end - start)) > block_column_) {
        continuation_indent_ = span_of(start, end);
    }
}

Token::Kind Lexer::scan_continuation(Span indent) {
    if (peek() == '\n') {
        return take(Kind::line_end);
    }
    if (at_ == indent.begin) {
        at_ = indent.end;
        return Kind::blanks;
    }
    at_ = line_end(at_);
    if (at_ > indent.end) {
        find_continuation();
    }
    return Kind::continuation;
}

bool is_filler(const Token& token) {
    using enum Token::Kind;
    return token.kind == blanks || token.kind == line_end || token.kind == comment;
}

bool is_value(const Token& token) {
    return token.kind == Token::Kind::alias || token.kind == Token::Kind::plain || is_quoted(token);
}

bool is_quoted(const Token& token) {
    using enum Token::Kind;
    return token.kind == quoted || token.kind == curly_quoted || token.kind == unclosed_quote ||
           token.kind == block_header;
}

Span content_of(std::string_view text, const Token& token) {
    const std::string_view typed = text.substr(token.span.begin, token.span.end - token.span.begin);
    if (typed.empty() || (typed.back() > ' ' && typed.back() <= '~')) {
        return token.span;
    }
    const std::string_view content = trim(typed);
    const auto start = static_cast<std::size_t>(content.data() - text.data());
    return span_of(token.span.begin, content.empty() ? token.span.begin : start + content.size());
}

std::string_view unquoted(std::string_view text, const Token& token) {
    std::string_view typed = text.substr(token.span.begin, token.span.end - token.span.begin);
    if (token.kind == Token::Kind::quoted || token.kind == Token::Kind::curly_quoted) {
        typed.remove_prefix(first_code_point(typed).size);
        while (is_continuation_byte(typed.back())) {
            typed.remove_suffix(1);
        }
        typed.remove_suffix(1);
    }
    return typed;
}

std::vector<Token> lex(std::string_view text, const Vocabulary& vocabulary, Draft draft) {
    Lexer lexer(text, vocabulary, draft);
    std::vector<Token> tokens;
    do {
        tokens.push_back(lexer.next());
    } while (tokens.back().kind != Token::Kind::end);
    return tokens;
}

Line read_line(const Source& source, std::size_t number, const Vocabulary& vocabulary) {
    const std::uint32_t start = line_span(source, number).begin;
    const std::string_view text = text_of(source, line_span(source, number));
    Line line{.start = start, .content = {start, start}};
    Lexer lexer(text, vocabulary);
    for (Token token = lexer.next(); token.kind != Token::Kind::end; token = lexer.next()) {
        if (is_filler(token)) {
            continue;
        }
        const Span span{start + token.span.begin, start + content_of(text, token).end};
        if (line.content.end == start) {
            line.indent = token.column;
            line.content.begin = span.begin;
        }
        line.content.end = span.end;
        const std::size_t inner = text_of(source, span).find(':');
        if (token.kind == Token::Kind::colon) {
            line.colon = line.colon.value_or(span);
            line.colon_lacks_space = false;
        } else if (!line.colon && !is_quoted(token) && inner != std::string_view::npos) {
            line.colon = span_of(span.begin + inner, span.begin + inner + 1);
            line.colon_lacks_space = line.colon->end < span.end;
        }
    }
    return line;
}

}  // namespace janken::yaml
