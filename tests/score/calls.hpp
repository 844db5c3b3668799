// `score` on a log that is given as text.
#pragma once

#include <algorithm>
#include <iomanip>
#include <sstream>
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

/// The calls that a question offers: `words`, with the options of each offer added.
inline std::vector<Words> offered_calls(const std::string& error, const Words& words) {
    std::vector<Words> calls;
    for (std::size_t at = 0; (at = error.find("\n  --", at)) != std::string::npos; ++at) {
        std::istringstream flags(error.substr(at, error.find("  ", at + 3) - at));
        Words& call = calls.emplace_back(words);
        for (std::string word; flags >> std::quoted(word, '\'');) {
            call.push_back(word);
        }
    }
    return calls;
}

/// If the refusal is a question, each of its offers must work.
inline void expect_refusal(const std::string& log, const Words& words, const std::string& message,
                           const std::string& game = "classic", int status = 1) {
    SCOPED_TRACE(log.substr(0, 200));
    const Ran ran = score_log(log, words, game);
    EXPECT_EQ(ran.status, status);
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, HasSubstr(message));
    for (const Words& call : offered_calls(ran.err, words)) {
        const Ran answered = score_log(log, call, game);
        EXPECT_THAT(answered.status, testing::AnyOf(0, 3)) << ran.err << answered.err;
    }
}

}  // namespace janken::test
