// Names that are really a typo in the punctuation around them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "janken/format/document.hpp"

namespace janken {

/// The comma in a bare name such as `paper, scissors`, or the lone bracket in one such as `(rock`.
std::optional<char32_t> stray_punctuation(const Name& name);

void report_stray_punctuation(const Reporter& reporter, const Name& name, char32_t stray);

/// YAML joins the lines of a bare name, so a comma forgotten at a line's end makes a new hand.
/// Reports each such hand that the file nowhere writes whole, and says whether there was one.
bool report_joined_lines(const Reporter& reporter, const Document& document, const Hands& hands);

/// The words of `paper scissors` or `paper and scissors`; nothing for a name of one word.
std::vector<std::string> words_in(std::string_view name);

/// Edits that make a list of the words at `span`, where its place shows how.
std::vector<Edit> list_words(const Source& source, Span span,
                             const std::vector<std::string>& words);

/// Help for the opponent at `span`, if it is written `crushes scissors` or `{crushes: scissors}`.
/// Empty otherwise.
std::string advise_on_verb(const Document& document, const Hands& hands, Span span);

/// Help for a word such as `all`, which points to `others` and to tiers.
std::string advise_on_every_hand(const std::string& name, bool has_hands_list);

/// Gives an unknown name that is near no hand the help that fits it, if any does.
void advise_on_unknown_hand(Diagnostic& unknown, const Name& name, const Document& document,
                            const Hands& hands);

/// "is a comma missing between `a` and `b`?"
std::string ask_for_comma(const std::vector<std::string>& words);

}  // namespace janken
