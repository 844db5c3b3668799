"""The WebAssembly gives what the native program gives, and is small."""

import base64
import gzip
import json
import unittest
from pathlib import Path
from typing import Any

from browsing import InABrowser, janken
from hosting import BUILD, ROOT, SITE

START = """
    const [source, wasm] = arguments;
    window.engine = new Worker(URL.createObjectURL(new Blob([source])));
    return WebAssembly.compile(Uint8Array.from(atob(wasm), (letter) => letter.charCodeAt(0)))
        .then((module) => engine.postMessage(module));"""
ASK = """
    engine.postMessage({ request: arguments[0], bytes: Uint8Array.from(arguments[1]) });
    return new Promise((done) => (engine.onmessage = ({ data }) => done(JSON.stringify(data))));"""
BUILT_INS = sorted((ROOT / "rulesets").glob("*.yaml"))
GOLDEN = sorted((ROOT / "tests/golden").glob("*.yaml"))


class Engine(InABrowser):
    def setUp(self) -> None:
        super().setUp()
        wasm = (BUILD / "janken.wasm.gz").read_bytes()
        self.page.run(START, (BUILD / "worker.txt").read_text(encoding="utf-8"),
                      base64.b64encode(gzip.decompress(wasm)).decode())

    def ask(self, job: str, path: Path, **request: object) -> Any:
        reply = self.page.run(ASK, {"job": job, "name": path.name, **request},
                              list(path.read_bytes()))
        return json.loads(reply).get("answer", {"text": ""})

    def test_diagnostics_and_analyses_equal_the_commands(self) -> None:
        analysed = 0
        for path in BUILT_INS + GOLDEN:
            with self.subTest(path.name):
                native = janken("check", path.name, "--format", "json", folder=path.parent)
                native = native.replace("No such file or directory",
                                        "the playground has no other files")
                self.assertEqual(self.ask("check", path)["diagnostics"],
                                 json.loads(native)["diagnostics"])
                analysis = janken("analyze", path.name, "--format", "json", folder=path.parent)
                self.assertEqual(self.ask("analyze", path)["text"], analysis)
                analysed += analysis != ""
        self.assertGreater(analysed, len(BUILT_INS))

    def test_exports_equal_the_commands(self) -> None:
        for path in BUILT_INS:
            for form in ("svg", "json"):
                with self.subTest(path.name, form=form):
                    self.assertEqual(
                        self.ask("show", path, format=form, language="")["text"],
                        janken("show", path.name, "--format", form, folder=path.parent))
        path = ROOT / "rulesets/stratego.yaml"
        for target in self.ask("list", path)["targets"]:
            with self.subTest(target):
                self.assertEqual(
                    self.ask("compile", path, target=target, full=True)["text"],
                    janken("compile", path.name, "--to", target, "--full", folder=path.parent))

    def test_it_is_under_1300_kilobytes_gzipped(self) -> None:
        self.assertLess(sum(len(gzip.compress(path.read_bytes())) for path in SITE.iterdir()),
                        1_300_000)


if __name__ == "__main__":
    unittest.main()
