// `score` on a log that is given as text.
#pragma once

#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "support/run.hpp"

namespace janken::test {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;
using Words = std::vector<std::string>;

inline Ran score_log(const std::string& log, Words words = {},
                     const std::string& game = "classic") {
    words.insert(words.begin(), {"score", game});
    return run_janken(words, log);
}

/// The JSON summary without its account of the logs and codes, or else the error.
inline std::string figures(const std::string& log, Words words = {},
                           const std::string& game = "classic") {
    words.insert(words.end(), {"--format", "json"});
    const Ran ran = score_log(log, words, game);
    const std::size_t end = std::min(ran.out.find(", \"codes\""), ran.out.find(", \"logs\""));
    return ran.out.empty() ? ran.err : ran.out.substr(1, end - 1);
}

inline std::string totals(int first, int second, int draws, int skipped = 0) {
    using std::to_string;
    return "\"rounds\": " + to_string(first + second + draws) + ", \"wins\": [" + to_string(first) +
           ", " + to_string(second) + "], \"draws\": " + to_string(draws) +
           ", \"skipped\": " + to_string(skipped);
}

inline void expect_refusal(const std::string& log, const Words& words, const std::string& message,
                           const std::string& game = "classic", int status = 1) {
    const Ran ran = score_log(log, words, game);
    EXPECT_EQ(ran.status, status) << log;
    EXPECT_EQ(ran.out, "") << log;
    EXPECT_THAT(ran.err, HasSubstr(message)) << log;
}

}  // namespace janken::test
