#include "api/estimate.hpp"

#include <functional>

#include "janken/load/load.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "render/text/estimate_text.hpp"
#include "tools/estimate/read/tally.hpp"

namespace janken {

estimate::Results tally_bytes(const std::string& name, std::string_view bytes,
                              const estimate::Options& options) {
    estimate::Tally tally(options);
    add_text(tally, name, bytes, options);
    return std::move(tally).finish();
}

std::string estimated_chart(const estimate::Estimate& found) {
    if (found.contenders().size() < 2) {
        std::vector<double> games;
        games.reserve(found.standings.size());
        for (const estimate::Standing& standing : found.standings) {
            games.push_back(standing.record.games());
        }
        ranges::sort(games, std::greater<>());
        const auto second_most = static_cast<std::uint64_t>(games.at(1));
        throw Failure(
            Blame::input,
            "a chart takes two hands with at least " + count_of(found.min_games, "game"),
            {{{{"min-games", std::to_string(second_most)}}, "takes the most played hands"}});
    }
    std::string yaml = estimate_yaml(found);
    const Loaded loaded = load_bytes(yaml, "<estimated>");
    if (!loaded.ruleset) {
        throw Failure(Blame::input, "these hands make no ruleset: " +
                                        ranges::find_if(loaded.diagnostics, is_error)->message);
    }
    return yaml;
}

}  // namespace janken
