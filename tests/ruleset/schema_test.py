"""A real JSON Schema validator and the parser agree on the shape of every fixture."""

import json
import os
import re
import subprocess
import unittest
from pathlib import Path

import jsonschema
import yaml

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests/fixtures/rulesets"
SCHEMA = json.loads((ROOT / "schema/ruleset.schema.json").read_text())
SHAPE_CODES = {"unknown-key", "bad-value", "bad-number"}


def documents(name):
    """The rulesets in a fixture, which puts a line of three dashes between them."""
    return re.split(r"^---\n", (FIXTURES / name).read_text(), flags=re.M)[1:]


def as_json(text):
    """As an editor hands YAML to a validator: the keys are strings."""
    return json.loads(json.dumps(yaml.safe_load(text)))


def janken(*words, text=""):
    run = subprocess.run([os.environ["JANKEN"], *words, "--format", "json"], input=text.encode(),
                         capture_output=True)
    return json.loads(run.stdout)


def parser_accepts(text):
    return not SHAPE_CODES & {d["code"] for d in janken("check", "-", text=text)["diagnostics"]}


def schema_accepts(text):
    return jsonschema.Draft7Validator(SCHEMA).is_valid(as_json(text))


class Schema(unittest.TestCase):
    def test_is_draft_7_and_describes_every_key(self):
        jsonschema.Draft7Validator.check_schema(SCHEMA)
        for owner in SCHEMA, SCHEMA["definitions"]["rule"], SCHEMA["definitions"]["hand"]:
            for key, value in owner["properties"].items():
                self.assertTrue(value["description"].endswith("."), key)

    def test_an_editor_completes_every_key_with_its_colon(self):
        """The YAML language server adds none for a value that has only an `allOf`."""
        maps = [SCHEMA["definitions"][name] for name in ("hand", "rule", "points", "translation")]
        for owner in SCHEMA, *maps:
            for key, value in owner["properties"].items():
                self.assertTrue({"type", "anyOf", "enum"} & value.keys(), key)
                self.assertIn("markdownDescription", value, key)

    def test_both_accept(self):
        files = (ROOT / "rulesets").glob("*.yaml")
        texts = documents("good-shapes.yaml") + [path.read_text() for path in files]
        self.assertGreater(len(texts), 25)
        for text in texts:
            with self.subTest(text):
                self.assertTrue(schema_accepts(text))
                self.assertTrue(parser_accepts(text))

    def test_both_refuse(self):
        texts = documents("bad-shapes.yaml")
        self.assertGreater(len(texts), 40)
        for text in texts:
            with self.subTest(text):
                self.assertFalse(schema_accepts(text))
                self.assertFalse(parser_accepts(text))


if __name__ == "__main__":
    unittest.main()
