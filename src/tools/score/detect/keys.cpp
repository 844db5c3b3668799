#include "tools/score/detect/keys.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken::score {
namespace {

void watch_key(const std::vector<std::string>& steps, std::span<const SampleRow> rows,
               Layout& layout) {
    std::vector<table::JsonColumn>& known = layout.format.json.known;
    const auto found =
        ranges::find_if(known, [&](const auto& some) { return some.steps == steps; });
    const auto column = static_cast<std::size_t>(found - known.begin());
    if (found == known.end()) {
        known.push_back({join(steps, "."), steps});
    }
    // What most rows have there is the other hand, or a column like any other.
    const auto filled =
        ranges::count_if(rows, [&](const SampleRow& row) { return !row[column].text.empty(); });
    const std::vector<std::size_t> taken = layout.columns_read();
    if (2 * static_cast<std::size_t>(filled) <= rows.size() && ranges::count(taken, column) == 0) {
        layout.spares.push_back(column);
    }
}

}  // namespace

void refuse_nested_rounds(std::span<const SampleRow> rows, const Layout& layout) {
    const Candidates found = candidates_of(rows);
    const std::vector<std::size_t>& best = found.best();
    if (best.size() < 2) {
        return;
    }
    const table::JsonColumn& a = layout.format.json.known[best[0]];
    const table::JsonColumn& b = layout.format.json.known[best[1]];
    const auto fork =
        std::mismatch(a.steps.begin(), a.steps.end(), b.steps.begin(), b.steps.end()).first;
    const auto place = std::find_if(a.steps.begin(), fork, [](const std::string& step) {
        return whole_number(step).has_value();
    });
    if (place != fork) {
        const auto pattern = [&](std::vector<std::string> steps) {
            steps[static_cast<std::size_t>(place - a.steps.begin())] = "*";
            return printable(join(steps, "."));
        };
        throw table::failure_at(
            layout.file, rows[0].line,
            fmt::format("keys {} and {} are one round of a list\nto read every round of the list, "
                        "say `--hands '{},{}'`; if a row is one round, name its hands with --hands",
                        backquoted(a.name), backquoted(b.name), pattern(a.steps),
                        pattern(b.steps)));
    }
}

void order_numbered_keys(Layout& layout) {
    const auto order_of = [&](const std::vector<std::size_t>& pair) {
        return pair.size() == 2 ? numbered_order(layout.names[pair[0]], layout.names[pair[1]]) : 0;
    };
    std::vector<std::size_t>& hands = layout.columns[Role::hand];
    std::vector<std::size_t>& players = layout.columns[Role::player];
    if (order_of(hands) > 0 && !players.empty() && order_of(players) == 0) {
        throw Failure(Blame::input,
                      fmt::format("{}: keys {} are out of order, so it is not clear whose hand is "
                                  "whose; name them with --hands, in the order of --players",
                                  printable(layout.file), list_columns(layout.names, hands)));
    }
    if (order_of(hands) != 0 && order_of(players) > 0) {
        std::swap(players[0], players[1]);
    }
    if (order_of(hands) > 0) {
        std::swap(hands[0], hands[1]);
    }
}

void watch_lists(std::span<const SampleRow> rows, Layout& layout) {
    for (const std::size_t hand : layout.columns[Role::hand]) {
        const std::vector<std::string> steps = layout.format.json.known[hand].steps;
        for (std::size_t i = 0; i < steps.size(); ++i) {
            if (const auto place = whole_number(steps[i])) {
                std::vector<std::string> next = steps;
                next[i] = std::to_string(static_cast<std::uint64_t>(*place) + 1);
                watch_key(next, rows, layout);
            }
        }
    }
}

}  // namespace janken::score
