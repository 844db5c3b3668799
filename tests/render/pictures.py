"""The pictures, as Graphviz, an XML parser and a browser read them."""

import csv
import io
import itertools
import json
import math
import os
import random
import re
import shutil
import subprocess
import unittest
import urllib.parse
import xml.etree.ElementTree as ElementTree

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = ["class", "1", 'a"b', "*/", "?>", "$x", "__proto__", "<b>", "=1+1", "a|b", "video game",
           "グー", "&amp;", "\\N", "end\\"]
LONG = ["W" * 200, "a name of very many words " * 7 + "end", "長い名前" * 16, "🖖" * 50, "i"]
BUILTINS = ["classic", "emperor-slave", "lizard-spock", "rps-7", "rps-15", "rps-101", "well",
            "stick-tiger", "wuxing", "jungle", "gunjin-shogi", "stratego", "e-card", "glico",
            "undercut", "pokemon"]

# A built-in's name, or a ruleset.
Game = str | dict[str, object]


def show(game: Game, form: str, *more: str) -> str:
    source = "" if isinstance(game, str) else json.dumps(game, ensure_ascii=False)
    command = [os.environ["JANKEN"], "show", "-" if source else str(game), "--format", form, *more]
    return subprocess.run(command, input=source, stdout=subprocess.PIPE, check=True,
                          encoding="utf-8").stdout


def random_game(names: list[str], verbs: list[str], seed: int) -> dict[str, object]:
    chance = random.Random(seed)
    pairs = [chance.sample(pair, 2) for pair in itertools.combinations(names, 2)]
    rules = [{"beats": {a: {b: chance.choice(verbs)} if verbs else b}}
             for a, b in pairs if chance.random() < 0.8]
    return {"name": " ".join(names[:3]), "description": " ".join(names), "hands": names,
            "rules": rules, "otherwise": "draw"}


def wins_of(game: Game) -> set[tuple[str, str]]:
    header, *rows = csv.reader(io.StringIO(show(game, "csv")))
    names = [name.removeprefix("'") for name in header[1:]]
    return {(a, b) for a, row in zip(names, rows) for b, cell in zip(names, row[1:]) if cell == "W"}


def texts_of(element: ElementTree.Element) -> list[str]:
    return [text.text or "" for text in element.iter(SVG + "text")]


class Graphviz(unittest.TestCase):
    def test_it_draws_every_name_verb_and_win(self) -> None:
        games: list[Game] = [
            random_game(AWKWARD[:8], AWKWARD, 1), random_game(AWKWARD[7:], [], 2), "jungle"]
        for game in games:
            ran = subprocess.run(["dot", "-Tsvg"], input=show(game, "dot"), capture_output=True,
                                 check=True, encoding="utf-8")
            self.assertEqual(ran.stderr, "")
            drawn = {group.findtext(SVG + "title", ""): texts_of(group)
                     for group in ElementTree.fromstring(ran.stdout).iterfind(f"{SVG}g/{SVG}g")}
            edges = {key: key.split("->") for key in drawn if "->" in key}
            self.assertEqual({(drawn[a][0], drawn[b][0]) for a, b in edges.values()}, wins_of(game))
            self.assertLessEqual({verb for key in edges for verb in drawn[key]}, set(AWKWARD))

    def test_with_sides_an_edge_joins_a_hand_of_each_and_carries_the_points(self) -> None:
        ran = subprocess.run(["dot", "-Tjson0"], input=show("e-card", "dot"), capture_output=True,
                             check=True, encoding="utf-8")
        graph = json.loads(ran.stdout)
        parts = graph["objects"]
        names = {node: f"{side['label']}'s {parts[node]['label']}"
                 for side in parts for node in side.get("nodes", [])}
        self.assertEqual(
            {(names[edge["tail"]], edge["label"], names[edge["head"]]) for edge in graph["edges"]},
            {("emperor's emperor", "1:0", "slave's citizen"),
             ("emperor's citizen", "1:0", "slave's slave"),
             ("slave's slave", "5:0", "emperor's emperor")})


class Markup(unittest.TestCase):
    def test_names_and_verbs_stay_text(self) -> None:
        cycle: dict[str, object] = {"rules": [{"cycle": AWKWARD, "reach": "half"}]}
        for game in [cycle, random_game(AWKWARD, ["<script>"], 3)]:
            poster = ElementTree.fromstring(show(game, "svg"))
            words = {word for text in texts_of(poster) for word in text.split()}
            self.assertLessEqual(set(" ".join(AWKWARD).split()), words)
            for element in poster.iter():
                self.assertIn(element.tag.removeprefix(SVG),
                              {"svg", "title", "g", "rect", "polygon", "path", "text"})
                self.assertFalse({"style", "id", "href"} & set(element.attrib))

    def test_every_verb_is_on_an_arrow_or_in_a_sentence(self) -> None:
        for size in range(2, 10):
            names = [f"hand{number}" for number in range(size)]
            verbs = {(a, b): f"{a[4:]}over{b[4:]}" for a, b in itertools.combinations(names, 2)}
            rules = [{"beats": {a: {b: verb}}} for (a, b), verb in verbs.items()]
            texts = texts_of(ElementTree.fromstring(show({"rules": rules}, "svg")))
            for (a, b), verb in verbs.items():
                self.assertEqual(texts.count(verb) + texts.count(f"{a} {verb} {b}"), 1)

    def test_arrows_lead_from_winners_to_losers(self) -> None:
        games: list[Game] = ["classic", "lizard-spock", "rps-15", "well", "wuxing"]
        games.append(random_game(AWKWARD[:6], [], 4))
        for game in games:
            ring = ElementTree.fromstring(show(game, "svg")).find(f".//{SVG}polygon/..")
            assert ring is not None
            centres = {hand.findtext(SVG + "title", ""): numbers_in(hand.attrib["transform"])
                       for hand in ring.iterfind(f"{SVG}g[{SVG}title]")}
            arrows = set()
            for arrow in ring.iterfind(SVG + "polygon"):
                points = numbers_in(arrow.attrib["points"])
                arrows.add((nearest(centres, points[:2]), nearest(centres, points[6:8])))
            self.assertEqual(arrows, wins_of(game))

    def test_a_name_is_not_broken_inside_a_word_or_an_emoji(self) -> None:
        names = ["counterattacking", "mammoth wrangler", "🐻‍❄️" * 9]
        lines = texts_of(ElementTree.fromstring(show({"rules": [{"cycle": names}]}, "svg")))
        self.assertLessEqual({"counterattacking", "mammoth", "wrangler"}, set(lines))
        self.assertEqual(sum(line.count("🐻‍❄️") for line in lines), 9)

    def test_the_dark_cells_of_a_heat_map_are_the_wins(self) -> None:
        games: list[Game] = ["gunjin-shogi", "rps-101", "generals"]
        games.append(random_game([f"h{number}" for number in range(40)], [], 5))
        for game in games:
            dark = f"{SVG}path[@stroke='#27558a']"
            grid = ElementTree.fromstring(show(game, "svg")).find(f".//{dark}/..")
            assert grid is not None
            names = [text.text for text in grid.iterfind(f"{SVG}text[@text-anchor='end']")]
            runs = next(grid.iterfind(dark)).attrib
            cell = float(runs["stroke-width"])
            wins = set()
            for run in runs["d"].split("M")[1:]:
                x, y, length = (int(number // cell) for number in numbers_in(run))
                wins |= {(names[y], loser) for loser in names[x:x + length]}
            self.assertEqual(wins, wins_of(game))

    def test_a_charts_cells_darken_with_their_entries(self) -> None:
        entries = [0, 20, 30, 49, 50, 51, 70, 80, 100]
        game: Game = {"sides": [{"row": ["r"]}, {"column": [f"c{one}" for one in entries]}],
                      "even": 50, "chart": {"r": entries}}
        poster = ElementTree.fromstring(show(game, "svg"))
        runs = sorted((numbers_in(run.attrib["d"])[0], bytes.fromhex(run.attrib["stroke"][1:]))
                      for run in poster.iterfind(f".//{SVG}path[@stroke-width='48']"))
        greys = [0.3 * red + 0.59 * green + 0.11 * blue for _, (red, green, blue) in runs]
        self.assertEqual(len(greys), len(entries))
        self.assertGreater(min(a - b for a, b in itertools.pairwise(greys)), 10)


def numbers_in(text: str) -> list[float]:
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


def nearest(centres: dict[str, list[float]], point: list[float]) -> str:
    return min(centres, key=lambda name: math.dist(centres[name], point))


# Gives each text that leaves the page or its own shape, or that meets another text or an arrow.
FAULTS = """
const page = document.documentElement;
const texts = [...document.querySelectorAll("text")];
const arrows = [...document.querySelectorAll("polygon")];
const into = (element, point) => point.matrixTransform(element.getScreenCTM().inverse());
const inked = (text) => {
  const {x, width} = text.getBBox();
  const size = Number(text.getAttribute("font-size"));
  return {x, width, y: Number(text.getAttribute("y")) - 0.8 * size, height: 0.95 * size};
};
const holds = (box, {x, y}) =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
const near = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const bounds = new Map([...texts, ...arrows].map((one) => [one, one.getBoundingClientRect()]));
const faults = [];
for (const text of texts) {
  const box = inked(text);
  const steps = Math.ceil(box.width / 3);
  const matrix = text.getScreenCTM();
  const points = [0, 0.5, 1].flatMap((down) => Array.from({length: steps + 1}, (_, across) =>
    new DOMPoint(box.x + box.width * across / steps, box.y + box.height * down)
      .matrixTransform(matrix)));
  const shape = text.parentNode.querySelector(":scope > rect");
  const blame = (what) => faults.push(`${text.textContent} ${what}`);
  const neighbours = (all) =>
    all.filter((one) => one !== text && near(bounds.get(one), bounds.get(text)));
  const within = (element) => points.map((point) => into(element, point));
  if (!within(page).every((at) => holds(page.viewBox.baseVal, at))) blame("leaves the page");
  if (shape && !within(shape).every((at) => shape.isPointInFill(at))) blame("leaves its shape");
  for (const other of neighbours(texts)) {
    const ink = inked(other);
    if (within(other).some((at) => holds(ink, at))) blame(`meets ${other.textContent}`);
  }
  for (const arrow of neighbours(arrows)) {
    const own = arrow.nextElementSibling === text.parentNode;
    if (!own && within(arrow).some((at) => arrow.isPointInFill(at))) blame("meets an arrow");
  }
}
return [texts.length, faults];
"""


class Browser(unittest.TestCase):
    def setUp(self) -> None:
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium") or "chromium"
        for flag in ["--headless", "--disable-gpu", "--no-first-run", "--disable-sync",
                     "--disable-background-networking", "--disable-component-update"]:
            options.add_argument(flag)
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        self.browser = webdriver.Chrome(
            service=Service(shutil.which("chromedriver") or "chromedriver"), options=options)
        self.addCleanup(self.browser.quit)

    def faults_of(self, svg: str) -> list[str]:
        self.browser.get("data:image/svg+xml;charset=utf-8," + urllib.parse.quote(svg))
        count, faults = self.browser.execute_script(FAULTS)
        self.assertGreater(count, 2)
        return list(faults)

    def test_right_to_left_names_keep_their_order(self) -> None:
        game: Game = {"sides": ["x", "y"], "rules": [{"beats": {"אב!": {"גד": "הו"}}}]}
        self.faults_of(show(game, "svg"))
        drawn = self.browser.execute_script("""
            return [...document.querySelectorAll("text[y]:not([transform])")].map((text) =>
              text.textContent.split("").map((letter, at) => [letter, at])
                .filter(([letter]) => /[!א-ת]/.test(letter))
                .map(([letter, at]) => [letter, text.getExtentOfChar(at).x])
                .sort((a, b) => a[1] - b[1]).map(([letter]) => letter).join(""))""")
        self.assertLessEqual({"!בא", "!בא" + "וה" + "דג"}, set(drawn))

    def test_no_label_overlaps_or_is_clipped(self) -> None:
        posters = {name: show(name, "svg") for name in BUILTINS}
        posters["Japanese"] = show("emperor-slave", "svg", "--lang", "ja")
        posters["awkward ring"] = show({"rules": [{"cycle": AWKWARD, "reach": "half"}]}, "svg")
        posters["long tiers"] = show({"tiers": {"M" * 200: LONG[:3]}, "rules": [
            {"ladder": "M" * 200}, {"cycle": ["M" * 200, *LONG[3:]]}]}, "svg")
        for size in [3, 4, 5, 6, 7, 12]:
            game = random_game(AWKWARD[:size], ["cuts", "outmanoeuvres"], size)
            posters[f"verbs {size}"] = show(game, "svg")
        posters["long ring"] = show(random_game(LONG, LONG, 1), "svg")
        posters["long map"] = show(random_game(LONG + AWKWARD, LONG, 1), "svg")
        for name, svg in posters.items():
            with self.subTest(name):
                self.assertEqual(self.faults_of(svg), [])

        swollen = posters["lizard-spock"].replace('font-size="22"', 'font-size="60"')
        self.assertIn("scissors leaves its shape", self.faults_of(swollen))


if __name__ == "__main__":
    unittest.main()
