// Running `import` in a test, and reading the ruleset that it prints.
#pragma once

#include <set>
#include <string>
#include <vector>

#include <gmock/gmock.h>

#include "janken/text/fold.hpp"
#include "support/games.hpp"
#include "support/run.hpp"

namespace janken::test {

inline Ran run_import(const std::string& source, std::vector<std::string> options = {}) {
    options.insert(options.begin(), {"import", "-"});
    return run_janken(options, source);
}

using Facts = std::set<std::string>;

/// "a beats b" for each win, folded, with the ruleset's verb. Throws if the ruleset has an error.
inline Facts wins_in(const std::string& yaml) {
    const Ruleset ruleset = ruleset_of(yaml);
    Facts wins;
    for (const HandId b : relation_of(ruleset).hands()) {
        for (const HandId a : hands_before(b)) {
            if (relation_of(ruleset)(a, b) != Outcome::draw) {
                wins.insert(fold(describe_pair(ruleset, a, b)));
            }
        }
    }
    return wins;
}

/// The wins of a sound import, or else what it said.
inline Facts imported_wins(const std::string& source,
                           const std::vector<std::string>& options = {}) {
    const Ran ran = run_import(source, options);
    return ran.status == 0 ? wins_in(ran.out) : Facts{ran.err};
}

inline void expect_refusal(const std::string& source, const std::vector<std::string>& options,
                           int status, const std::string& said) {
    const Ran ran = run_import(source, options);
    EXPECT_EQ(ran.status, status) << source;
    EXPECT_EQ(ran.out, "") << source;
    EXPECT_THAT(ran.err, testing::HasSubstr(said)) << source;
}

}  // namespace janken::test
