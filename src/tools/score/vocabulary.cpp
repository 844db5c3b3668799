#include "tools/score/vocabulary.hpp"

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "tools/records/results.hpp"
#include "tools/render/output/escape.hpp"

namespace janken::score {
namespace {

static_assert(limits::hands <= index(forfeit));

/// A spreadsheet turns 1 into 1.0, so a number also answers to its plain form.
template <typename Meaning>
std::optional<Meaning> look_up(const std::unordered_map<std::string, Meaning>& meanings,
                               std::string_view text) {
    if (meanings.empty()) {
        return std::nullopt;
    }
    const std::string folded = fold(text);
    auto found = meanings.find(folded);
    if (const auto number = whole_number(folded); number && found == meanings.end()) {
        found = meanings.find(std::to_string(*number));
    }
    return found == meanings.end() ? std::nullopt : std::optional(found->second);
}

template <typename Meaning>
void define(std::unordered_map<std::string, Meaning>& meanings, std::string_view spelling,
            Meaning meaning, std::string_view option) {
    if (meanings.emplace(fold(spelling), meaning).first->second != meaning) {
        throw Failure(Blame::call,
                      fmt::format("{} gives {} a second meaning; spellings are compared without "
                                  "case",
                                  option, backquoted(spelling)));
    }
}

}  // namespace

Vocabulary::Vocabulary(const Hands& hands, const Options& options) : hands_(hands) {
    for (const Alias& alias : options.aliases) {
        const auto hand = find_hand(hands, alias.hand);
        if (!hand) {
            throw Failure(Blame::call, fmt::format("--alias: {}", not_a_hand(hands, alias.hand)));
        }
        define(own_moves_, alias.spelling, *hand, "--alias");
    }
    for (const std::string& word : options.forfeits) {
        define(own_moves_, word, forfeit, "--forfeit");
    }
    if (const auto& words = options.audit_words) {
        define(own_results_, words->at(0), Outcome::win, "--audit-words");
        define(own_results_, words->at(1), Outcome::loss, "--audit-words");
        define(own_results_, words->at(2), Outcome::draw, "--audit-words");
    }
}

Move Vocabulary::move(std::string_view text) const {
    const std::string_view bare = unguarded(text);
    const Move found = move_as_written(bare);
    return found == no_move && bare != text ? move_as_written(text) : found;
}

Move Vocabulary::move_as_written(std::string_view text) const {
    const auto own = look_up(own_moves_, text);
    return own ? *own : find_hand(hands_, text).value_or(no_move);
}

std::optional<Outcome> Vocabulary::result(std::string_view text) const {
    const auto own = look_up(own_results_, unguarded(text));
    return own ? own : records::parse_result(text);
}

bool Vocabulary::null_forfeits() const {
    return look_up(own_moves_, "null") == forfeit;
}

}  // namespace janken::score
