// All that a caller can say about a log.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "tools/records/stream/input.hpp"
#include "tools/records/stream/scanner.hpp"

namespace janken::score {

struct Alias {
    std::string spelling;
    std::string hand;
};

/// How the work is cut up. It changes no result.
struct Tuning {
    std::size_t threads = 1;
    std::uint64_t slice = std::uint64_t{2} << 20U;  ///< The bytes that a thread takes at a time.
    std::size_t block = records::usual_block;
    records::Scan scan = nullptr;  ///< Without one, no row takes a fast path.
};

/// A column is given by its name, or by its number from 1.
struct Options {
    std::vector<std::string> hands;
    std::vector<std::string> players;
    std::optional<std::string> audit;
    std::optional<std::string> match;

    std::optional<bool> header;
    std::optional<std::string> delimiter;
    std::optional<std::string> encoding;

    std::vector<Alias> aliases;
    std::vector<std::string> forfeits;
    std::optional<std::array<std::string, 3>> audit_words;  ///< A win, a loss and a draw.

    std::optional<std::uint64_t> wins_needed;
    bool skip_bad = false;
    bool each = false;
    Tuning tuning;
};

inline std::size_t seat_count(const Options& options) {
    return options.hands.empty() ? 2 : options.hands.size();
}

}  // namespace janken::score
