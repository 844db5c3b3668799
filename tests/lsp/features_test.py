"""Each feature over the wire, with ranges worked out here in UTF-16."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from lsp_client import Client, Json, change, framed, message

JANKEN = os.environ["JANKEN"]
ROOT = Path(__file__).resolve().parents[2]
URI = "untitled:game"
LINE_END = re.compile("\r\n|\r|\n")


def units(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def end_of(text: str) -> Json:
    lines = LINE_END.split(text)
    return {"line": len(lines) - 1, "character": units(lines[-1])}


def range_of(text: str, word: str) -> Json:
    """Of its last occurrence."""
    start = text.rindex(word)
    return {"start": end_of(text[:start]), "end": end_of(text[:start] + word)}


def offset_of(text: str, position: Json) -> int:
    start: int = [0, *(found.end() for found in LINE_END.finditer(text))][position["line"]]
    line = LINE_END.split(text[start:], maxsplit=1)[0]
    assert position["character"] <= units(line), (text, position)
    return start + len(line.encode("utf-16-le")[:2 * position["character"]].decode("utf-16-le"))


def edited(text: str, edits: Json) -> str:
    spans = [(offset_of(text, edit["range"]["start"]), offset_of(text, edit["range"]["end"]), order,
              edit["newText"]) for order, edit in enumerate(edits)]
    for start, end, _, new in sorted(spans, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def codes(diagnostics: Json) -> list[str]:
    return [one["code"] for one in diagnostics]


class Features(unittest.TestCase):
    def setUp(self) -> None:
        self.client = self.enterContext(Client(JANKEN)).start()
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()), "じゃん けん#1")
        self.folder.mkdir()

    def at(self, method: str, uri: str, position: Json, **more: Json) -> Json:
        return self.client.ask(f"textDocument/{method}",
                               {"textDocument": {"uri": uri}, "position": position, **more})

    def actions(self, found: Json, **context: Json) -> Json:
        return self.at("codeAction", URI, None, range=found["range"],
                       context={"diagnostics": [found], **context})["result"]

    def test_the_golden_files_get_the_diagnostics_and_fixes_of_check(self) -> None:
        paths = sorted((ROOT / "tests/golden").glob("*.yaml"))
        self.assertGreater(len(paths), 60)
        for path in paths:
            text = path.read_text()
            lines = text.split("\n")
            ran = subprocess.run([JANKEN, "check", "--format", "json", path], capture_output=True)

            def region(place: Json) -> Json:
                return {end: {"line": place[key + "line"] - 1,
                              "character": units(lines[place[key + "line"] - 1]
                                                 [:place[key + "column"] - 1])}
                        for end, key in (("start", ""), ("end", "end_"))}

            expected = json.loads(ran.stdout)["diagnostics"]
            found = self.client.open(path.as_uri(), text)
            self.assertEqual(
                [(one["code"], ["error", "warning", "note"][one["severity"] - 1], one["range"],
                  one["message"].split("\n")[0], len(one.get("relatedInformation", [])))
                 for one in found],
                [(one["code"], one["severity"], region(one), one["message"], len(one["notes"]))
                 for one in expected], path)
            whole = {"start": end_of(""), "end": end_of(text)}
            actions = self.at("codeAction", path.as_uri(), None, range=whole)["result"]
            self.assertEqual(
                [(one["isPreferred"], one["edit"]["changes"][path.as_uri()])
                 for one in actions if "isPreferred" in one],
                [(one["safe"],
                  [{"range": region(edit), "newText": edit["text"]} for edit in edits])
                 for one in expected for edits in (one["edits"], one.get("other_edits")) if edits],
                path)
            self.client.send(message("textDocument/didClose",
                                     {"textDocument": {"uri": path.as_uri()}}))

    def test_every_builtin_typed_a_character_at_a_time(self) -> None:
        self.client.open(URI, "")
        for path in (ROOT / "rulesets").glob("*.yaml"):
            whole = path.read_text()
            for size in range(len(whole) + 1):
                text = whole[:size]
                self.client.published.clear()
                self.client.send(change(URI, size, text))
                items = self.at("completion", URI, end_of(text))["result"]
                found = self.client.published[0]["diagnostics"]
                marked = found + [item["textEdit"] for item in items[:1]]
                for one in (each["range"] for each in marked):
                    self.assertLessEqual(offset_of(text, one["start"]), offset_of(text, one["end"]))
            self.assertEqual(found, [], path)

    def test_ranges_and_fixes_fit_the_text_as_the_editor_has_it(self) -> None:
        for text in ("\ufeff{hands: [🦎, グー, paper], rules: [cycle: [🦎, グー, papre]]}",
                     "\ufeffhands: [🧙‍♂️, b, paper]\r\nrules:\r\n- cycle: [🧙‍♂️, b, papre]\r\n",
                     "hands: [a, b, paper]\rrules:\r- cycle: [a, b, papre]",
                     "hands：［𠮷，b，paper］\nrules：\n　－　cycle：「𠮷、“b”、papre」\n"):
            [found] = self.client.open(URI, text)
            self.assertEqual(found["range"], range_of(text, "papre"))
            [action] = self.actions(found)
            self.assertEqual(action["title"], "Change `papre` to `paper`")
            self.assertEqual(edited(text, action["edit"]["changes"][URI]),
                             text.replace("papre", "paper"))
            self.client.edit(URI, text := text.replace("papre", "paper"))
            word = range_of(text, "paper")
            self.assertEqual(self.at("hover", URI, word["start"])["result"]["range"], word)

    def test_balance_and_other_fixes_keep_the_line_ends(self) -> None:
        text = "# 🦎\r\nhands: [a, b, c]\r\nrules:\r\n  - beats: {a: b}\r\n"
        [gap] = self.client.open(URI, text)
        self.assertEqual(self.actions(gap, only=["refactor"]), [])
        draw, balance = self.actions(gap, only=["quickfix"])
        self.assertEqual(edited(text, draw["edit"]["changes"][URI]), text + "otherwise: draw\r\n")
        fair = edited(text, balance["edit"]["changes"][URI])
        self.assertTrue(fair.startswith(text))
        self.assertNotRegex(fair, "[^\r]\n")
        self.assertEqual(self.client.edit(URI, fair + "expect: [beats: {b: c, c: a}]"), [])

    def test_the_empty_kind_asks_for_every_action(self) -> None:
        gap, = self.client.open(URI, "rules: [cycle: [a, b, c, d]]")
        self.assertEqual(len(self.actions(gap, only=[""])), 2)

    def test_half_an_emoji_keeps_its_one_unit(self) -> None:
        for half in "\ud83d", "\ude00", "\ude00\ud83d", "\\ud83d":
            before = f"{{name: 'x{half}😀', rules: ["
            self.client.published.clear()
            self.client.send(framed(json.dumps({
                "jsonrpc": "2.0", "method": "textDocument/didOpen", "params": {"textDocument": {
                    "uri": URI, "version": 1, "text": before + "cycel: [a, b, c]]}"}}}).encode()))
            self.at("hover", URI, end_of(""))
            found, = self.client.published[-1]["diagnostics"]
            self.assertEqual(found["range"]["start"]["character"],
                             len(before.encode("utf-16-le", "surrogatepass")) // 2)

    def test_json_stays_json(self) -> None:
        text = '{"rules": [{"cycle": [1, 2, 3, 4]}]}'
        gap, = self.client.open(URI, text)
        draw, balance = (json.loads(edited(text, action["edit"]["changes"][URI]))
                         for action in self.actions(gap))
        self.assertEqual(draw, {**json.loads(text), "otherwise": "draw"})
        self.assertNotEqual(balance, json.loads(text))
        renamed = self.at("rename", URI, range_of(text, "4")["start"], newName="four")["result"]
        self.assertEqual(json.loads(edited(text, renamed["changes"][URI])),
                         {"rules": [{"cycle": [1, 2, 3, "four"]}]})

    def test_balance_on_a_failed_expectation(self) -> None:
        text = "rules:\n  - ladder: [a, b, c]\nexpect: [balanced]\n"
        [failed] = self.client.open(URI, text)
        [action] = self.actions(failed)
        self.assertEqual(self.client.edit(URI, edited(text, action["edit"]["changes"][URI])), [])

    def test_a_child_follows_its_parent(self) -> None:
        parent, child = self.folder / "base.yaml", (self.folder / "child.yaml").as_uri()
        text = "extends: base.yaml\nexpect: [beats: {a: b}]\n"
        [missing] = self.client.open(child, text)
        self.assertEqual((missing["code"], missing["range"]),
                         ("bad-value", range_of(text, "base.yaml")))

        parent.write_text("rules: [cycle: [a, b, b]]")
        self.client.send(message("workspace/didChangeWatchedFiles",
                                 {"changes": [{"uri": parent.as_uri(), "type": 1}]}))
        [broken] = self.client.diagnostics(child)
        self.assertEqual((broken["code"], broken["range"]),
                         ("repeated-hand", range_of(text, "base.yaml")))
        self.assertEqual(broken["relatedInformation"][0]["location"],
                         {"uri": parent.as_uri(), "range": range_of(parent.read_text(), "b")})

        self.client.open(parent.as_uri(), "rules: [cycle: [a, b, c]]")
        self.assertEqual(self.client.diagnostics(child), [])
        self.client.send(change(parent.as_uri(), 1, "rules: [cycle: [c, b, a]]"))
        self.assertEqual(codes(self.client.diagnostics(child)), ["expectation-failed"])
        self.client.send(message("textDocument/didClose",
                                 {"textDocument": {"uri": parent.as_uri()}}))
        self.assertEqual(self.client.diagnostics(parent.as_uri()), [])
        self.assertEqual(codes(self.client.diagnostics(child)), ["repeated-hand"])

    def test_names_across_a_parent_and_its_child(self) -> None:
        parent, child = ((self.folder / name).as_uri() for name in ("base.yaml", "child.yaml"))
        texts = {parent: "hands: [fox, hen, viper]\nrules: [cycle: [hen, viper, FOX]]\n",
                 child: "extends: base.yaml\nexpect: [beats: {fox: hen}]\n"}
        for uri, text in texts.items():
            self.client.open(uri, text)
        defined = {"uri": parent, "range": range_of(texts[parent], "fox")}
        used = [{"uri": parent, "range": range_of(texts[parent], "FOX")},
                {"uri": child, "range": range_of(texts[child], "fox")}]
        in_child = range_of(texts[child], "fox")["start"]
        self.assertEqual(self.at("definition", child, in_child)["result"], defined)
        for wanted, places in (True, [defined, *used]), (False, used):
            self.assertEqual(self.at("references", child, in_child,
                                     context={"includeDeclaration": wanted})["result"], places)
        self.assertEqual([(one["name"], one["location"]["range"])
                          for one in self.at("documentSymbol", parent, None)["result"]][0],
                         ("fox", defined["range"]))
        for method in "prepareRename", "rename":
            refusal = self.at(method, child, in_child, newName="wolf")["error"]
            self.assertEqual(refusal["code"], -32803)
            self.assertIn("inherited", refusal["message"])
        changes = self.at("rename", parent, range_of(texts[parent], "fox")["end"],
                          newName="wolf")["result"]["changes"]
        for uri, text in texts.items():
            self.assertEqual(edited(text, changes[uri]), re.sub("(?i)fox", "wolf", text))

    def test_a_child_that_cannot_be_read_stops_a_rename(self) -> None:
        parent, text = "file:///games/base.yaml", "rules: [cycle: [fox, hen, viper, owl]]"
        self.client.open(parent, text)
        self.client.open("file:///games/child.yaml",
                         "extends: base.yaml\nexpect: [beats: {fox: hen}]")
        refusal = self.at("rename", parent, range_of(text, "fox")["end"], newName="wolf")["error"]
        self.assertIn("child.yaml` extends this file", refusal["message"])

    def test_a_builtin_is_reached_at_extends(self) -> None:
        self.client.open(URI, text := "extends: classic\nexpect: [beats: {paper: rock}]")
        self.assertEqual(self.at("definition", URI, range_of(text, "rock")["start"])["result"],
                         {"uri": URI, "range": range_of(text, "classic")})


if __name__ == "__main__":
    unittest.main()
