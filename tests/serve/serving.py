"""Starts `janken serve` on a free loopback port for one test."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from urllib.parse import urlsplit

JANKEN = os.environ["JANKEN"]
PATIENCE = 60


class ServingTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.env = {**os.environ, "LC_ALL": "C"}

    def write(self, text: str) -> str:
        (self.folder / "game.yaml").write_text(text, encoding="utf-8")
        return "game.yaml"

    def serve(self, *words: str, port: int = 0, stdin: str = "") -> None:
        """Sets `server`, `url` and `port`. The test fails unless the server later stops cleanly."""
        self.server = self.enterContext(subprocess.Popen(
            [JANKEN, "serve", "--port", str(port), *words], cwd=self.folder, env=self.env,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True))
        self.addCleanup(self.server.kill)
        self.addCleanup(self.stop, self.server)
        assert self.server.stdin and self.server.stdout
        self.server.stdin.write(stdin)
        self.server.stdin.close()
        self.url = self.server.stdout.readline().strip()
        self.assertRegex(self.url, r"^http://127\.0\.0\.\d:\d+/$")
        self.port = urlsplit(self.url).port or 0

    def stop(self, server: "subprocess.Popen[str]") -> None:
        server.terminate()
        self.assertEqual(server.wait(PATIENCE), 0)
