// Matches to a number of wins. A match's rounds may lie anywhere in its file, among other matches'.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tools/score/count/referee.hpp"

namespace janken::score {

struct Match {
    std::string id;
    std::string file;
    std::vector<std::string> players;  ///< As seated in its first round, if the log names them.
    std::vector<std::uint64_t> score;
    std::optional<std::size_t> winner;
    std::uint64_t late_rounds = 0;  ///< Played after it was won.
    std::uint64_t first_late_line = 0;
};

class Matches {
public:
    explicit Matches(std::uint64_t wins_needed) : wins_needed_(wins_needed) {}

    /// Ids of earlier files are free again.
    void start_file(const std::string& file);

    /// Throws a `Failure` if the match began with other players.
    void enter(const Round& round, std::uint64_t line);

    /// In the order of their first rounds.
    const std::vector<Match>& all() const { return matches_; }

private:
    std::uint64_t wins_needed_;
    std::string file_;
    std::vector<Match> matches_;
    std::map<std::string, std::size_t, std::less<>> by_id_;
};

}  // namespace janken::score
