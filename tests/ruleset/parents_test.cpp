// Which file a name stands for.
#include <filesystem>
#include <fstream>

#include "janken/load/builtins.hpp"
#include "ruleset/loading.hpp"
#include "support/files.hpp"

namespace janken::test {
namespace {

TEST(Parents, AFileWinsOnlyOverABuiltinThatIsNewerThanTheFirstRelease) {
    const Files everywhere{[](const auto&) { return "rules: [ladder: [mine, yours]]"; },
                           [](const auto& path) {
                               return FileStatus{std::filesystem::file_type::regular, path};
                           }};
    std::vector<std::string> overruled;
    for (const std::string& name : builtin_names()) {
        const Loaded called = load_ruleset(name, {.files = everywhere});
        const Loaded child = load_bytes("extends: " + name, "child.yaml", {.files = everywhere});
        EXPECT_EQ(names_of(called.ruleset.value().hands), names_of(child.ruleset.value().hands));
        if (hand_for(*called.ruleset, "yours") == "yours") {
            overruled.push_back(name);
        }
    }
    EXPECT_THAT(overruled, ::testing::UnorderedElementsAre("stratego", "generals", "e-card",
                                                           "glico", "undercut", "pokemon"));
}

TEST(Parents, AVerbThatAnOverrideReplacedCanStillBeTranslatedFurtherDown) {
    const Files files{.read = [](const std::filesystem::path& path) -> std::string {
        return path == "old.yaml" ? "rules: [beats: {a: {b: eats}, b: {c: bites}, c: a}]"
                                  : "extends: old.yaml\noverrides: [beats: {b: a, a: c}]";
    }};
    const Loaded loaded = load_bytes("extends: new.yaml\ntranslations: {ja: {verbs: {eats: 食}}}",
                                     "child.yaml", {.warnings = Warnings::all, .files = files});
    for (const Diagnostic& found : loaded.diagnostics) {
        EXPECT_NE(found.code, Code::unused_translation);
    }
    const Ruleset& game = loaded.ruleset.value();
    EXPECT_EQ(describe_pair(game, hand_id(1), hand_id(2)), "b bites c");
    EXPECT_EQ(describe(place_of_cell(game, hand_id(0), hand_id(2))), "new.yaml:2:30");
    EXPECT_EQ(loaded.parent.value().source->name, "new.yaml");
}

TEST(Parents, AFolderDoesNotHideABuiltin) {
    const Files folders{.status = [](const auto& path) {
        return FileStatus{std::filesystem::file_type::directory, path};
    }};
    EXPECT_EQ(load_ruleset("glico", {.files = folders}).ruleset.value().hands.size(), 3);
}

TEST(Parents, OneReachedThroughALinkedFolderHasItsRealPath) {
    const TempFolder scratch;
    const std::filesystem::path root = std::filesystem::canonical(scratch.path());
    std::filesystem::create_directories(root / "far/games");
    std::filesystem::create_directory_symlink("far/games", root / "link");
    std::ofstream(root / "far/base.yaml") << "rules: [ladder: [a, a]]";
    for (const auto& folder : {root, std::filesystem::proximate(root)}) {
        const Loaded loaded = load_bytes("extends: ../base.yaml", folder / "link/child.yaml");
        EXPECT_EQ(loaded.diagnostics.at(0).place.source->name, folder / "far/base.yaml");
    }
}

}  // namespace
}  // namespace janken::test
