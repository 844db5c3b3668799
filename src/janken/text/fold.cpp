#include "janken/text/fold.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <new>

#include <utf8proc.h>

#include "janken/text/unicode.hpp"

namespace janken {
namespace {

bool shows_nothing(char32_t code_point) {
    return is_space(code_point) || is_invisible(code_point);
}

/// Valid UTF-8, without the skin tones that NFKC keeps.
std::string without_skin_tones(std::string_view text) {
    std::string kept;
    while (!text.empty()) {
        const CodePoint next = first_code_point(text);
        if (next.value < 0x1F3FB || next.value > 0x1F3FF) {
            append_utf8(kept, next.value);
        }
        text.remove_prefix(next.size);
    }
    return kept;
}

/// NFC with further options. A text that is not UTF-8 is left as it is.
std::string mapped(std::string_view text, int more_options) {
    const auto options =
        static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | more_options);
    utf8proc_uint8_t* bytes = nullptr;
    const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                   std::ssize(text), &bytes, options);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, &std::free);
    if (size == UTF8PROC_ERROR_NOMEM) {
        throw std::bad_alloc();
    }
    return size < 0 ? std::string(text)
                    : std::string(reinterpret_cast<char*>(bytes), static_cast<std::size_t>(size));
}

std::string nfkc(std::string_view text, int more_options) {
    return std::string(
        trim(mapped(without_skin_tones(text), UTF8PROC_COMPAT | UTF8PROC_IGNORE | more_options)));
}

}  // namespace

std::string_view trim(std::string_view text) {
    while (!text.empty() && shows_nothing(first_code_point(text).value)) {
        text.remove_prefix(first_code_point(text).size);
    }
    while (!text.empty()) {
        std::size_t start = text.size() - 1;
        while (start > 0 && is_continuation_byte(text[start])) {
            --start;
        }
        const CodePoint last = first_code_point(text.substr(start));
        if (!shows_nothing(last.value) || start + last.size != text.size()) {
            break;
        }
        text.remove_suffix(last.size);
    }
    return text;
}

std::string composed(std::string_view text) {
    return is_ascii(text) ? std::string(text) : mapped(text, 0);
}

std::string normalise(std::string_view text) {
    return is_ascii(text) ? std::string(trim(text)) : nfkc(text, 0);
}

std::string fold(std::string_view text) {
    if (!is_ascii(text)) {
        // Twice, as a compatibility form can hold capitals that one pass leaves: "℡" is "TEL".
        return nfkc(nfkc(text, UTF8PROC_CASEFOLD), UTF8PROC_CASEFOLD);
    }
    std::string folded(trim(text));
    for (char& letter : folded) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return folded;
}

std::optional<std::int64_t> whole_number(std::string_view folded) {
    if (folded.starts_with('+') && !folded.starts_with("+-")) {
        folded.remove_prefix(1);
    }
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(folded.data(), folded.data() + folded.size(), value);
    if (error != std::errc{}) {
        return std::nullopt;
    }
    const std::string_view rest = folded.substr(static_cast<std::size_t>(end - folded.data()));
    const bool zero_fraction =
        rest.size() > 1 && rest.find_first_not_of('0', 1) == std::string::npos;
    // "1,000" may be a thousand, so a decimal comma counts only before one or two zeros.
    if (rest.empty() ||
        (zero_fraction && (rest[0] == '.' || (rest[0] == ',' && rest.size() < 4)))) {
        return value;
    }
    return std::nullopt;
}

bool is_listed(const std::string& word, std::string_view list) {
    return word.find('|') == std::string::npos &&
           list.find('|' + word + '|') != std::string_view::npos;
}

}  // namespace janken
