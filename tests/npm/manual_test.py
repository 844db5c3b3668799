"""Each example of the manual gives the same with the package as with the native program."""

import os
import shutil
import unittest
from pathlib import Path

import yaml

from installed import JANKEN, NATIVE, ROOT, InAFolder, shell, write
from docs_test import BLOCK, EXAMPLE, PAGES, matches


class Manual(InAFolder):
    def run_page(self, page, program, kind="console"):
        """For each example: its command, its expected output, and what `shell` gives."""
        shutil.rmtree(self.folder)
        self.folder.mkdir()
        results = []
        for info, body in BLOCK.findall(page.read_text()):
            if " title=" in info:
                write(self.folder, {info.split(" title=")[1]: body})
            examples = EXAMPLE.findall(body) if info == kind else []
            if page.name == "commands.md" and info == "sh" and kind == "console":
                examples = [(line, "") for line in body.splitlines() if " serve" not in line]
            results += [(*example, shell(example[0], self.folder, program)) for example in examples]
        return results

    def test_the_command(self):
        count = 0
        for page in PAGES:
            for own, native in zip(self.run_page(page, JANKEN), self.run_page(page, NATIVE)):
                count += 1
                with self.subTest(page=page.name, command=own[0]):
                    self.assertEqual(own[2], native[2])
        self.assertGreater(count, 100)

    def test_the_examples_that_need_the_package(self):
        results = [each for page in PAGES for each in self.run_page(page, JANKEN, "console npm")]
        self.assertGreater(len(results), 1)
        for command, expected, (status, output, errors) in results:
            with self.subTest(command):
                self.assertTrue(status == 0 and matches(expected, output), output + errors)

    def test_the_workflow(self):
        [text] = [body for info, body in BLOCK.findall((ROOT / "docs/guide/ci.md").read_text())
                  if ".github/workflows" in info]
        steps = [step["run"] for step in yaml.safe_load(text)["jobs"]["rules"]["steps"]
                 if "run" in step]
        package = Path(os.environ["PACKAGE"])
        write(self.folder, {f"tools/{package.name}": package.read_bytes(), "src/game.ts": "",
                            "rulesets/game.yaml": "extends: classic\n"})

        def run(command):
            return shell(f'export npm_config_prefix="$PWD" npm_config_offline=1; {command}',
                         self.folder, self.folder / "bin" / "janken")[0]

        self.assertEqual([run(step) for step in steps], [0, 0, 3, 0])
        run("janken compile rulesets/game.yaml -o src/game.ts")
        self.assertEqual([run(step) for step in steps[1:]], [0, 0, 0])


if __name__ == "__main__":
    unittest.main()
