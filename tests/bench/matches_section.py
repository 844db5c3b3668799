"""Totals, standings, audits, matches and `--each` on one tournament, beside `wc -l` and DuckDB."""

import json
import shlex
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import tournament
from harness import Bench
from tournament import Style, Truth

Check = Callable[[str, Truth], bool]


def has_totals(output: str, truth: Truth) -> bool:
    summary = json.loads(output)
    return (*summary["wins"], summary["draws"]) == truth.totals()


def has_points(output: str, truth: Truth) -> bool:
    return has_totals(output, truth) and json.loads(output)["points"] == truth.points


def has_players(output: str, truth: Truth) -> bool:
    return truth.records == {player["name"]: [player["draws"], player["losses"], player["wins"]]
                             for player in json.loads(output)["players"]}


def has_mismatches(output: str, truth: Truth) -> bool:
    return bool(json.loads(output)["mismatches"] == truth.mismatches)


def has_matches(output: str, truth: Truth) -> bool:
    matches = json.loads(output)["matches"]
    return truth.match_winners == Counter(match["winner"] for match in matches)


def has_winners(output: str, truth: Truth) -> bool:
    return truth.totals() == tuple(output.count(f",{winner}\n") for winner in ("1", "2", "draw"))


def counts_totals(output: str, truth: Truth) -> bool:
    return tuple(map(int, output.split(","))) == truth.totals()


def lists_players(output: str, truth: Truth) -> bool:
    rows = [line.rsplit(",", 3) for line in output.splitlines()]
    return truth.records == {name.strip('"'): list(map(int, counts)) for name, *counts in rows}


@dataclass(frozen=True)
class Work:
    title: str
    words: str
    check: Check
    times_wc: float | None = None  # At most,
    as_fast_as_duckdb: float | None = None  # or else at least.
    query: str | None = None  # Over `rounds`, which has a column `winner`.
    query_check: Check = counts_totals
    game: str = "classic"


COUNTS = ", ".join(f"count(*) filter (winner = '{winner}')" for winner in ("1", "2", "draw"))
STANDINGS = """select name, sum(n) filter (winner = 'draw'),
    sum(n) filter (winner not in ('draw', seat)), sum(n) filter (winner = seat)
    from (select coalesce(home, away) as name, if(home is null, '2', '1') as seat, winner,
          count(*) as n from rounds group by grouping sets ((home, winner), (away, winner)))
    group by name"""
WRONG = """select game, round from rounds
    where winner != case result when 'win' then '1' when 'loss' then '2' else 'draw' end"""
PLAYERS = "--players home,away"
WORK = {
    "totals": Work("totals", "--format json", has_totals, 2, None, f"select {COUNTS} from rounds"),
    "points": Work("totals with points", "--format json", has_points, game="glico"),
    "players": Work("--players", f"{PLAYERS} --format json", has_players, 6, 8, STANDINGS,
                    lists_players),
    "audit": Work("--audit", "--audit result --format json", has_mismatches, 4, 8, WRONG,
                  lambda output, truth: output.count("\n") == truth.mismatches),
    "each": Work("--each", "--each", has_winners, 12, 5, "select * from rounds", has_winners),
    "matches": Work("--players --match --best-of",
                    f"{PLAYERS} --match game --best-of {tournament.BEST_OF} --format json",
                    has_matches, 25),
}
POINTS_SLOWER = 1.1  # At most.


def duckdb(query: str, path: Path, style: Style) -> list[str]:
    def beats(first: str, second: str) -> str:
        return " or ".join(f"({first} = '{style.hands[a]}' and {second} = '{style.hands[a - 2]}')"
                           for a in range(3))

    name = str(path).replace("'", "''")
    return ["duckdb", "-c", f"""copy (with rounds as not materialized (select *,
        case when {beats('home_hand', 'away_hand')} then '1'
             when {beats('away_hand', 'home_hand')} then '2' else 'draw' end as winner
        from read_csv('{name}', header = true)) {query}) to '/dev/stdout' (header false)"""]


def seconds_of(command: list[str]) -> float:
    """With the output thrown away, so that no reader of it takes one of the cores."""
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=False)
    return time.perf_counter() - start


def checked(command: list[str], check: Check, truth: Truth) -> list[str]:
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    if ran.returncode not in (0, 3) or not check(ran.stdout, truth):
        sys.exit(f"{shlex.join(command)} gave a wrong answer\n{ran.stderr}")
    return command


def measure(bench: Bench, style: Style, label: str) -> None:
    path, truth = tournament.write(style, bench.inputs())
    works = {name: work for name, work in WORK.items() if bench.wants(name)}
    commands = {("wc", ""): ["wc", "-l", str(path)]}
    for name, work in works.items():
        commands["janken", name] = checked(
            bench.janken("score", work.game, str(path), *work.words.split()), work.check, truth)
        if work.query and "duckdb" in bench.peers:
            commands["duckdb", name] = checked(
                duckdb(work.query, path, style), work.query_check, truth)
    median = bench.take_turns(commands, lambda key, command: seconds_of(command), bench.runs)
    wc = median["wc", ""]
    print(f"\n5 million rounds in 500,000 matches, {label}, {path.stat().st_size / 1e6:.0f} MB; "
          f"wc -l takes {wc * 1e3:.0f} ms")
    for name, work in works.items():
        took = median["janken", name]
        peer = median.get(("duckdb", name))
        print(f"  {work.title:29}{took * 1e3:6.0f} ms{took / wc:6.1f} times wc -l"
              + (f"; DuckDB{peer * 1e3:6.0f} ms{peer / wc:6.1f} times" if peer else ""))
        if work.times_wc:
            least = work.as_fast_as_duckdb
            lead = peer / took if peer else 0
            bench.verdict(f"{work.title}, {label}",
                          f"{took / wc:.1f} times wc -l"
                          + (f", {lead:.1f}x DuckDB" if lead else ""),
                          f"at most {work.times_wc}" + (f", or at least {least}x" if least else ""),
                          took / wc <= work.times_wc or bool(least and lead >= least))
    if {"totals", "points"} <= works.keys():
        ratio = median["janken", "points"] / median["janken", "totals"]
        bench.verdict(f"points, {label}", f"{ratio:.2f} times without", f"at most {POINTS_SLOWER}",
                      ratio <= POINTS_SLOWER)


def run(bench: Bench) -> None:
    measure(bench, tournament.SHORT, "short names")
    measure(bench, tournament.LONG, "long names")
