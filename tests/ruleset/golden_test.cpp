// Every message as it is printed, every fix that a message offers, and the catalogue's examples.
#include <algorithm>
#include <filesystem>

#include "janken/load/builtins.hpp"
#include "janken/text/quote.hpp"
#include "render/diagnostics/diagnostic_text.hpp"
#include "ruleset/loading.hpp"
#include "support/edits.hpp"
#include "support/golden.hpp"

namespace janken::test {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> golden_inputs() {
    std::vector<fs::path> inputs;
    for (const auto& entry : fs::directory_iterator(source_path("tests/golden"))) {
        if (entry.path().extension() == ".yaml") {
            inputs.push_back(entry.path());
        }
    }
    return inputs;
}

/// Checks a file in a folder that also holds a ruleset named `janken`, as `shadowed-file` needs.
Loaded check_as(const std::string& yaml, const fs::path& name) {
    const auto is_extra = [](const fs::path& path) { return path.filename() == "janken"; };
    const Files files{.read =
                          [&](const fs::path& path) {
                              return is_extra(path) ? "rules: [cycle: [a, b, c]]"
                                                    : read_from_disk(path);
                          },
                      .status =
                          [&](const fs::path& path) {
                              return is_extra(path) ? FileStatus{fs::file_type::regular, path}
                                                    : status_on_disk(path);
                          }};
    return load_bytes(yaml, name, {.warnings = Warnings::all, .files = files});
}

bool holds_code(const Loaded& loaded, Code code) {
    return std::any_of(loaded.diagnostics.begin(), loaded.diagnostics.end(),
                       [&](const Diagnostic& found) { return found.code == code; });
}

/// Applies the first fix on offer until none is left, and gives how many there were.
int fix_all(std::string& yaml) {
    for (int applied = 0; applied < 10; ++applied) {
        const Diagnostics found = check(yaml).diagnostics;
        const auto offer = std::find_if(found.begin(), found.end(),
                                        [](const Diagnostic& one) { return !one.fix.empty(); });
        if (offer == found.end()) {
            return applied;
        }
        yaml = apply_edits(offer->place.source->text, offer->fix);
        const Diagnostics left = check(yaml).diagnostics;
        EXPECT_LE(std::count_if(left.begin(), left.end(), is_error),
                  std::count_if(found.begin(), found.end(), is_error) - (is_error(*offer) ? 1 : 0))
            << yaml;
    }
    ADD_FAILURE() << "the fixes never end:\n" << yaml;
    return 0;
}

TEST(Golden, Diagnostics) {
    for (fs::path input : golden_inputs()) {
        const std::string printed =
            render_diagnostics(check_as(read_text(input), input.filename()).diagnostics);
        EXPECT_EQ(printed, golden_text(input.replace_extension(".out"), printed)) << input;
    }
}

TEST(Catalogue, EveryCodeHasAGoldenFileThatGivesOnlyIt) {
    for (const CodeEntry& entry : catalogue()) {
        const std::string name = std::string(entry.name) + ".yaml";
        const Loaded loaded = check_as(read_text(source_path("tests/golden") / name), name);
        ASSERT_EQ(loaded.diagnostics.size(), 1) << name;
        EXPECT_EQ(loaded.diagnostics[0].code, entry.code) << name;
        EXPECT_EQ(&entry_of(entry.code), &entry);
    }
}

TEST(Catalogue, ExamplesFailAndTheirFixesPass) {
    for (const CodeEntry& entry : catalogue()) {
        EXPECT_TRUE(holds_code(check_as(std::string(entry.failing), "example.yaml"), entry.code))
            << entry.name;
        EXPECT_EQ(
            render_diagnostics(check_as(std::string(entry.fixed), "example.yaml").diagnostics), "")
            << entry.name;
    }
}

TEST(Fixes, ThoseInTheGoldenFilesWork) {
    int applied = 0;
    for (const fs::path& input : golden_inputs()) {
        std::string yaml = read_text(input);
        applied += fix_all(yaml);
    }
    EXPECT_GE(applied, 20);
}

TEST(Fixes, WorkInEveryLayout) {
    for (std::string yaml : {
             "  rules:\n  - cycle:\n    - a\n    - b\n    - c\n    - d\n    - e  # last",
             "rules: [cycle: [a, b, c, d, e]]",
             "{rules: [{cycle: [a, b, c, d, e, f],}],}",
             "rules：\n　－ cycle：「a、b、c、d、e」\n",
             "rules:\n  - cycle: [a, b, c, d]\ndescription: |\n  Four.\n\n# end\n",
             "rules:\n  - cycle: [a, b, c, d, e, f, g]\n    reach: 2\n...\n",
             "rules:\n  - cycle: [a, b, c, d, e]\n  - beats: {c: a}\n",
             "rules:\n  - cycle: [a, b, c, d, e]\nexpect: [decisive]\n",
             "hands:\n  a: 1\n  b: {aliases: x}\nrules: [ladder: [a, b]]\nexpect: acyclic\n",
             "extends: classic\notherwise: tie\nexpect: [balance]\nallow: [unused_allow]\n",
             "hands: [\"no\", \"a: b\"]\nrules: [beats: {\"no\": \"a: bb\"}]",
             "rules:\n  - cycle: [rock, paper, scissors, rock]\n",
             "rules:\n  - cycle: fire, grass, water]\n",
             "hands: [狐, 庄屋, 猟師]\nrules:\n  - cycle：（狐、庄屋、猟師）\n",
             "rules:\n  - cycle: [cat, dog, rat, hen, fox]\n",
         }) {
        SCOPED_TRACE(yaml);
        EXPECT_GT(fix_all(yaml), 0);
        EXPECT_TRUE(check(yaml).ruleset) << yaml;
        EXPECT_FALSE(holds_code(check(yaml), Code::classic_reversed));
    }
}

TEST(Fixes, NoneIsOfferedThatAnExpectationForbids) {
    const Loaded loaded = check("rules: [cycle: [a, b, c, d]]\nexpect: [decisive]");
    EXPECT_TRUE(loaded.diagnostics.at(0).fix.empty());
}

TEST(Fixes, ThoseGivenInWordsWork) {
    const auto golden = [](const std::string& name) {
        return read_text(source_path("tests/golden/" + name + ".yaml"));
    };
    for (const std::string& yaml : {
             golden("gap-tier") + "  - cycle: commoners",
             golden("gap-tier") + "  - ladder: commoners",
             golden("gap-tier") + "  - draws: {commoners: commoners}",
             golden("gap-pair") + "  - beats: {scissors: paper}",
             std::string("rules: [{cycle: [a, b, c, d], reach: half}]\notherwise: draw"),
             std::string("extends: classic\noverrides: [beats: {rock: paper}]"),
         }) {
        EXPECT_THAT(errors_of(yaml), ::testing::IsEmpty()) << yaml;
    }
    for (const char* code : {"idle-override", "unused-tier", "dominated-hand", "undecided-tier",
                             "twin-hands", "classic-reversed"}) {
        EXPECT_THAT(codes_of(golden(code) + "allow: [" + code + "]"), ::testing::IsEmpty()) << code;
    }
}

TEST(Diagnostics, FiveUnrelatedMistakesGetFive) {
    EXPECT_THAT(
        codes_of(read_text(source_path("tests/golden/five-mistakes.yaml"))),
        ::testing::ElementsAre("unknown-key", "bad-value", "gap", "unknown-hand", "contradiction"));
}

TEST(Diagnostics, ALongLineIsCutAroundTheFault) {
    const std::string yaml = "rules: [ladder: " + yaml_list(numbered_names(300)) + ", oops]\n";
    EXPECT_THAT(render_diagnostics(check(yaml).diagnostics),
                ::testing::HasSubstr("1 | …3, h294, h295, h296, h297, h298, h299], oops]\n  | " +
                                     std::string(41, ' ') + "^^^^\n"));
}

TEST(Diagnostics, ControlCharactersNeverReachTheTerminal) {
    const std::string printed =
        render_diagnostics(check("rules: [cycle: [\"\\e[2J\", b\xc2\x9b, c, d]]").diagnostics);
    EXPECT_THAT(printed, ::testing::HasSubstr("\\x1b[2J and c, b\\u{9b} and d"));
    EXPECT_EQ(printed.find_first_of("\x1b\x9b"), std::string::npos);
}

TEST(Builtins, AllNineteenAreFreeOfWarnings) {
    EXPECT_EQ(builtin_names().size(), 19);
    for (const std::string& name : builtin_names()) {
        EXPECT_EQ(render_diagnostics(load_ruleset(name, {.warnings = Warnings::all}).diagnostics),
                  "");
    }
}

}  // namespace
}  // namespace janken::test
