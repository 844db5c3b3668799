#include "tools/editor/hover.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/editor/completion.hpp"
#include "tools/editor/cursor.hpp"
#include "tools/editor/symbols.hpp"

namespace janken::editor {
namespace {

constexpr std::size_t most_hovered_hands = 60;

/// The text as a Markdown code span. A fence of more backticks than the text has cannot be closed
/// from inside.
std::string code_span(std::string_view text) {
    const auto ticks = static_cast<std::size_t>(ranges::count(text, '`'));
    return fmt::format("{0}{1}{2}{1}{0}", std::string(ticks + 1, '`'), ticks > 0 ? " " : "",
                       printable(text));
}

std::string list_as_code(std::vector<std::string> names) {
    std::transform(names.begin(), names.end(), names.begin(), code_span);
    return list_of(names, "and", most_hovered_hands);
}

std::string describe_tier(const Ruleset& game, const Tier& tier) {
    return fmt::format("{} is a tier of {}\n\n{}", code_span(tier.name),
                       count_of(tier.hands.size(), "hand"),
                       list_as_code(names_of(game.hands, tier.hands)));
}

std::optional<Hover> others_at(const Loaded& loaded, std::size_t offset) {
    if (!loaded.bound) {
        return std::nullopt;
    }
    for (const auto& [span, hands] : loaded.bound->others) {
        if (span.begin <= offset && offset <= span.end) {
            return Hover{span, fmt::format("`others` stands here for {}\n\n{}",
                                           count_of(hands.size(), "hand"),
                                           list_as_code(names_of(loaded.game()->hands, hands)))};
        }
    }
    return std::nullopt;
}

/// Adds a paragraph for each result that the hand has from this seat.
void describe_results(const Ruleset& game, HandId hand, Seat seat, std::string& markdown) {
    constexpr std::array heads{"Loses to", "Draws with", "Beats", "Undecided against"};
    std::array<std::vector<std::string>, heads.size()> opponents;
    const Matchups& matchups = game.matchups;
    for (const HandId opponent : matchups.hands_of(other(seat))) {
        if (game.seats().is_forced_draw(hand, opponent)) {
            continue;
        }
        std::string name = code_span(game.hands[opponent].name);
        if (seat == Seat::first ? !is_decided(game, hand, opponent)
                                : !is_decided(game, opponent, hand)) {
            opponents.back().push_back(std::move(name));
            continue;
        }
        const Cell cell = matchups.cell_for(seat, hand, opponent);
        if (matchups.has_numbers()) {
            name +=
                fmt::format(" ({} to {})", to_string(cell.points[0]), to_string(cell.points[1]));
        }
        opponents.at(loss_draw_win(cell.result)).push_back(std::move(name));
    }
    for (const std::size_t kind : {2U, 0U, 1U, 3U}) {
        if (!opponents.at(kind).empty()) {
            markdown += fmt::format("\n\n{} {}", heads.at(kind),
                                    list_of(opponents.at(kind), "and", most_hovered_hands));
        }
    }
}

/// `named` is a hand of `whole_of(game)`.
std::string describe_hand(const Ruleset& game, const Hand& named) {
    std::string markdown = code_span(named.name);
    if (is_compound(named)) {
        markdown += " is made of " + list_as_code(named.parts);
    }
    const std::optional<HandId> found = find_hand(game.hands, named.name);
    if (named.is_taken_out || !found) {
        return named.is_taken_out ? markdown + "\n\n`without` takes it out of the game" : markdown;
    }
    const HandId hand = *found;
    const Seats& seats = game.seats();
    for (const Seat seat : seats.distinct()) {
        if (seats.may_play(seat, hand)) {
            if (seats.has_sides()) {
                markdown += fmt::format("\n\nAs {}:", code_span(seats.side_name(seat)));
            }
            describe_results(game, hand, seat, markdown);
        }
    }
    return markdown;
}

/// A key, a property or a code has the help that completion gives with it.
std::optional<Hover> help_at(const Buffer& buffer, std::size_t offset) {
    const std::string_view text = buffer.source().text;
    const std::size_t end =
        std::min(text.find_first_not_of("abcdefghijklmnopqrstuvwxyz-", offset), text.size());
    if (const Wanted wanted = cursor_at(text, end).wanted;
        wanted == Wanted::name || wanted == Wanted::side) {
        return std::nullopt;
    }
    const Completions found = complete(buffer, end);
    for (const Choice& choice : found.choices) {
        if (choice.label == text_of(buffer.source(), found.replaced) && !choice.help.empty()) {
            return Hover{found.replaced, choice.help};
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Hover> hover(const Buffer& buffer, std::size_t offset) {
    const auto use = use_at(buffer, offset);
    if (!use) {
        const std::optional<Hover> others = others_at(buffer.loaded, offset);
        return others ? others : help_at(buffer, offset);
    }
    const Ruleset& game = *buffer.loaded.game();
    const Ruleset& whole = whole_of(game);
    return Hover{use->span, use->is_tier ? describe_tier(whole, whole.tiers[use->position])
                                         : describe_hand(game, whole.hands.list[use->position])};
}

}  // namespace janken::editor
