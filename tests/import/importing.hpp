// Running `import` in a test, and reading the ruleset that it prints.
#pragma once

#include <algorithm>
#include <set>
#include <sstream>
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

/// The words of an offer's options, as a shell would pass them on.
inline std::vector<std::string> shell_words(const std::string& line) {
    std::vector<std::string> words(1);
    bool is_quoted = false;
    for (const char byte : line) {
        if (byte == '\'') {
            is_quoted = !is_quoted;
        } else if (byte == ' ' && !is_quoted) {
            words.emplace_back();
        } else {
            words.back() += byte;
        }
    }
    return words;
}

/// Expects a question that has `said` in it, and gives the options of each offer. It runs each too,
/// in place of any given option of the same name, and expects it to work.
inline std::vector<std::string> offers_for(const std::string& source,
                                           const std::vector<std::string>& given,
                                           const std::string& said) {
    expect_refusal(source, given, 2, said);
    std::vector<std::string> offers;
    std::istringstream lines(run_import(source, given).err);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("  --")) {
            offers.push_back(line.substr(2, line.find("  ", 2) - 2));
            std::vector<std::string> options = given;
            if (const auto old = std::find(options.begin(), options.end(), "--columns");
                old != options.end() && line.starts_with("  --columns")) {
                options.erase(old, old + 2);
            }
            const std::vector<std::string> added = shell_words(offers.back());
            options.insert(options.end(), added.begin(), added.end());
            const Ran ran = run_import(source, options);
            EXPECT_EQ(ran.status, line.ends_with(')') ? 1 : 0) << source << line << ran.err;
        }
    }
    EXPECT_FALSE(offers.empty()) << source;
    return offers;
}

}  // namespace janken::test
