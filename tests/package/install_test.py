"""The installed program, its man page and its .deb."""

import gzip
import re
import subprocess
import unittest
import urllib.request
from pathlib import Path

from installing import BUILD, SOURCE, Installed, run


def names_in(folder: Path) -> list[str]:
    return sorted(path.name for path in folder.iterdir())


class Program(Installed):
    def test_it_judges_and_its_rulesets_are_sound(self) -> None:
        janken = self.prefix / "bin/janken"
        self.assertEqual(run(janken, "judge", "classic", "rock", "paper", folder=self.folder),
                         "paper beats rock: player 2 wins\n")
        data = self.prefix / "share/janken"
        self.assertEqual(names_in(data / "rulesets"), names_in(SOURCE / "rulesets"))
        self.assertEqual(names_in(data / "schema"), ["ruleset.schema.json"])
        run(janken, "check", "--strict", data / "rulesets")

    def test_it_finds_its_server_through_a_link(self) -> None:
        link = self.folder / "link"
        link.symlink_to(self.prefix / "bin/janken")
        with subprocess.Popen([link, "serve", "classic", "--port", "0"], text=True,
                              stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout
                [url] = re.findall(r"http://127\.0\.0\.1:\d+", server.stdout.readline())
                direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                with direct.open(url + "/api/judge?hand=rock&hand=paper", timeout=60) as reply:
                    self.assertIn(b'"winners": [2]', reply.read())
            finally:
                server.terminate()

    def test_only_the_public_headers_go_and_they_expose_no_dependency(self) -> None:
        headers = self.prefix / "include/janken"
        self.assertEqual(names_in(headers), ["engine.hpp", "hand.hpp", "janken.hpp"])
        for header in headers.iterdir():
            for included in re.findall(r"#include (.*)", header.read_text(encoding="utf-8")):
                self.assertRegex(included, r'^(<[a-z_]+>|"janken/(engine|hand)\.hpp")$')

    def test_the_man_page_renders_cleanly_and_has_all_that_the_help_has(self) -> None:
        rendered = run("sh", "-c", 'man --warnings=w -M "$0" janken 2>"$1"',
                       self.prefix / "share/man", self.folder / "warnings", MANWIDTH="100")
        self.assertEqual((self.folder / "warnings").read_text(encoding="utf-8"), "")
        pieces = re.split(r"^   ([a-z]+)$", rendered, flags=re.MULTILINE)
        sections = dict(zip(pieces[1::2], pieces[2::2]))
        janken = self.prefix / "bin/janken"
        commands = re.findall(r"^  ([a-z]+)  ", run(janken, "--help"), re.MULTILINE)
        self.assertIn("judge", commands)
        self.assertCountEqual(sections, commands)
        for command in commands:
            for option in set(re.findall(r"--[a-z-]+", run(janken, command, "--help"))):
                if option != "--help":
                    self.assertIn(option, sections[command])

    def test_the_deb_depends_on_what_its_programs_load_and_judges(self) -> None:
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder / "deb")
        [deb] = (self.folder / "deb").glob("janken_*.deb")
        root = self.folder / "root"
        run("dpkg-deb", "--extract", deb, root)
        self.assertEqual(names_in(root / "usr/bin"), ["janken", "janken-serve"])
        self.assertIn("player 1 wins", run(root / "usr/bin/janken", "judge", "caiquan", "1", "2"))
        self.assertTrue((root / "usr/share/zsh/vendor-completions/_janken").is_file())
        manual = gzip.decompress((root / "usr/share/man/man1/janken.1.gz").read_bytes())
        self.assertIn(b".SS judge", manual)
        self.assertEqual(names_in(root / "usr/share/man/man1"), ["janken.1.gz"])
        notices = (root / "usr/share/doc/janken/copyright").read_text(encoding="utf-8")
        for holder in ("Niels Lohmann", "Victor Zverovich", "University of Cincinnati"):
            self.assertIn(holder, notices)

        depends = re.findall(r"(?:^|, )([^ ,\n]+)", run("dpkg-deb", "--field", deb, "Depends"))
        for program in (root / "usr/bin").iterdir():
            needed = re.findall(r"NEEDED +(\S+)", run("objdump", "-p", program))
            self.assertIn("libc.so.6", needed)
            # A library from another prefix, such as conda's, has no package to depend on.
            from_system = re.findall(r"(\S+) => (?:/usr)?/lib", run("ldd", program))
            self.assertIn("libc.so.6", from_system)
            for library in set(needed) & set(from_system):
                owners = re.findall(r"^[^:]+", run("dpkg", "--search", f"*/{library}"), re.M)
                self.assertTrue(set(owners) & set(depends), f"{library} is not in {depends}")


if __name__ == "__main__":
    unittest.main()
