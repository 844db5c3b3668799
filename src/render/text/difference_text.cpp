#include "render/text/difference_text.hpp"

#include <ostream>

#include <fmt/format.h>

#include "io/options.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "render/view/table.hpp"

namespace janken {
namespace {

/// "beats rock and scissors; loses to paper".
std::string describe_results(const Ruleset& game, Seat seat, HandId hand) {
    std::vector<std::string> parts;
    for (const auto& [outcome, words] :
         {std::pair(Outcome::win, "beats"), std::pair(Outcome::loss, "loses to"),
          std::pair(Outcome::draw, "draws with")}) {
        std::vector<HandId> others;
        for (const HandId opposed : game.matchups.hands_of(other(seat))) {
            if ((opposed != hand || outcome != Outcome::draw) &&
                game.matchups.cell_for(seat, hand, opposed).result == outcome) {
                others.push_back(opposed);
            }
        }
        if (!others.empty()) {
            parts.push_back(fmt::format("{} {}", words, list_hands(game.hands, others, 4)));
        }
    }
    return parts.empty() ? "draws with itself" : join(parts, "; ");
}

std::string seat_name(const Ruleset& game, Seat seat) {
    return printable(game.seats().name(seat));
}

/// Describes an added or removed hand, in a line for each side that has it.
void write_whole_hand(std::ostream& out, const Ruleset& game, HandId hand, char sign,
                      Palette palette) {
    for (const Seat seat : game.seats().distinct()) {
        if (game.matchups.may_play(seat, hand)) {
            const std::string side = game.seats().has_sides() ? " as " + seat_name(game, seat) : "";
            out << palette(sign == '+' ? Ink::green : Ink::red,
                           fmt::format("{} {}{}: {}", sign, printable(game.hands[hand].name), side,
                                       describe_results(game, seat, hand)))
                << '\n';
        }
    }
}

/// "rock beats scissors, 3 to 0": the points are in the order of the sentence's hands. Where sides
/// matter, a chart gives its one entry.
std::string describe_compared_cell(const Comparison& compared, const Ruleset& game, HandId a,
                                   HandId b) {
    const std::string words = describe_pair(game, a, b);
    const PointPair points = game.matchups.cell(a, b).points;
    if (game.scoring == Scoring::chart && compared.has_sides()) {
        return fmt::format("{}, entry {}", words, emit::number_text(game, points[0]));
    }
    const std::size_t subject = is_told_backwards(game, a, b) ? 1 : 0;
    return compared.has_numbers()
               ? fmt::format("{}, {} to {}", words, emit::number_text(game, points.at(subject)),
                             emit::number_text(game, points.at(1 - subject)))
               : words;
}

void write_changed_cells(std::ostream& out, const Comparison& compared, Palette palette) {
    const Ruleset& game = compared.new_game;
    const Difference& found = compared.difference;
    for (const auto& [a, b] : found.changed) {
        std::string line = "~ ";
        if (compared.has_sides()) {
            line += fmt::format("{} as {}, {} as {}: ", printable(game.hands[a].name),
                                seat_name(game, Seat::first), printable(game.hands[b].name),
                                seat_name(game, Seat::second));
        }
        line += describe_compared_cell(compared, game, a, b);
        const HandId old_a = found.old(a);
        const HandId old_b = found.old(b);
        std::string was = describe_compared_cell(compared, compared.old_game, old_a, old_b);
        // When a hand meets itself, only the seat can name the winner.
        const auto winner = [mirrors = a == b](const Ruleset& in, HandId hand) -> std::string {
            const Outcome result = in.matchups.result(hand, hand);
            if (!mirrors || result == Outcome::draw) {
                return "";
            }
            return ", for " + seat_name(in, result == Outcome::win ? Seat::first : Seat::second);
        };
        out << fmt::format("{} (was: {}{})\n", palette(Ink::yellow, line + winner(game, a)), was,
                           winner(compared.old_game, old_a));
    }
}

std::string describe_side_change(const Comparison& compared, const SideChange& change) {
    const auto side_in = [&](const Ruleset& game) {
        return game.seats().has_sides() ? "the side " + seat_name(game, change.seat) : "no side";
    };
    std::string text =
        fmt::format("player {} has {}", index(change.seat) + 1, side_in(compared.new_game));
    if (side_in(compared.old_game) != side_in(compared.new_game)) {
        text += fmt::format(" (was: {})", side_in(compared.old_game));
    }
    const Hands& hands = compared.new_game.hands;
    if (!change.joined.empty()) {
        text += ", and may now throw " + list_hands(hands, change.joined, hands.size());
    }
    if (!change.left.empty()) {
        text += ", and may no longer throw " + list_hands(hands, change.left, hands.size());
    }
    return text;
}

std::vector<std::string> describe_spellings(const Comparison& compared) {
    const Difference& found = compared.difference;
    const Hands& old_hands = compared.old_game.hands;
    const Hands& hands = compared.new_game.hands;
    std::vector<std::string> lines;
    lines.reserve(found.renamed.size());
    for (const HandId hand : found.renamed) {
        lines.push_back(printable(
            fmt::format("{} is now named {}", old_hands[found.old(hand)].name, hands[hand].name)));
    }
    if (!found.moved.empty()) {
        lines.push_back(fmt::format("{} {} another place in the order of hands",
                                    list_hands(hands, found.moved, 6),
                                    found.moved.size() == 1 ? "has" : "have"));
    }
    for (const HandId hand : found.recoded) {
        const auto code = hands[hand].code;
        lines.push_back(fmt::format("{} has {} (was: {})", printable(hands[hand].name),
                                    code ? fmt::format("the code {}", *code) : "no code",
                                    old_hands[found.old(hand)].code.value()));
    }
    for (const LostSpelling& lost : found.lost) {
        lines.push_back(
            fmt::format("the {} {} of {} {}", lost.kind, backquoted(lost.spelling),
                        printable(old_hands[lost.old_hand].name),
                        lost.now ? "now means " + printable(hands[*lost.now].name) : "is gone"));
    }
    return lines;
}

std::string sum_up_difference(const Comparison& compared, std::size_t spellings) {
    const Difference& found = compared.difference;
    const Seats& seats = compared.new_game.seats();
    std::vector<std::string> counts;
    const auto add = [&](std::size_t count, std::string_view noun, std::string_view what) {
        if (count > 0) {
            counts.push_back(fmt::format("{} {}", count_of(count, noun), what));
        }
    };
    add(found.removed.size(), "hand", "removed");
    add(found.added.size(), "hand", "added");
    add(found.sides.size(), "side", "changed");
    if (found.has_other_even) {
        counts.emplace_back("`even` changed");
    }
    add(found.changed.size(), compared.has_sides() ? "cell" : "pair", "changed");
    add(spellings, "change", "to what players type or programs store");
    if (!counts.empty()) {
        return join(counts, ", ");
    }
    return fmt::format("the same game: {}, {}", count_of(seats.size(), "hand"),
                       count_of(seats.contest_count(), seats.meeting_noun()));
}

}  // namespace

void write_difference_text(std::ostream& out, const Comparison& compared, Palette palette) {
    const Difference& found = compared.difference;
    for (const HandId hand : found.removed) {
        write_whole_hand(out, compared.old_game, hand, '-', palette);
    }
    for (const HandId hand : found.added) {
        write_whole_hand(out, compared.new_game, hand, '+', palette);
    }
    for (const SideChange& change : found.sides) {
        out << palette(Ink::yellow, "~ " + describe_side_change(compared, change)) << '\n';
    }
    if (found.has_other_even) {
        const auto even_of = [](const Ruleset& game) {
            return emit::number_text(game, game.even.value());
        };
        out << palette(Ink::yellow, "~ `even` is " + even_of(compared.new_game))
            << fmt::format(" (was: {})\n", even_of(compared.old_game));
    }
    write_changed_cells(out, compared, palette);
    const std::vector<std::string> spellings =
        compared.strict ? describe_spellings(compared) : std::vector<std::string>{};
    for (const std::string& line : spellings) {
        out << palette(Ink::yellow, "! " + line) << '\n';
    }
    out << sum_up_difference(compared, spellings.size()) << '\n';
}

std::string mention_uncounted(const Comparison& compared) {
    constexpr std::size_t most_mentioned = 8;
    if (compared.strict || !compared.difference.has_other_spellings()) {
        return "";
    }
    std::vector<std::string> lines = describe_spellings(compared);
    if (const std::size_t count = lines.size(); count > most_mentioned) {
        lines.resize(most_mentioned - 1);
        lines.push_back(fmt::format("and {} more", with_commas(count - lines.size())));
    }
    return fmt::format("note: these count only with {}\n  {}\n", as_flag({"strict"}),
                       join(lines, "\n  "));
}

}  // namespace janken
