// Folding: the form in which two spellings are compared.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace janken {

/// The text without spaces of any kind, and invisible characters, at either end.
std::string_view trim(std::string_view text);

/// The form in which spellings are compared: NFKC, case-folded and trimmed, without variation
/// selectors and skin tones. Stray bytes become U+FFFD.
std::string fold(std::string_view text);

/// Like `fold`, but keeps the case: for keywords typed with a full-width keyboard.
std::string normalise(std::string_view text);

/// NFC, in which texts that differ only in how an accent is encoded are equal.
std::string composed(std::string_view text);

/// The value of "7", "-7", "007" or "7.0" (or "7,0"), as spreadsheets write a whole number.
std::optional<std::int64_t> whole_number(std::string_view folded);

/// Whether `word` is in `list`, which holds folded words, each between two bars: "|win|won|".
bool is_listed(const std::string& word, std::string_view list);

}  // namespace janken
