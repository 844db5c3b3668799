// `compile -o` and `--check`.
#include <gmock/gmock.h>

#include "support/files.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

namespace fs = std::filesystem;
using testing::FieldsAre;
using testing::HasSubstr;

class CompileOutput : public testing::Test {
protected:
    std::string path_of(const std::string& name) const { return folder.path() / name; }
    auto file_count() const { return std::distance(fs::directory_iterator(folder.path()), {}); }

    static std::string classic_in(const std::string& language) {
        return run_janken({"compile", "classic", "--to", language}).out;
    }

    TempFolder folder;
};

using ExternalCompileOutput = CompileOutput;

TEST_F(CompileOutput, TakesTheLanguageFromTheExtension) {
    for (const auto& [name, language] : {std::pair("a.h", "c"),
                                         {"a.hpp", "cpp"},
                                         {"a.cs", "csharp"},
                                         {"a.gd", "gdscript"},
                                         {"a.go", "go"},
                                         {"Hand.java", "java"},
                                         {"a.js", "js"},
                                         {"a.mjs", "js"},
                                         {"a.lua", "lua"},
                                         {"a.php", "php"},
                                         {"A.PY", "python"},
                                         {"a.rs", "rust"},
                                         {"a.b.ts", "ts"}}) {
        EXPECT_THAT(run_janken({"compile", "classic", "-o", path_of(name)}), FieldsAre(0, "", ""));
        EXPECT_EQ(read_text(path_of(name)), classic_in(language)) << name;
    }
    run_janken({"compile", "classic", "--to", "cpp", "--output", path_of("a.h")});
    EXPECT_EQ(read_text(path_of("a.h")), classic_in("cpp"));
    EXPECT_EQ(run_janken({"compile", "classic", "--to", "go", "-o", "-"}).out, classic_in("go"));
    EXPECT_THAT(run_janken({"compile", "classic", "-o", path_of("a.txt")}),
                FieldsAre(2, "", HasSubstr("--to")));
    EXPECT_THAT(run_janken({"compile", "classic", "-o", path_of("Game.java")}).err,
                HasSubstr("Hand.java"));
}

TEST_F(CompileOutput, LeavesTheTimeOfAnUnchangedFile) {
    const std::string file = folder.write("game.py", classic_in("python"));
    const fs::file_time_type before = fs::last_write_time(file) - std::chrono::hours(1);
    fs::last_write_time(file, before);
    EXPECT_EQ(run_janken({"compile", "classic", "-o", file}).status, 0);
    EXPECT_EQ(fs::last_write_time(file), before);
    EXPECT_EQ(run_janken({"compile", "glico", "-o", file}).status, 0);
    EXPECT_GT(fs::last_write_time(file), before);
}

TEST_F(CompileOutput, KeepsALinkAndTheMode) {
    fs::create_symlink("real.py", path_of("link.py"));
    run_janken({"compile", "glico", "-o", path_of("link.py")});
    EXPECT_EQ(fs::status(path_of("real.py")).permissions(),
              fs::status(folder.write("usual", "")).permissions());
    fs::permissions(path_of("real.py"), fs::perms::owner_all);
    run_janken({"compile", "classic", "-o", path_of("link.py")});
    EXPECT_EQ(read_text(path_of("real.py")), classic_in("python"));
    EXPECT_EQ(fs::status(path_of("real.py")).permissions(), fs::perms::owner_all);
}

TEST_F(CompileOutput, KeepsTheOldFileIfTheRulesetIsFaulty) {
    const std::string file = folder.write("game.py", "old");
    EXPECT_EQ(run_janken({"compile", "-", "-o", file}, "hands: [a, b]").status, 1);
    EXPECT_EQ(read_text(file), "old");
}

TEST_F(CompileOutput, NeverReplacesTheRules) {
    const std::string parent = folder.write("parent.yaml", "rules: [ladder: [a, b]]");
    const std::string child = folder.write("child.yaml", "extends: parent.yaml");
    for (const std::string& file : {parent, child}) {
        EXPECT_THAT(run_janken({"compile", child, "--to", "c", "-o", file}),
                    FieldsAre(2, "", HasSubstr("holds the rules")));
    }
    EXPECT_EQ(read_text(parent) + read_text(child), "rules: [ladder: [a, b]]extends: parent.yaml");
}

TEST_F(CompileOutput, NamesAPlaceThatCannotBeWritten) {
    EXPECT_THAT(run_janken({"compile", "classic", "-o", path_of("no/game.py")}),
                FieldsAre(2, "", HasSubstr("No such file or directory")));
    EXPECT_THAT(run_janken({"compile", "classic", "--to", "c", "-o", folder.path()}),
                FieldsAre(2, "", HasSubstr("not an ordinary file")));
}

TEST_F(CompileOutput, IsOnlyComparedByCheck) {
    const std::vector<std::string> check{"compile", "classic", "-o", path_of("a.py"), "--check"};
    EXPECT_THAT(run_janken(check), FieldsAre(3, "", HasSubstr("is missing")));
    EXPECT_EQ(file_count(), 0);
    std::string source = classic_in("python");
    folder.write("a.py", source);
    EXPECT_THAT(run_janken(check), FieldsAre(0, "", ""));
    source.back() = ' ';
    folder.write("a.py", source);
    EXPECT_THAT(run_janken(check), FieldsAre(3, "", HasSubstr("is out of date")));
    EXPECT_EQ(read_text(path_of("a.py")), source);
    EXPECT_EQ(run_janken({"compile", "classic", "--to", "c", "--check"}).status, 2);
}

TEST_F(ExternalCompileOutput, KeepsTheOldFileIfTheDiskIsFull) {
    folder.write("old.py", "old");
    for (const std::string name : {"old.py", "new.py"}) {
        EXPECT_THAT(run_shell("ulimit -f 1; " + program() + " compile classic --full -o " + name,
                              folder.path()),
                    FieldsAre(2, "", HasSubstr("cannot write")));
    }
    EXPECT_EQ(read_text(path_of("old.py")), "old");
    EXPECT_EQ(file_count(), 1);
}

}  // namespace
}  // namespace janken::test
