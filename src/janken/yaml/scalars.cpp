#include "janken/yaml/scalars.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/format.h>

#include "janken/format/keys.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "janken/yaml/lookalikes.hpp"

namespace janken {
namespace {

/// The code unit of a `\uXXXX` at the start of `text`, or 0.
unsigned escaped_unit(std::string_view text) {
    unsigned unit = 0;
    if (text.size() >= 6 && text.starts_with("\\u")) {
        std::from_chars(text.data() + 2, text.data() + 6, unit, 16);
    }
    return unit;
}

/// yaml-cpp refuses JSON's surrogate pairs, and turns `\_` and `\N` into stray bytes.
void take_escape(Rewriter& in) {
    const unsigned high = escaped_unit(in.text.substr(in.at));
    const unsigned low = high >> 10U == 0x36 ? escaped_unit(in.text.substr(in.at + 6)) : 0;
    if (low >> 10U == 0x37) {
        in.rewrite(12,
                   fmt::format("\\U{:08x}", 0x10000 + ((high & 0x3FFU) << 10U) + (low & 0x3FFU)));
    } else if (is_one_of(in.peek_second(), U"_N")) {
        in.rewrite(2, in.peek_second() == '_' ? "\\u00a0" : "\\u0085");
    } else {
        in.take();
        in.take();
    }
}

bool may_follow_scalar(const Rewriter& in, const Surroundings& around, std::size_t at) {
    const char32_t next = meant_as(in.code_point(in.after_blanks(at)).value);
    return next == end_of_text || is_one_of(next, around.in_brackets ? U"\n#:,]}" : U"\n#:");
}

void scan_quoted(Rewriter& in, const Surroundings& around) {
    const Span opener = in.here();
    const char32_t quote = in.peek();
    in.take();
    while (in.peek() != end_of_text &&
           (in.peek() != quote || (quote == '\'' && in.peek_second() == quote))) {
        if (quote == '"' && in.peek() == '\\') {
            take_escape(in);
        } else if (in.peek() == quote) {
            in.rewrite(2, "''");
        } else {
            in.take();
        }
    }
    // A quote on a later line with a word right after it opens a scalar, and closes none.
    const bool spans_lines =
        in.text.substr(opener.begin, in.at - opener.begin).find('\n') != std::string_view::npos;
    if (in.peek() == end_of_text || (spans_lines && !may_follow_scalar(in, around, in.at + 1))) {
        in.reporter.stop(Code::syntax, opener,
                         {"this quote is never closed", "opened here",
                          "add " + name_character(quote) + " where the text ends"});
    }
    in.take();
}

/// “text”, if the quotes enclose the whole scalar.
bool scan_curly_quoted(Rewriter& in, const Surroundings& around) {
    // Corner brackets around a key or an entry are Japanese quotes.
    const bool corner = in.peek() == U'「' && around.after == After::nothing;
    const char32_t quote = corner ? U']' : meant_as(in.peek());
    if (!corner && !is_one_of(quote, U"\"'")) {
        return false;
    }
    const std::size_t begin = in.here().end;
    for (std::size_t at = begin; at < in.text.size() && in.text[at] != '\n';) {
        const CodePoint next = in.code_point(at);
        if (corner && meant_as(next.value) == ',') {
            return false;
        }
        if (meant_as(next.value) == quote) {
            const bool whole = may_follow_scalar(in, around, at + next.size) &&
                               !(around.after == After::prose_key &&
                                 meant_as(in.code_point(at + next.size).value) == ':');
            if (whole) {
                in.rewrite(at + next.size - in.at,
                           double_quoted(in.text.substr(begin, at - begin)));
            }
            return whole;
        }
        at += next.size;
    }
    return false;
}

/// Whether the map ends after the comma at the cursor, or goes on with a key of the format.
bool entry_follows(const Rewriter& in) {
    std::size_t at = in.after_spaces(in.here().end);
    if (is_one_of(meant_as(in.code_point(at).value), U"#}")) {
        return true;
    }
    std::string word;
    for (CodePoint next = in.code_point(at); meant_as(next.value) != ':';
         next = in.code_point(at += next.size)) {
        if (next.value == end_of_text || meant_as(next.value) == ',') {
            return false;
        }
        if (!is_one_of(meant_as(next.value), U"\"'[]")) {
            append_utf8(word, next.value);
        }
    }
    const auto keys = format_keys();
    return ranges::any_of(keys,
                          [typed = fold(word)](const FormatKey& key) { return key.name == typed; });
}

bool comment_follows(const Rewriter& in, const Surroundings& around) {
    return around.is_prose ? in.peek() < 0x80 && in.peek_second() == '#'
                           : meant_as(in.peek_second()) == '#';
}

bool ends_plain(const Rewriter& in, const Surroundings& around, std::size_t inner_brackets) {
    const char32_t typed = in.peek();
    const char32_t meant = meant_as(typed);
    if (typed == end_of_text || (typed == '\n' && !around.in_brackets)) {
        return true;
    }
    if (is_space(typed)) {
        return comment_follows(in, around);
    }
    if (typed == ':') {
        return is_separator(in.peek_second()) ||
               (around.in_brackets && is_one_of(in.peek_second(), U",]}[{"));
    }
    if (!around.in_brackets) {
        return meant == ':' && around.after == After::nothing;
    }
    if (is_one_of(typed, U",[]{}")) {
        return true;
    }
    return inner_brackets == 0 &&
           (around.is_prose ? meant == '}' || (meant == ',' && entry_follows(in))
                            : is_one_of(meant, U":,]}"));
}

/// yaml-cpp drops the text of a null, and takes a `?` in brackets for punctuation.
void protect_plain(Rewriter& in, const Surroundings& around, std::size_t start, std::size_t begin) {
    const std::string_view word = trim(std::string_view(in.copy.text).substr(start));
    if (word == "null" || word == "Null" || word == "NULL" || word == "~" ||
        (around.in_brackets && word.find('?') != std::string_view::npos &&
         word.find('\n') == std::string_view::npos && !word.starts_with("? "))) {
        const std::string quoted = double_quoted(word);
        const std::size_t bytes = trim(in.text.substr(begin, in.at - begin)).size();
        in.go_back(begin, start);
        in.rewrite(bytes, quoted);
    }
}

/// The rest of a scalar that goes on under its key or dash. It stops before a line end.
void take_deeper_lines(Rewriter& in, const Surroundings& around, bool is_block) {
    for (std::size_t start = in.at + 1; start < in.text.size();) {
        std::size_t at = std::min(in.text.find_first_not_of(' ', start), in.text.size());
        std::size_t indent = at - start;
        // In a text that ordinary spaces indent, a wide one starts a paragraph.
        const bool is_indented = (is_block || around.is_prose) && indent > around.block_column;
        for (; !is_indented && is_blank(in.code_point(at).value) && in.text[at] != '\t';
             at += in.code_point(at).size) {
            indent += columns_of(in.code_point(at).value);
        }
        const char32_t first = in.code_point(in.after_blanks(at)).value;
        if (first == '\n') {
            start = in.after_blanks(at) + 1;
            continue;
        }
        if (indent <= around.block_column || first == end_of_text ||
            (!is_block && (around.is_prose ? first : meant_as(first)) == '#')) {
            return;
        }
        while (in.at < start) {
            in.take();
        }
        in.rewrite(at - start, std::string(indent, ' '));
        in.take_line();
        start = in.at + 1;
    }
}

void scan_plain(Rewriter& in, const Surroundings& around) {
    const std::size_t start = in.copy.text.size();
    const std::size_t begin = in.at;
    std::size_t inner_brackets = 0;
    do {
        if (is_one_of(meant_as(in.peek()), U"[{")) {
            ++inner_brackets;
        } else if (inner_brackets > 0 && is_one_of(meant_as(in.peek()), U"]}")) {
            --inner_brackets;
        }
        if (is_space(in.peek()) && in.peek() > 0x7F && in.peek() != ideographic_space &&
            !around.is_prose) {
            in.take_as(" ");
        } else {
            in.take();
        }
    } while (!ends_plain(in, around, inner_brackets));
    if (in.peek() == '\n' && !around.in_brackets) {
        take_deeper_lines(in, around, false);
    }
    protect_plain(in, around, start, begin);
}

}  // namespace

void take_word(Rewriter& in, const Surroundings& around) {
    // A tag that is written out in full, as `!<tag:yaml.org,2002:str>`, holds a comma.
    bool in_full_tag = in.text.substr(in.at).starts_with("!<");
    while (!is_separator(in.peek()) &&
           (in_full_tag || !around.in_brackets || !is_one_of(in.peek(), U",[]{}"))) {
        in_full_tag = in_full_tag && in.peek() != '>';
        in.take();
    }
}

Token scan_scalar(Rewriter& in, const Surroundings& around) {
    const std::size_t begin = in.at;
    bool quoted = true;
    if (is_one_of(in.peek(), U"\"'")) {
        scan_quoted(in, around);
    } else if (is_one_of(in.peek(), U"|>") && !around.in_brackets) {
        in.take_line();
        take_deeper_lines(in, around, true);
    } else if (in.peek() == '*') {
        quoted = false;
        take_word(in, around);
    } else if (!scan_curly_quoted(in, around)) {
        quoted = false;
        scan_plain(in, around);
    }
    const std::string_view typed = in.text.substr(begin, in.at - begin);
    return {span_of(begin, begin + trim(typed).size()), quoted};
}

}  // namespace janken
