// The log-odds that a beats b are s[a] - s[b] + m[a][b]. The strengths s are normal about 0, and so
// are the counters m[a][b] = -m[b][a]. For given spreads of the two, this finds the mode of the
// posterior, and the normal distribution that fits it there (Laplace's approximation).
#pragma once

#include <cmath>
#include <vector>

#include "tools/estimate/model/cholesky.hpp"
#include "tools/estimate/results.hpp"

namespace janken::estimate {

inline double logistic(double log_odds) {
    return 1 / (1 + std::exp(-log_odds));
}

/// Standard deviations, in log-odds.
struct Spreads {
    double strength;
    double counter;
};

/// The games of one pair, from the first hand's side.
struct Evidence {
    explicit Evidence(const Record& record);

    double games;
    double wins;       ///< With half of the draws.
    double log_odds;   ///< What these games alone suggest, which Newton's method starts from.
    double precision;  ///< Of that suggestion.
};

/// One pair at its mode, for a given gap between the two strengths.
struct PairFit {
    double log_odds;
    double reliance;  ///< How far the log-odds follow a change of the gap, from 0 to 1.
};

PairFit fit_pair(const Evidence& evidence, double gap, double counter_spread);

struct Meeting {
    std::size_t first;
    std::size_t second;
    Evidence evidence;
};

/// The pairs that have met.
std::vector<Meeting> meetings_of(const Results& results);

struct Fit {
    std::vector<double> strengths;
    Cholesky precision;     ///< Of the strengths, with the counters integrated out.
    double log_likelihood;  ///< Of the spreads, but for a constant.
};

/// `start` has a guess at each hand's strength.
Fit fit_strengths(const std::vector<Meeting>& meetings, Spreads spreads, std::vector<double> start);

}  // namespace janken::estimate
