"""Runs clang-tidy on a build's translation units, and skips those that passed as they are.

Usage: tidy.py BUILD CLANG_TIDY [FOLDER...]. BUILD is a unity build, so headers are read seldom.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent


class Unit(NamedTuple):
    file: Path
    folder: str
    command: list[str]


def sources_of(unit: Unit) -> list[Path]:
    """The files that a unity file includes, or else the file itself."""
    included = re.findall(r'#include "(/.*\.cpp)"', unit.file.read_text())
    return [Path(name) for name in included] or [unit.file]


def fingerprint(unit: Unit) -> str:
    """Changes with the checks, the flags, and every file that the unit includes."""
    output = unit.command.index("-o")
    command = unit.command[:output] + unit.command[output + 2:]
    listed = subprocess.run([*command, "-M"], cwd=unit.folder, capture_output=True, text=True)
    digest = hashlib.sha256((ROOT / ".clang-tidy").read_bytes() + repr(command).encode())
    digest.update(listed.stderr.encode())
    for name in shlex.split(listed.stdout.replace("\\\n", " "))[1:]:
        digest.update(Path(unit.folder, name).read_bytes())
    return digest.hexdigest()


def passes(unit: Unit, build: Path, program: str) -> bool:
    stamp = build / "passed" / fingerprint(unit)
    if stamp.exists():
        return True
    tidy = [program, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", "-p", str(build)]
    result = subprocess.run([*tidy, str(unit.file)], capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    stamp.parent.mkdir(exist_ok=True)
    stamp.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    folders = [Path(name).resolve() for name in sys.argv[3:]] or [ROOT]
    units = [
        Unit(Path(entry["file"]), entry["directory"], shlex.split(entry["command"]))
        for entry in json.loads((build / "compile_commands.json").read_text())
    ]
    chosen = [
        unit for unit in units
        if any(source.is_relative_to(folder) for source in sources_of(unit) for folder in folders)
    ]
    chosen.sort(key=lambda unit: -len(sources_of(unit)))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failed = list(pool.map(lambda unit: passes(unit, build, sys.argv[2]), chosen)).count(False)
    print(f"clang-tidy: {len(chosen) - failed} of {len(chosen)} units are clean")
    return 1 if failed or not chosen else 0


if __name__ == "__main__":
    sys.exit(main())
