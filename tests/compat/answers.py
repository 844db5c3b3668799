"""A call of janken as data, and the part of its answer that a release promises.

A call has `run`, the command line, in which ` | ` joins two commands and the word FILE names a file
that holds the input. It may have `input`, and `saved_as`, the Python codec that makes its bytes.
An answer has the exit `status`, and may have `json`, JSON `lines`, the `sha256` of a table, or the
`verdicts` of generated Python.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import tempfile
from pathlib import Path
from typing import Any

Call = dict[str, Any]
Answer = dict[str, Any]

PROSE = {"message", "label", "details", "help", "summary", "explanation", "failing", "mended",
         "unreadable", "error"}
PRINTS_A_TABLE = re.compile(r"--each|--format (csv|nfg)")


def run(program: str, call: Call, folder: Path) -> subprocess.CompletedProcess[bytes]:
    data = call.get("input", "").encode(call.get("saved_as", "utf-8"))
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "input")
        file.write_bytes(data)
        for command in call["run"].split(" | "):
            words = [str(file) if word == "FILE" else word for word in shlex.split(command)]
            ran = subprocess.run([program, *words], cwd=folder, input=data, capture_output=True,
                                 env={**os.environ, "LC_ALL": "C.UTF-8"}, timeout=600)
            data = ran.stdout = ran.stdout.replace(bytes(file), b"FILE")
            if ran.returncode != 0:
                break
    return ran


def without_prose(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: without_prose(item) for key, item in value.items() if key not in PROSE}
    return list(map(without_prose, value)) if isinstance(value, list) else value


def verdicts_of(source: bytes) -> list[Any]:
    """What the public functions of a generated Python module say of each meeting."""
    game: dict[str, Any] = {}
    exec(source, game)
    return [[first, second, *(game[name](first, second) for name in ("judge", "points", "verb")
                              if name in game)]
            for first in game["HANDS"] for second in game["HANDS"]
            if "can_meet" not in game or game["can_meet"](first, second)]


def answer_of(ran: subprocess.CompletedProcess[bytes]) -> Answer:
    """Text for people is left out, since a release may reword it."""
    answer: Answer = {"status": ran.returncode}
    command = shlex.join(ran.args)
    if "--format json" in command:
        answer["lines"] = [without_prose(json.loads(line)) for line in ran.stdout.splitlines()]
    elif "--to python" in command and ran.returncode == 0:
        answer["verdicts"] = verdicts_of(ran.stdout)
    elif PRINTS_A_TABLE.search(command) and ran.returncode == 0:
        answer["sha256"] = hashlib.sha256(ran.stdout).hexdigest()[:16]
    return answer


def contains(actual: Any, promised: Any) -> bool:
    """Objects may have gained keys, and lists of diagnostics warnings. Notes do not count.

    A promised "*" stands for any text.
    """
    if isinstance(promised, dict):
        return isinstance(actual, dict) and all(
            key in actual and contains(actual[key], value) for key, value in promised.items())
    if isinstance(promised, list) and isinstance(actual, list):
        actual, promised = ([item for item in items if not contains(item, {"severity": "note"})]
                            for items in (actual, promised))
        actual = [item for item in actual if not contains(item, {"severity": "warning"})
                  or any(contains(item, known) for known in promised)]
        return len(actual) == len(promised) and all(map(contains, actual, promised))
    return type(actual) is type(promised) and promised in (actual, "*")
