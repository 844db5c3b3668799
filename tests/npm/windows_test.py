r"""Drive letters, backslashes and UNC paths.

windows.cjs stands in for Windows. With $WINDOWS_NODE, the path of a node.exe, the tests run under
Wine instead, and change the drives of $WINEPREFIX.
"""

import json
import os
import shlex
import subprocess
import unittest
from pathlib import Path

from installed import JANKEN, InAFolder, write
from lsp_client import Client, message

HERE = Path(__file__).resolve().parent
BASE = "rules: [cycle: [fox, hen, viper]]\n"
FILES = {
    "d/games/base.yaml": BASE,
    "d/games/in/child.yaml": r"extends: ..\base.yaml",
    "d/games/in/gaps.yaml": "extends: ../base.yaml\nhands: [owl]\nrules: [beats: {owl: hen}]\n",
    "unc/host/share/base.yaml": BASE,
    "unc/host/share/in/child.yaml": r"extends: ..\base.yaml",
    "c/work/rules/drive.yaml": r"extends: D:\games\in\child.yaml",
    "c/work/rules/share.yaml": r"extends: \\host\share\in\child.yaml",
    "c/work/rules/rooted.yaml": r"extends: \work\rules\drive.yaml",
    "c/work/loop.yaml": r"extends: c:\work\rules\..\loop.yaml",
}


class Windows(InAFolder):
    def setUp(self):
        super().setUp()
        write(self.folder, FILES)
        node = ["env", f"DISKS={self.folder}", "node", "-r", HERE / "windows.cjs"]
        script = os.path.realpath(JANKEN)
        if "WINDOWS_NODE" in os.environ:
            devices = Path(os.environ["WINEPREFIX"], "dosdevices")
            for name, target in ("d:", "d"), ("unc", "unc"), ("c:/work", "c/work"):
                (devices / name).unlink(missing_ok=True)
                (devices / name).symlink_to(self.folder / target)
            node = ["wine", "cmd", "/c", "cd", "/d", r"C:\work", "&&",
                    "Z:" + os.environ["WINDOWS_NODE"].replace("/", "\\"),
                    f"Z:{HERE / 'relay.cjs'}"]
            script = "Z:" + script
        self.program = self.folder / "janken"
        self.program.write_text(f'#!/bin/sh\nexec {shlex.join(map(str, [*node, script]))} "$@"\n')
        self.program.chmod(0o755)

    def janken(self, *words, status=0):
        ran = subprocess.run([self.program, *words], input="", capture_output=True, text=True)
        self.assertEqual(ran.returncode, status, ran.stdout + ran.stderr)
        return ran.stdout

    def test_operands_and_extends(self):
        for path in (r"D:\games\in\child.yaml", "d:/games/in/child.yaml", r"rules\drive.yaml",
                     r"\\host\share\in\child.yaml", "//host/share/in/child.yaml",
                     r".\rules\share.yaml", r"\work\rules\rooted.yaml"):
            with self.subTest(path):
                self.assertIn("fox beats hen", self.janken("judge", path, "fox", "hen"))

    def test_a_loop_is_found_by_any_spelling(self):
        self.assertIn("circular-extends", self.janken("check", "loop.yaml", status=1))

    def test_folders(self):
        for folder, count in ("rules\\", 3), (r"\\host\share", 2):
            found = json.loads(self.janken("check", folder, "--format", "json"))
            self.assertEqual(len(found["rulesets"]), count)
        sarif = self.janken("check", r"D:\games", "--format", "sarif", status=1)
        self.assertIn('"file:///D%3A/games/in/gaps.yaml"', sarif)

    def test_writing(self):
        self.janken("balance", r"D:\games\in\gaps.yaml", "--write")
        self.janken("compile", r"D:\games\in\gaps.yaml", "-o", r"\\host\share\in\game.py")
        self.assertIn("owl", (self.folder / "unc/host/share/in/game.py").read_text())
        self.janken("compile", r"D:\games\base.yaml", "--to", "c", "-o", "d:/games/base.yaml",
                    status=2)

    def test_uris(self):
        for folder in "file:///d%3A/games", "file://host/share":
            with self.subTest(folder), Client(self.program).start() as client:
                def open_document(uri, text):
                    client.send(message("textDocument/didOpen", {
                        "textDocument": {"uri": uri, "version": 1, "text": text}}))
                    return client.diagnostics(uri)

                child = f"{folder}/in/new.yaml"
                text = "extends: ..\\base.yaml\nexpect: [beats: {fox: hen}]\n"
                self.assertEqual(open_document(child, text), [])
                found = client.ask("textDocument/definition", {
                    "textDocument": {"uri": child}, "position": {"line": 1, "character": 18}})
                self.assertIn(f'"{folder}/base.yaml"', json.dumps(found["result"]))
                # An open parent counts, though it is not saved.
                open_document(f"{folder}/base.yaml", "rules: [cycle: [hen, fox, viper]]\n")
                self.assertEqual(client.diagnostics(child)[0]["code"], "expectation-failed")
                client.send(message("exit"))


if __name__ == "__main__":
    unittest.main()
