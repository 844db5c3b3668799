"""A folder includes only those above it, and each dependency stays in its own folder."""

import re
import unittest
from pathlib import Path

SRC = Path(__file__).resolve().parents[2] / "src"
LAYERS = """janken/hand.hpp janken/engine.hpp janken/diag/message.hpp janken/diag/failure.hpp
    janken/text janken/diag janken/model janken/yaml janken/format
    janken/resolve janken/analysis janken/check janken/load janken/judge janken/janken.
    io table tools/phrases tools/solve tools/balance tools/diff tools/score tools/import
    tools/estimate tools/play tools/editor render/view render/diagnostics codegen render/svg
    render/json render/text render/html api apps package precompiled""".split()
HOMES = {"iconv.h": "janken/text",
         "yaml-cpp/": "janken/yaml", "utf8proc": "janken/text", "gmp": "tools/solve",
         "hwy/": "table", "simdjson": "table", "boost/": "apps/serve/http",
         "CLI/": "apps/cli", "Eigen/": "tools/estimate/model/cholesky.cpp"}
FILES = [path for path in SRC.rglob("*") if path.suffix in (".cpp", ".hpp")]


def layer(path):
    return next(i for i, prefix in enumerate(LAYERS) if path.startswith(tuple(prefix.split("|"))))


class Layers(unittest.TestCase):
    def test_includes(self):
        self.assertGreater(len(FILES), 100)
        for path in FILES:
            name = str(path.relative_to(SRC))
            for included in re.findall(r'#include ["<](.*)[">]', path.read_text()):
                with self.subTest(file=name, includes=included):
                    if (SRC / included).is_file():
                        self.assertLessEqual(layer(included), layer(name))
                    for prefix, home in HOMES.items():
                        self.assertTrue(not included.startswith(prefix) or name.startswith(home))
                    self.assertFalse(name.startswith("janken") and "nlohmann" in included)

    def test_the_library_never_prints_exits_or_reads_the_environment(self):
        for path in FILES:
            if path.is_relative_to(SRC / "janken"):
                self.assertNotRegex(path.read_text(),
                                    r"std::c(out|err)|fmt::print|printf|\bexit\(|getenv", path)

    def test_only_front_ends_spell_a_flag(self):
        for path in FILES:
            if not str(path.relative_to(SRC)).startswith(("apps", "package", "io/options")):
                code = re.sub(r"(?m)(^| )//.*", "", path.read_text())
                for text in re.findall(r'"(?:[^"\\\n]|\\.)*"', code):
                    self.assertNotRegex(text, r"[\"` ]--[a-z]{2}", path)


if __name__ == "__main__":
    unittest.main()
