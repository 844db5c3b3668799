// The reading of `estimate`, without its model. It prints the games in a file, and the sum of the
// squares of each hand's wins against each other, which a peer must match.
#include <fmt/format.h>

#include "api/estimate.hpp"

int main(int count, char** words) try {
    const janken::estimate::Results results =
        janken::tally_files({{words + 1, words + count}, 0}, {});
    double squares = 0;
    for (const janken::estimate::Record& record : results.records.cells) {
        squares += record.wins * record.wins;
    }
    fmt::print("{:.0f} {:.0f}\n", results.games(), squares);
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
