#include "tools/balance/refusal.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "janken/model/limits.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "tools/balance/search/search.hpp"
#include "tools/solve/equilibrium.hpp"

namespace janken {
namespace {

/// Notes at the first few lines that keep a pair which passes `test`, in either order of its hands.
template <typename Test>
std::vector<Note> kept_notes(const Hands& hands, const Kept& kept, Test test) {
    constexpr std::size_t most_notes = 12;
    std::vector<Note> notes;
    std::array<std::size_t, most_notes> more{};
    for (const HandId b : HandRange{hands.size()}) {
        for (const HandId a : hands_before(b)) {
            if (!kept.pairs.decides(a, b) || !(test(a, b) || test(b, a))) {
                continue;
            }
            const auto same = ranges::find_if(
                notes, [&](const Note& note) { return note.place == kept.why(a, b).place; });
            if (same != notes.end()) {
                ++more.at(static_cast<std::size_t>(same - notes.begin()));
            } else if (notes.size() < most_notes) {
                notes.push_back(note_on_kept(hands, kept, a, b));
            }
        }
    }
    for (std::size_t i = 0; i < notes.size(); ++i) {
        notes[i].message += more.at(i) == 0 ? "" : ", and " + count_of(more.at(i), "more pair");
    }
    return notes;
}

/// A lower bound on the pairs that an answer must name. Turning a win round takes at most 4 off the
/// sum of the hands' absolute net wins, and settling a gap at most 2.
std::size_t fewest_changes(const Puzzle& puzzle, Goal goal) {
    const auto gaps = static_cast<std::size_t>(
        ranges::count_if(puzzle.open, [](const OpenPair& pair) { return pair.is_gap; }));
    std::size_t distance = 0;
    for (const int net : goal == Goal::balanced ? net_wins(puzzle.start) : std::vector<int>{}) {
        distance += static_cast<std::size_t>(std::abs(net));
    }
    return gaps + (distance - std::min(distance, 2 * gaps)) / 4;
}

/// A lower bound on the bytes that a balanced answer adds to a file without overrides. A hand with
/// a surplus must be listed as the loser once for every two of it. Only a new draw may list the
/// other hand, and there are fewer of those than hands.
std::size_t fewest_bytes_of_losers(const Hands& hands, const Puzzle& puzzle) {
    const std::vector<int> net = net_wins(puzzle.start);
    std::size_t bytes = 0;
    std::size_t longest = 0;
    for (const HandId hand : puzzle.start.hands()) {
        const std::size_t listed = yaml_scalar(hands[hand].name).size() + 2;
        bytes += static_cast<std::size_t>(std::max(net[index(hand)], 0)) / 2 * listed;
        longest = std::max(longest, listed);
    }
    return bytes - std::min(bytes, hands.size() * longest / 2);
}

std::optional<Refusal> size_refusal(const Loaded& file, const Puzzle& puzzle, Goal goal) {
    const Hands& hands = file.game()->hands;
    const std::size_t changes = fewest_changes(puzzle, goal);
    std::size_t shortest = limits::name_bytes;
    for (const Hand& hand : hands.list) {
        shortest = std::min(shortest, hand.name.size());
    }
    std::size_t bytes = changes * (shortest + 2);
    if (goal == Goal::balanced && file.document.overrides.empty()) {
        bytes = std::max(bytes, file.source->text.size() + fewest_bytes_of_losers(hands, puzzle));
    }
    if (changes <= limits::values && bytes <= limits::file_bytes) {
        return std::nullopt;
    }
    return too_large_an_answer(
        fmt::format("it would name at least {} pairs, and the limit is {} MiB and {} values",
                    with_commas(changes), limits::file_bytes >> 20U, with_commas(limits::values)));
}

/// The hands to blame when no balanced game exists, and the result that they have too many of. They
/// are a single hand if possible, and otherwise the smaller side of a cut that no flow can cross.
std::pair<std::vector<HandId>, Outcome> lopsided_hands(const Puzzle& puzzle) {
    const std::vector<int> net = net_wins(with_open_pairs_as(Outcome::draw, puzzle));
    std::vector<int> open(net.size());
    for (const OpenPair& pair : puzzle.open) {
        ++open[index(pair.a)];
        ++open[index(pair.b)];
    }
    for (const Outcome way : {Outcome::win, Outcome::loss}) {
        for (const HandId hand : puzzle.start.hands()) {
            if (net[index(hand)] * static_cast<int>(way) > open[index(hand)]) {
                return {{hand}, way};
            }
        }
    }
    const std::vector<HandId> strong = hands_kept_too_strong(puzzle);
    if (2 * strong.size() <= net.size()) {
        return {strong, Outcome::win};
    }
    std::vector<HandId> weak = puzzle.start.hands().list();
    std::erase_if(
        weak, [&](HandId hand) { return std::binary_search(strong.begin(), strong.end(), hand); });
    return {weak, Outcome::loss};
}

std::optional<Refusal> explain_lopsided(const Hands& hands, const Kept& kept,
                                        const Puzzle& puzzle) {
    const auto lopsided = lopsided_hands(puzzle);
    const std::vector<HandId>& some = lopsided.first;
    const Outcome way = lopsided.second;
    if (some.empty()) {
        return std::nullopt;
    }
    const auto crosses = [&](HandId a, HandId b) {
        return std::binary_search(some.begin(), some.end(), a) &&
               !std::binary_search(some.begin(), some.end(), b);
    };
    std::array<std::size_t, 3> counts{};
    std::size_t open = 0;
    for (const HandId a : some) {
        for (const HandId b : puzzle.start.hands()) {
            if (crosses(a, b)) {
                ++(kept.pairs.decides(a, b) ? counts.at(loss_draw_win(kept.pairs(a, b))) : open);
            }
        }
    }
    return Refusal{
        fmt::format(
            "the game cannot be balanced: the kept pairs give {} {} and {}{}, and {}",
            list_hands(hands, some, 6), count_of(counts[2], "win"),
            count_of(counts[0], "loss", "losses"),
            some.size() == 1 ? "" : " against the other hands",
            open == 0 ? "no pair is left to make up for that"
                      : fmt::format("the {} left cannot make up for that", count_of(open, "pair"))),
        kept_notes(hands, kept,
                   [&](HandId a, HandId b) { return crosses(a, b) && kept.pairs(a, b) == way; })};
}

Refusal explain_odd_hand(const Hands& hands, const Kept& kept, const Puzzle& puzzle) {
    const HandId odd = hands_that_need_a_draw(puzzle).at(0);
    return {fmt::format("the game cannot be balanced without a new draw: {} has an odd number of "
                        "pairs that must have a winner",
                        backquoted(hands[odd].name)),
            kept_notes(hands, kept, [&](HandId a, HandId b) {
                return kept.pairs(a, b) == Outcome::draw && (a == odd || hands.size() % 2 == 0);
            })};
}

std::vector<Note> kept_draws(const Hands& hands, const Kept& kept) {
    return kept_notes(hands, kept,
                      [&](HandId a, HandId b) { return kept.pairs(a, b) == Outcome::draw; });
}

/// Looks for a hand that another dominates, however the open pairs are settled.
std::optional<Refusal> explain_dominated(const Hands& hands, const Kept& kept) {
    const auto at = [&](HandId a, HandId b, Outcome if_open) {
        if (a == b) {
            return Outcome::draw;
        }
        return kept.pairs.decides(a, b) ? kept.pairs(a, b) : if_open;
    };
    const std::vector<HandId> all = HandRange{hands.size()}.list();
    for (const HandId weak : all) {
        for (const HandId strong : all) {
            const auto lead = [&](HandId other) {
                return static_cast<int>(at(strong, other, Outcome::loss)) -
                       static_cast<int>(at(weak, other, Outcome::win));
            };
            if (ranges::all_of(all, [&](HandId h) { return lead(h) >= 0; }) &&
                ranges::any_of(all, [&](HandId h) { return lead(h) > 0; })) {
                return Refusal{
                    fmt::format("best play cannot use every hand: the kept pairs make {} a worse "
                                "version of {}",
                                backquoted(hands[weak].name), backquoted(hands[strong].name)),
                    kept_notes(hands, kept,
                               [&](HandId a, HandId) { return a == weak || a == strong; })};
            }
        }
    }
    return std::nullopt;
}

Refusal find_cause(const Loaded& file, const Kept& kept, const Puzzle& puzzle, Goal goal,
                   bool proved) {
    const Hands& hands = file.game()->hands;
    if (puzzle.no_draws && needs_a_new_draw(puzzle)) {
        return {fmt::format("an even number of hands without draws can be neither balanced nor all "
                            "played, and this game has {}",
                            with_commas(hands.size())),
                expectation_note(file, Property::decisive)};
    }
    if (goal == Goal::balanced && !proved) {
        return {.cause = "the search ran out before it found a balanced game that is cyclic too",
                .notes = expectation_note(file, Property::cyclic),
                .proved = false};
    }
    if (goal == Goal::balanced) {
        if (auto lopsided = explain_lopsided(hands, kept, puzzle)) {
            return *lopsided;
        }
        return hands_that_need_a_draw(puzzle).empty()
                   ? Refusal{"no balanced game is cyclic too; every one was tried",
                             expectation_note(file, Property::cyclic)}
                   : explain_odd_hand(hands, kept, puzzle);
    }
    if (auto dominated = explain_dominated(hands, kept)) {
        return *dominated;
    }
    if (!proved) {
        return {.cause =
                    "the search ran out before it found a game in which best play uses "
                    "every hand; there may still be one",
                .proved = false};
    }
    return {fmt::format("best play cannot use every hand: {}",
                        puzzle.open.empty()
                            ? "every pair is kept"
                            : fmt::format("every way to settle the {} that may change was tried",
                                          count_of(puzzle.open.size(), "pair"))),
            kept_notes(hands, kept, [](HandId, HandId) { return true; })};
}

bool may_only_draw(const Puzzle& puzzle) {
    return (!puzzle.no_draws || puzzle.open.empty()) && !puzzle.cyclic &&
           with_open_pairs_as(Outcome::draw, puzzle) == Relation(puzzle.start.size());
}

Puzzle with_one_more_hand(const Puzzle& puzzle) {
    Puzzle larger = puzzle;
    larger.start = Relation(puzzle.start.size() + 1);
    for (const HandId b : puzzle.start.hands()) {
        larger.open.push_back({b, hand_id(puzzle.start.size()), true});
        for (const HandId a : hands_before(b)) {
            larger.start.set(a, b, puzzle.start(a, b));
        }
    }
    return larger;
}

bool has_answer(const Puzzle& puzzle, Goal goal, const Progress& progress) {
    Dice dice(0);
    if (search_balanced(puzzle, dice).game) {
        return true;
    }
    return goal == Goal::all_played && puzzle.start.size() <= most_solved_hands &&
           nearest_all_played(puzzle, dice, progress, usual_search_work / 10).game;
}

std::vector<Message> ways_out(const Loaded& file, const Puzzle& puzzle, Goal goal,
                              const Progress& progress) {
    const Document& document = file.document;
    std::vector<Message> ways;
    Puzzle with_draws = puzzle;
    with_draws.no_draws = false;
    if (puzzle.no_draws && has_answer(with_draws, goal, progress)) {
        ways.push_back(
            compose(expects(document, Property::decisive)
                        ? "allow draws (take `decisive` out of `expect`, and do without {})"
                        : "allow draws (leave out {})",
                    {Option{"no-draws"}}));
    }
    if (goal == Goal::balanced && !expects(document, Property::balanced) &&
        has_answer(puzzle, Goal::all_played, progress)) {
        ways.push_back(compose("use {}", {Option{"goal", "all-played"}}));
    }
    if (puzzle.start.size() < limits::hands &&
        has_answer(with_one_more_hand(puzzle), goal, progress)) {
        ways.emplace_back("add one more hand");
    }
    return ways;
}

}  // namespace

std::vector<Note> expectation_note(const Loaded& file, Property property) {
    for (const ExpectedProperty& expected : file.document.expected_properties) {
        if (expected.property == property) {
            return {{"expected here", {file.source, expected.span}}};
        }
    }
    return {};
}

Message either(std::span<const Message> ways) {
    Message advice;
    for (const Message& way : ways) {
        advice = advice.parts.empty() ? way : advice + "; or " + way;
    }
    return advice;
}

Refusal too_large_an_answer(const std::string& reason) {
    return {"the answer is too large for a ruleset: " + reason,
            {},
            "settle most pairs with a `cycle` and `reach: half`, which takes one line"};
}

std::optional<Refusal> early_refusal(const Loaded& file, const Kept& kept, const Puzzle& puzzle,
                                     Goal goal) {
    const Hands& hands = file.game()->hands;
    if (kept.conflict) {
        return kept.conflict;
    }
    // A game of nothing but draws would be acyclic and of constant sum, but nobody wants it.
    if (expects(file.document, Property::acyclic)) {
        return Refusal{"a game without a cycle is fair only if every pair draws",
                       expectation_note(file, Property::acyclic), "take `acyclic` out of `expect`",
                       !may_only_draw(puzzle)};
    }
    if (expects(file.document, Property::constant_sum)) {
        return Refusal{"a game without points has a constant sum only if every pair draws",
                       expectation_note(file, Property::constant_sum),
                       "take `constant-sum` out of `expect`", !may_only_draw(puzzle)};
    }
    if (std::vector<Note> notes = kept_draws(hands, kept);
        expects(file.document, Property::decisive) && !notes.empty()) {
        notes.push_back(expectation_note(file, Property::decisive).at(0));
        return Refusal{"the game is expected to be decisive, but a kept pair draws", notes,
                       compose("take `decisive` out of `expect`; {} lets kept pairs draw",
                               {Option{"no-draws"}})};
    }
    if (goal == Goal::all_played && hands.size() > most_solved_hands) {
        return Refusal{compose("{} works up to the limit of {} hands, and this game has {}",
                               {Option{"goal", "all-played"}, with_commas(most_solved_hands),
                                with_commas(hands.size())}),
                       {},
                       compose("use {}: in a balanced game every hand is played",
                               {Option{"goal", "balanced"}}),
                       false};
    }
    return size_refusal(file, puzzle, goal);
}

Refusal explain_failure(const Loaded& file, const Kept& kept, const Puzzle& puzzle, Goal goal,
                        bool proved, const Progress& progress) {
    Refusal refusal = find_cause(file, kept, puzzle, goal, proved);
    std::vector<Message> ways = ways_out(file, puzzle, goal, progress);
    if (Dice dice(0); goal == Goal::balanced && puzzle.cyclic && nearest_balanced(puzzle, dice)) {
        ways.emplace_back("take `cyclic` out of `expect`");
    } else if (!refusal.proved) {
        ways.push_back(compose("try another {}", {Option{"seed"}}));
    }
    if (!puzzle.no_draws || !needs_a_new_draw(puzzle) || ways.empty()) {
        if (!file.document.expected_rules.empty()) {
            ways.emplace_back("keep fewer pairs under `expect`");
        }
        if (file.parent) {
            ways.emplace_back(how_to_change_inherited(file));
        }
    }
    refusal.advice = either(ways);
    return refusal;
}

}  // namespace janken
