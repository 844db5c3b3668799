"""Runs two janken programs on the same calls, and lists those that they answer differently.

It compares exit statuses, JSON, tables and the verdicts of generated Python. NEW may add keys,
notes and warnings, and further diagnostics to a broken file. Exits with 1 if any call differs.
"""

import argparse
import difflib
import itertools
import json
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path

from answers import Answer, Call, answer_of, contains, run
from seeded_calls import ON_ANY_GAME, built_in_calls, seeded_calls


def file_calls(folder: Path, reader: str) -> Iterator[Call]:
    """Each file is tried as a log, and as a game: a ruleset, or else one that `reader` imports.

    One program imports for both, so that each of the other commands is compared on the same game.
    """
    for path in sorted(folder.resolve().rglob("*")):
        if not path.is_file():
            continue
        file = shlex.quote(str(path))
        for options in ("--format json", "--skip-bad --format json", "--each"):
            yield {"run": f"score classic {file} {options}"}
        if path.suffix in (".yaml", ".yml"):
            yield from ({"run": line.format(file)} for line in ON_ANY_GAME)
            continue
        for options in ("", "--chart", "--larger-wins", "--chart --sides row,column"):
            yield {"run": f"import {file} {options} | show - --format csv"}
            imported = run(reader, {"run": f"import {file} {options}"}, folder)
            if imported.returncode == 0:
                for line in ON_ANY_GAME:
                    yield {"run": line.format("-"), "from": f"{path.name} {options}",
                           "input": imported.stdout.decode()}


def keeps(new: Answer, old: Answer) -> bool:
    for ours, theirs in zip(new.get("lines", []), old.get("lines", [])):
        if old["status"] == 1 and "diagnostics" in theirs:
            ours["diagnostics"] = [found for found in ours.get("diagnostics", []) if any(
                contains(found, known) for known in theirs["diagnostics"])]
    return contains(new, old)


def difference(call: Call, old: str, new: str, text_too: bool) -> str | None:
    before, after = (run(program, call, Path.cwd()) for program in (old, new))
    if keeps(answer_of(after), answer_of(before)) and (
            not text_too or before.stdout == after.stdout):
        return None
    sides = [f"exit {ran.returncode}\n{(ran.stdout + ran.stderr).decode(errors='replace')}"
             .replace(', "', ',\n"').splitlines() for ran in (before, after)]
    lines = difflib.unified_diff(sides[0], sides[1], "old", "new", n=1, lineterm="")
    shown = {key: value for key, value in call.items() if key != "input" or "from" not in call}
    return "\n".join([json.dumps(shown, ensure_ascii=False), *itertools.islice(lines, 2, 22)])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", type=Path)
    parser.add_argument("new", type=Path)
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--calls", type=int, default=5000, help="default: %(default)s")
    parser.add_argument("--folder", type=Path, help="also try every file under this one")
    parser.add_argument("--text", action="store_true", help="compare the text for people too")
    arguments = parser.parse_args()
    old, new = str(arguments.old.resolve()), str(arguments.new.resolve())
    calls = [*built_in_calls(), *seeded_calls(arguments.seed, arguments.calls),
             *(file_calls(arguments.folder, old) if arguments.folder else [])]
    differing = 0
    for call in calls:
        if found := difference(call, old, new, arguments.text):
            differing += 1
            print(found, end="\n\n", flush=True)
    print(f"{differing} of {len(calls)} calls differ")
    return 1 if differing else 0


if __name__ == "__main__":
    sys.exit(main())
