"""The built playground on a static host."""

import functools
import http.server
import threading
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build-playground"
SITE = BUILD / "site"


class Quiet(http.server.SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def host(tests: type[unittest.TestCase]) -> str:
    """Serves the playground for as long as these tests run, and gives its address."""
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0),
                                             functools.partial(Quiet, directory=str(SITE)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    tests.addClassCleanup(server.server_close)
    tests.addClassCleanup(server.shutdown)
    return f"http://127.0.0.1:{server.server_port}/index.html"
