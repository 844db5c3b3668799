// What `janken serve` tells the server that it turns into. The words are private to one version,
// and both ends are in this header so that `janken` need link nothing of the server.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "tools/phrases/language.hpp"
#include "tools/play/opponent.hpp"

namespace janken::web {

struct Launch {
    std::string ruleset;
    std::string host;
    std::uint16_t port = 0;
    Language language = Language::english;
    bool browser_picks_language = true;
    Strategy strategy = Strategy::random;
    std::uint64_t seed = 0;
    bool colour = false;              ///< Whether standard error gets colour.
    std::optional<std::string> side;  ///< The visitor's side, as it was typed.

    bool operator==(const Launch&) const = default;
};

inline std::vector<std::string> words_of(const Launch& launch) {
    return {JANKEN_VERSION,
            launch.ruleset,
            launch.host,
            std::to_string(launch.port),
            std::string(code_of(launch.language)),
            launch.browser_picks_language ? "browser" : "fixed",
            std::string(strategy_names.at(static_cast<std::size_t>(launch.strategy))),
            std::to_string(launch.seed),
            launch.colour ? "colour" : "plain",
            launch.side ? "side" : "first",
            launch.side.value_or("")};
}

/// Gives nothing unless `words_of` of this version wrote the words.
inline std::optional<Launch> launch_of(const std::vector<std::string>& words) {
    if (words.size() != words_of({}).size()) {
        return std::nullopt;
    }
    const Launch launch{
        .ruleset = words[1],
        .host = words[2],
        .port = static_cast<std::uint16_t>(std::strtoul(words[3].c_str(), nullptr, 10)),
        .language = find_language(words[4]).value_or(Language::english),
        .browser_picks_language = words[5] == "browser",
        .strategy = find_strategy(words[6]).value_or(Strategy::random),
        .seed = std::strtoull(words[7].c_str(), nullptr, 10),
        .colour = words[8] == "colour",
        .side = words[9] == "side" ? std::optional(words[10]) : std::nullopt};
    return words_of(launch) == words ? std::optional(launch) : std::nullopt;
}

}  // namespace janken::web
