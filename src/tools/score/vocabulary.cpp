#include "tools/score/vocabulary.hpp"

#include <set>

#include "io/escape.hpp"
#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/unicode.hpp"
#include "table/lexicon.hpp"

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
            Meaning meaning, const Option& option) {
    if (meanings.emplace(fold(spelling), meaning).first->second != meaning) {
        throw Failure(Blame::call,
                      compose("{} gives {} a second meaning; spellings are compared without case",
                              {option, backquoted(spelling)}));
    }
}

}  // namespace

Vocabulary::Vocabulary(const Hands& hands, const Options& options) : hands_(hands) {
    for (const Alias& alias : options.aliases) {
        const auto hand = find_hand(hands, alias.hand);
        if (!hand) {
            throw Failure(Blame::call,
                          compose("{}: {}", {Option{"alias"}, not_a_hand(hands, alias.hand)}));
        }
        define(own_moves_, alias.spelling, *hand, {"alias"});
    }
    for (const std::string& word : options.forfeits) {
        define(own_moves_, word, forfeit, {"forfeit"});
    }
    for (const std::string& word : options.absents) {
        define(own_moves_, word, absent, {"absent"});
    }
    if (eliminates(options) && own_moves_.emplace("", absent).first->second != absent) {
        throw Failure(Blame::call, compose("with {} an empty cell is a player who is out, so it "
                                           "cannot also be a forfeit or a hand",
                                           {Option{"eliminate"}}));
    }
    const Move null = look_up(own_moves_, "null").value_or(no_move);
    if (null == forfeit || null == absent) {
        null_move_ = null;
    } else if (eliminates(options)) {
        null_move_ = absent;
    }
    forfeit_spelling_ = options.forfeits.empty() ? "" : options.forfeits[0];
    absent_spelling_ = options.absents.empty() ? "" : options.absents[0];
    if (const auto& words = options.audit_words) {
        define(own_results_, words->at(0), Outcome::win, {"audit-words"});
        define(own_results_, words->at(1), Outcome::loss, {"audit-words"});
        define(own_results_, words->at(2), Outcome::draw, {"audit-words"});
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
    return own ? own : table::parse_result(text);
}

std::string_view Vocabulary::spelling_of(Move move) const {
    if (is_hand(move)) {
        return hands_[move].name;
    }
    return move == forfeit ? forfeit_spelling_ : absent_spelling_;
}

std::vector<std::pair<std::int64_t, HandId>> Vocabulary::codes() const {
    std::set<std::int64_t> numbers;
    const auto gather = [&](const auto& by_spelling) {
        for (const auto& entry : by_spelling) {
            if (const auto number = whole_number(entry.first)) {
                numbers.insert(*number);
            }
        }
    };
    gather(hands_.by_spelling);
    gather(own_moves_);
    std::vector<std::pair<std::int64_t, HandId>> codes;
    for (const std::int64_t number : numbers) {
        const std::string code = std::to_string(number);
        if (const Move meant = move(code); is_hand(meant) && hands_[meant].name != code) {
            codes.emplace_back(number, meant);
        }
    }
    return codes;
}

}  // namespace janken::score
