#include "janken/yaml/json.hpp"

#include "janken/text/fold.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"

namespace janken::yaml {
namespace {

bool is_json_literal(std::string_view word) {
    const auto is_digits = [](std::string_view part) {
        return !part.empty() && part.find_first_not_of("0123456789") == std::string_view::npos;
    };
    const std::string_view number = word.substr(word.starts_with('-') ? 1 : 0);
    const std::string_view whole = number.substr(0, number.find('.'));
    return word == "true" || word == "false" || word == "null" ||
           (is_digits(whole) && (whole == "0" || !whole.starts_with('0')) &&
            (whole == number || is_digits(number.substr(whole.size() + 1))));
}

}  // namespace

bool is_json(std::string_view text) {
    text = trim(text);
    return text.starts_with('{') && trim(text.substr(1)).starts_with('"');
}

std::string as_json(std::string_view piece, const Vocabulary& vocabulary) {
    // The piece may close brackets that it did not open.
    std::size_t copied =
        1 + static_cast<std::size_t>(ranges::count(piece, ']') + ranges::count(piece, '}'));
    const std::string text = std::string(copied, '[').append(piece);
    std::string json;
    for (const Token& token : lex(text, vocabulary)) {
        const Span span = content_of(text, token);
        const std::string word = text.substr(span.begin, span.end - span.begin);
        if (token.kind == Token::Kind::plain && !is_json_literal(word)) {
            json.append(text, copied, span.begin - copied).append(double_quoted(word));
            copied = span.end;
        }
    }
    return json.append(text, copied);
}

}  // namespace janken::yaml
