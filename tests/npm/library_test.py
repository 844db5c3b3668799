"""The library's types and behaviour, from a user's project."""

import os
import unittest
from pathlib import Path

from installed import NATIVE, ROOT, InAFolder, shell, write

TSC = f"{os.environ['TSC']} --strict --target es2022"
USE = """import { load } from "janken";
void load("classic").then(({ game }) => {
  // @ts-expect-error: there may be no game.
  game.judge("rock", "paper");
  const share: string | undefined = game?.analyze().equilibrium?.rock;
  console.log(share);
});
"""


class Library(InAFolder):
    def succeeds(self, command):
        status, output, errors = shell(command, self.folder)
        self.assertEqual(status, 0, output + errors)
        return output

    def test_behaviour(self):
        write(self.folder, {"library.mts": Path(__file__).with_name("library.mts").read_text()})
        self.succeeds(f"{TSC} --module node16 --skipLibCheck --types node "
                      f"--typeRoots {ROOT}/src/apps/npm/node_modules/@types library.mts")
        self.succeeds(f"NATIVE={NATIVE} node --expose-gc library.mjs")

    def test_require_in_a_project_with_no_other_types(self):
        write(self.folder, {"use.ts": USE})
        self.assertEqual(self.succeeds(f"{TSC} --module commonjs use.ts && node use.js"), "1/3\n")


if __name__ == "__main__":
    unittest.main()
