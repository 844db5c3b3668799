"""The project in the library's manual builds outside the checkout, in both ways shown there."""

import json
import re
import shutil
import unittest
from pathlib import Path

from installing import SOURCE, Installed, cached, run

PAGE = (SOURCE / "docs/reference/library.md").read_text(encoding="utf-8")


def block(info: str) -> str:
    """The page's first fenced block with this info string."""
    return str(re.findall(rf"^```{re.escape(info)}\n(.*?)^```$", PAGE, re.M | re.S)[0])


class Embedding(Installed):
    def build_and_run(self, name: str, cmake_lists: str, *options: str) -> Path:
        project = self.folder / name
        project.mkdir()
        (project / "CMakeLists.txt").write_text(cmake_lists, encoding="utf-8")
        (project / "main.cpp").write_text(block("cpp title=main.cpp"), encoding="utf-8")
        run("cmake", "-B", "build", f"-DCMAKE_CXX_COMPILER={cached('CMAKE_CXX_COMPILER')}",
            *options, folder=project, CMAKE_PREFIX_PATH=self.dependency_prefixes())
        run("cmake", "--build", "build", "--parallel", "2", folder=project)
        self.assertEqual(run(project / "build/duel"), block("text"))
        return project / "build"

    @staticmethod
    def dependency_prefixes() -> str:
        """Where the build under test found them, which need not be a standard place."""
        folders = [Path(cached(name)) for name in ("fmt_DIR", "yaml-cpp_DIR")]
        return ":".join(str(folder) for folder in folders)

    def test_find_package(self) -> None:
        self.build_and_run("found", block("cmake title=CMakeLists.txt"),
                           f"-DCMAKE_PREFIX_PATH={self.prefix}")

    def configure(self, name: str, lines: str) -> str:
        project = self.folder / name
        project.mkdir()
        (project / "CMakeLists.txt").write_text(
            f"cmake_minimum_required(VERSION 3.25)\nproject(host CXX)\n{lines}\n", encoding="utf-8")
        return run("cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={self.prefix}", folder=project,
                   CMAKE_PREFIX_PATH=self.dependency_prefixes())

    def test_find_package_refuses_what_would_not_link(self) -> None:
        with self.assertRaisesRegex(AssertionError, "janken_FOUND to FALSE"):
            self.configure("component", "find_package(janken REQUIRED COMPONENTS nonsense)")
        other = self.folder / "other fmt"
        other.mkdir()
        (other / "fmt-config.cmake").write_text("add_library(fmt::fmt INTERFACE IMPORTED)")
        (other / "fmt-config-version.cmake").write_text("set(PACKAGE_VERSION 99.0.0)")
        with self.assertRaisesRegex(AssertionError, r"with\s+fmt\s+99"):
            self.configure("version", f'set(fmt_DIR "{other}")\nfind_package(janken REQUIRED)')

    def test_a_host_program_may_be_called_janken(self) -> None:
        host = ('file(TOUCH main.cpp)\nadd_executable(janken main.cpp)\n'
                'target_link_libraries(janken PRIVATE janken::janken)')
        for name, line in (("finds", "find_package(janken 1 REQUIRED)"),
                           ("adds", f'add_subdirectory("{SOURCE}" library)')):
            self.assertIn("Generating done", self.configure(name, f"{line}\n{host}"))

    def test_fetch_content_builds_the_library_alone_and_leaks_nothing(self) -> None:
        # A repository of its own holds the files as they are now, committed or not.
        repository = self.folder / "repository"
        for name in ("src", "rulesets", "schema"):
            shutil.copytree(SOURCE / name, repository / name)
        shutil.copy(SOURCE / "CMakeLists.txt", repository)
        run("sh", "-c", "git init -q -b main && git add . && "
            "git -c user.name=test -c user.email= commit -qm Snapshot", folder=repository,
            GIT_CONFIG_GLOBAL="/dev/null")

        build = self.build_and_run(
            "fetched",
            block("cmake title=CMakeLists.txt").replace("find_package(janken 2 REQUIRED)\n",
                                                        block("cmake")),
            f"-DJANKEN_URL={repository.as_uri()}", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
            "-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=0",
            *(f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON"
              for name in ("CLI11", "nlohmann_json", "simdjson", "GTest")))

        entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
        commands = {re.findall(r"CMakeFiles/(\w+)\.dir", entry["command"])[0]: entry["command"]
                    for entry in entries}
        self.assertCountEqual(commands, ["duel", "janken_library"])
        self.assertNotRegex(commands["duel"], r" -[WDOf]|janken-src")
        run("cmake", "--install", build, "--prefix", self.folder / "theirs")
        self.assertFalse((self.folder / "theirs").exists())


if __name__ == "__main__":
    unittest.main()
