// Each named player's results and habits.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "tools/score/count/referee.hpp"

namespace janken::score {

struct Standing {
    std::string name;
    std::uint64_t wins = 0;
    std::uint64_t losses = 0;
    std::uint64_t draws = 0;
    std::uint64_t forfeits = 0;
    std::map<HandId, std::uint64_t> hands;  ///< How often each was thrown, if ever.
};

class Standings {
public:
    void enter(const Round& round);

    /// By most wins, then fewest losses, then name.
    std::vector<Standing> ranked() const;

private:
    std::map<std::string, Standing, std::less<>> by_name_;
};

}  // namespace janken::score
