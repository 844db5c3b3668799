"""The package as src/apps/npm/check.sh has installed it, and the native program beside it."""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROJECT = Path(os.environ["PROJECT"])
JANKEN = os.environ["JANKEN"]
NATIVE = os.environ["NATIVE"]
sys.path += [str(ROOT / "tests" / name) for name in ("project", "play", "lsp")]


def shell(command, folder, program=JANKEN):
    """The status, the output and the errors, with `program` as `janken`."""
    variables = {"PATH": f"{Path(program).parent}:{os.environ['PATH']}", "LANG": "C.UTF-8"}
    ran = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=folder, env=variables,
                         stdin=subprocess.DEVNULL, capture_output=True, timeout=300)
    return ran.returncode, *(text.decode(errors="replace") for text in (ran.stdout, ran.stderr))


def write(folder, files):
    for name, contents in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)


class InAFolder(unittest.TestCase):
    """The folder is inside the project, so that Node finds the package from it."""

    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(dir=PROJECT)))
