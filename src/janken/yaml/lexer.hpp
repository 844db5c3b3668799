// The YAML lexer: the one place that decides what a piece of text is. It keeps every byte in some
// token, reads look-alike punctuation as the ASCII that was meant, and never fails.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "janken/text/source.hpp"
#include "janken/text/unicode.hpp"

namespace janken::yaml {

/// What a key means for the text that follows it. In prose, look-alike punctuation is only text.
enum class KeyRole : std::uint8_t {
    unknown,
    ordinary,
    prose,         ///< The value is prose if the key is at the top level, or in a prose section.
    prose_section  ///< A top-level key with prose keys below it.
};

/// What this folder needs to know of the format that the YAML is in. Both take a folded key.
struct Vocabulary {
    KeyRole (*role_of)(std::string_view key);
    /// Help for a key that is indented wrongly; empty for an unknown key.
    std::string (*where_key_belongs)(std::string_view key);
};

struct Token {
    enum class Kind : std::uint8_t {
        blanks,
        line_end,
        comment,
        directive,  ///< A line that starts with `%`, or the marker `---` or `...`.
        fence,      ///< Markdown's three backticks, with the rest of their line.
        open,
        close,
        comma,
        colon,
        dash,
        question,  ///< The `?` before an explicit key.
        anchor,
        tag,
        alias,
        plain,           ///< An unquoted scalar, with any blanks at its end.
        quoted,          ///< A scalar in ASCII quotes.
        curly_quoted,    ///< A scalar in “ ”, ‘ ’ or 「 」.
        unclosed_quote,  ///< An opening quote with no partner, and the rest of its line.
        block_header,    ///< The `|` or `>` of a block scalar, and the rest of its line.
        continuation,    ///< A further line of a block scalar, or of a plain one outside brackets.
        end,             ///< The empty token at the end of the text.
    };

    Kind kind = Kind::end;
    bool in_brackets = false;   ///< A bracket is open where the token starts.
    bool is_prose = false;      ///< See `KeyRole`.
    bool is_continued = false;  ///< A `continuation` of this scalar follows.
    std::uint32_t column = 0;   ///< From 0. Wide spaces and dashes count as the two that they seem.
    Span span;
};

/// Whether the token is blanks, a line end or a comment.
bool is_filler(const Token& token);

/// Whether the token starts a scalar or is an alias.
bool is_value(const Token& token);

/// Whether the token starts a scalar in quotes or in a block.
bool is_quoted(const Token& token);

/// The token's span without the blanks at its end.
Span content_of(std::string_view text, const Token& token);

enum class Draft : std::uint8_t {
    finished,
    /// Text that is still being typed. A plain scalar ends with its line, and a bracket ends at the
    /// first line that is not indented past its key, so that a slip does not swallow the rest.
    unfinished
};

/// Gives one token at a time, so that a large file's tokens are never all in memory.
class Lexer {
public:
    /// `text` is valid UTF-8 with no zero byte, and must outlive the lexer.
    Lexer(std::string_view text, const Vocabulary& vocabulary, Draft draft = Draft::finished)
        : text_(text), vocabulary_(vocabulary), draft_(draft) {}

    Token next();

private:
    using Kind = Token::Kind;

    /// What the next scalar follows, which decides how freely look-alikes are read as punctuation.
    enum class After : std::uint8_t { nothing, key, prose_key };

    std::string_view text_;
    Vocabulary vocabulary_;
    Draft draft_;
    std::size_t at_ = 0;
    std::size_t column_ = 0;
    std::size_t depth_ = 0;         ///< The number of open brackets.
    Token last_value_;              ///< The last scalar, alias or opening bracket; it may be a key.
    std::size_t value_column_ = 0;  ///< Of the last scalar, or of its anchor or tag.
    std::size_t block_column_ = 0;  ///< Of the last key or dash outside brackets.
    std::optional<std::size_t> property_column_;  ///< Of the next scalar's anchor or tag.
    std::optional<std::size_t> top_column_;       ///< Of the top-level keys.
    std::optional<Span> continuation_indent_;     ///< Of the next line of the current scalar.
    After after_ = After::nothing;
    bool starts_entry_ = false;  ///< Nothing has come since the last opening bracket or comma.
    bool in_block_scalar_ = false;
    bool in_prose_section_ = false;
    bool may_be_prose_ = false;  ///< The last key stands where prose can, and has no value yet.
    bool in_prose_ = false;      ///< The current scalar is prose.

    CodePoint code_point(std::size_t offset) const;
    char32_t meant_at(std::size_t offset) const;
    char32_t peek() const { return code_point(at_).value; }
    char32_t peek_second() const { return code_point(at_ + code_point(at_).size).value; }
    std::size_t after_blanks(std::size_t offset) const;
    std::size_t after_spaces(std::size_t offset) const;
    std::size_t line_end(std::size_t offset) const;
    bool in_brackets() const { return depth_ > 0; }
    bool expects_prose() const { return may_be_prose_ && after_ == After::prose_key; }

    Kind take(Kind kind);
    Kind take_line(Kind kind);
    Kind take_word(Kind kind);

    Kind scan();
    Kind scan_line_end();
    Kind scan_indicator(Kind kind);
    Kind scan_colon();
    Kind scan_value();
    Kind scan_quoted();
    bool scan_curly_quoted();
    Kind scan_plain();
    Kind scan_continuation(Span indent);
    void find_continuation();

    bool may_open(char32_t bracket) const;
    bool starts_directive() const;
    bool follows_key() const;
    bool may_follow_scalar(std::size_t offset) const;
    bool entry_follows() const;
    bool ends_plain(std::size_t inner_brackets) const;
};

/// Every token of the text, in order. The last is `end`.
std::vector<Token> lex(std::string_view text, const Vocabulary& vocabulary,
                       Draft draft = Draft::finished);

/// A scalar's text without its quotes, for comparing it with a key. Escapes stay as they are.
std::string_view unquoted(std::string_view text, const Token& token);

/// One line, lexed apart from the others: for text with errors, where context misleads.
struct Line {
    std::uint32_t start = 0;
    std::uint32_t indent = 0;  ///< In columns.
    Span content;              ///< Without the indent and the comment, so empty on a blank line.
    /// The first colon outside quotes, even one that YAML takes for text, as in `key:value`.
    std::optional<Span> colon;
    bool colon_lacks_space = false;  ///< The line has only colons that run on into a word.
};

/// `number` starts at 1.
Line read_line(const Source& source, std::size_t number, const Vocabulary& vocabulary);

}  // namespace janken::yaml
