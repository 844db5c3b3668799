"""Tables that are pasted or dropped, and charts that are balanced."""

import json
import random
import re
import unittest

from browsing import InABrowser, janken
from hosting import ROOT

RATES = "\towl\telk\tyak\nowl\t50%\t70%\t40%\nelk\t30%\t50%\t65%\nyak\t60%\t35%\t50%\n"
ARMY = ",knight,archer,pike\nknight,draw,win,lose\narcher,lose,draw,win\npike,win,lose,draw\n"
COUNTS = "deck,foe,wins,losses\nowl,elk,600,400\nelk,yak,6,4\nyak,owl,60,40\n"


def matches(count: int) -> str:
    chance = random.Random(1)
    rows = [[*chance.sample(["owl", "elk", "ינשוף", "グー"], 2),
             chance.choice(["left", "left", "right", "tie"])] for _ in range(count)]
    return "\n".join(["left,right,winner"] + [",".join(row) for row in rows]) + "\n"


class Tables(InABrowser):
    def test_pasted_win_rates_reach_best_play_in_one_click(self) -> None:
        page = self.page
        for place in (".cm-content", "h1", "#file-name"):
            page.click(place)
            page.paste_from_clipboard(RATES)
            page.wait_for("#answers", "Keep the numbers" "elk gets 30% against owl, and owl 70%")
            self.assertNotIn("--", page.find("#import").text)
            page.choose("Keep the numbers")
            # In a cycle of three, a hand's share goes by the margin between the other two.
            page.wait_for("#rules-equilibrium", "owl33.3%1/3elk22.2%2/9yak44.4%4/9")
            self.assertEqual(page.written(), janken("import", "-", "--chart", text=RATES))

    def test_a_hebrew_name_turns_nothing_round(self) -> None:
        page = self.page

        def assert_drawn_in_order(selector: str, *words: str) -> None:
            lefts = page.run("""const [part, words] = arguments;
                const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT), nodes = [];
                while (walker.nextNode()) nodes.push(walker.currentNode);
                return words.map((word) => {
                  const node = nodes.find(({ data }) => data.includes(word)), range = new Range();
                  range.setStart(node, node.data.indexOf(word));
                  range.setEnd(node, node.data.indexOf(word) + word.length);
                  return range.getBoundingClientRect().left;
                });""", page.find(selector), words)
            self.assertEqual(lefts, sorted(lefts))

        page.drop("rates.tsv", RATES.replace("owl", "ג'ירפה").replace("elk", "グー").encode())
        page.wait_for("#answers", "ג'ירפה beats グー")
        assert_drawn_in_order("#answers > :nth-child(2) small", "ג'ירפה", "beats", "グー")
        page.choose("Keep the numbers")
        page.written_once_closed()
        assert_drawn_in_order(".cm-line:nth-child(4)", "ג'ירפה", "50%", "70%", "40%")

    def test_a_table_in_the_editor_is_only_offered(self) -> None:
        page = self.page
        page.paste("rules:\n  - cycle: [a, b,\n      c]\n  - beats: {d: [a, b, c]}\n")
        page.wait_for("#view", "d")
        page.paste(ARMY)
        page.wait_for("#answers", "Open it as a game" "found 3 hands; for example, knight beats")
        self.assertIn("beats: {d:", page.written())
        page.choose("Paste it in the editor")
        self.assertEqual(page.written(), ARMY)

    def test_a_file_opens_by_what_it_holds(self) -> None:
        page = self.page
        page.click("#open-button")
        page.find("#ruleset-file").send_keys(str(page.write("army.csv", ARMY.encode("utf-16"))))
        page.wait_for("#view", "knight")
        self.assertEqual(page.value_of("#file-name"), "army.yaml")
        page.drop("mine.txt", b"extends: wuxing\n")
        page.wait_for("#view", "metal")
        ken = "winner,loser\n狐,庄屋\n庄屋,猟師\n猟師,狐\n"
        page.drop("ken.csv", ken.encode("shift_jis"))
        page.wait_for("#answers", "Japanese" "狐,庄屋")
        page.choose("Japanese")
        page.wait_for("#view", "猟師")
        page.drop("book.xlsx", b"PK\3\4\24\0\0\0\x08\0\xff\xfe")
        page.wait_for("#notice", "paste from there")

    def test_each_answer_gives_what_the_command_gives_and_is_not_kept(self) -> None:
        page = self.page
        two = {"one": {"a": ["b"], "b": ["c"], "c": ["a"]},
               "two": {"a": ["c"], "b": ["a"], "c": ["b"]}}
        for table, label, flags in (
                ("Defending type,a,b,c\na,1,2,0.5\nb,0.5,1,2\nc,2,0.5,1\n",
                 "Results are for the columns; Keep", ["--transpose", "--chart"]),
                ("Defending type,a,b,c\na,1,2,0.5\nb,0.5,1,2\nc,2,0.5,1\n",
                 "Results are for the rows; Keep", ["--no-transpose", "--chart"]),
                ("a eludes b\nb eludes c\nc eludes a\n", "Meanings: *=win", ["--values", "*=win"]),
                (json.dumps(two), "Read only the part: two", ["--at", "two"]),
                (",a,b,c,d\na,D,W,L,W\nb,L,D,W,W\nc,W,L,D,W\n", "Leave out: d", ["--drop", "d"])):
            with self.subTest(label):
                page.drop("table.txt", table.encode())
                page.wait_for("#answers", label)
                page.choose(label)
                self.assertEqual(page.written_once_closed(),
                                 janken("import", "-", *flags, text=table))

    def test_every_option_of_the_commands_has_a_control(self) -> None:
        unneeded = {"help", "format", "color", "encoding", "check", "write", "output"}
        for job, own in (("import", set()), ("estimate", {"seed"}), ("balance", set())):
            flags = set(re.findall(r"^ +(?:-\w, ?)?--([a-z-]+)", janken(job, "--help"), re.M))
            controls = self.page.run("""return Array.from(document.querySelectorAll(
                `[data-job=${arguments[0]}] [name]`), (control) => control.name)""", job)
            self.assertEqual(set(controls), flags - unneeded - own)

    def test_dropped_matches_show_what_the_command_prints(self) -> None:
        page, log = self.page, matches(9000)
        page.drop("season.csv", log.encode())
        page.wait_for("#import-message", "9,000 games among 4 hands")
        self.assertEqual(page.text_of("#report"), janken("estimate", "-", text=log))
        best = json.loads(janken("estimate", "-", "--format=json", text=log))["hands"][0]
        self.assertEqual(page.text_of("#rates tr"), "{}{:.1%}{:.1%} to {:.1%}".format(
            best["name"], best["rate"], *best["range"]))
        page.click("#open-chart")
        self.assertEqual(page.written(), janken("estimate", "-", "--format=yaml", text=log))
        self.assertEqual(page.value_of("#file-name"), "season.yaml")

    def test_counts_and_doubtful_matches_get_buttons(self) -> None:
        page = self.page
        page.drop("counts.csv", COUNTS.encode())
        page.wait_for("#answers", "Match results" "1,110 games among 3 hands")
        self.assertNotIn("janken estimate", page.text_of("#import-reason"))
        page.choose("Match results")
        page.wait_for("#rates", "owl")
        page.drop("both.csv", (COUNTS + "elk,owl,5,5\n").encode())
        page.wait_for("#answers", "elk is 405-605 against owl")
        page.choose("Each game is listed once")
        page.wait_for("#import-message", "1,120 games")
        page.drop("bad.csv", (matches(100) + "owl,elk,グー\n").encode())
        page.wait_for("#import-outcome", "did not play")


class Charts(InABrowser):
    def test_pokemon_is_made_fair_and_the_own_version_stays(self) -> None:
        page = self.page
        mine = (ROOT / "rulesets/pokemon.yaml").read_text("utf-8") + "# My notes.\n"
        page.paste(mine)
        page.click("#balance-button", "[value=all-played]", "#balance summary")
        page.find("[name=levels]").send_keys("1/2,1,2")
        page.click("#run-balance")
        page.wait_for("#balance-message", "in 8 steps")
        self.assertEqual(page.count("#proposed .changed del"), page.count("#changes li"))
        self.assertEqual(page.linked()[1], mine)
        page.click("#accept")
        page.reload()
        fair = page.export("ruleset")
        self.assertEqual([side["never_played"] for side in json.loads(
            janken("analyze", "-", "--format=json", text=fair))["sides"]], [[], []])
        page.choose("Close")
        page.click("#undo")
        self.assertEqual(page.export("ruleset"), mine)
        page.choose("Close")
        page.click("#redo", "#open-button")
        page.choose("lizard-spock before balancing.yaml")
        self.assertEqual(page.export("ruleset"), mine)

    def test_a_refusal_has_a_button_for_its_advice(self) -> None:
        page = self.page
        chart = ("chart:\n  a: [50%, 61%, 42%, 53%]\n  b: [39%, 50%, 64%, 45%]\n"
                 "  c: [58%, 36%, 50%, 57%]\n  d: [47%, 55%, 43%, 50%]\nhands: [a, b, c, d]\n")
        page.paste(chart)
        page.click("#balance-button", "#run-balance")
        page.wait_for("#balance-ways", "One buff or nerf")
        self.assertNotIn("--", page.text_of("#balance-message"))
        page.choose("One buff or nerf")
        page.wait_for("#proposed", "odds of winning")
        page.click("#accept")
        self.assertEqual(page.written(), janken("balance", "-", "--per-hand", text=chart))

    def test_the_views_questions_are_answered_and_follow_an_edit(self) -> None:
        page = self.page
        page.paste("extends: pokemon\n")
        page.wait_for("#view", "fairy")
        page.click("#rules-questions summary")
        size = page.find("#ask-cover [name=size]")
        size.clear()
        size.send_keys("4\n")
        page.wait_for("#answer-cover", "14 of 18")
        page.click("#ask-cover [name=pairs]")
        page.wait_for("#answer-cover", "150 of 171")
        page.paste("extends: pokemon\nwithout: [normal]\n")
        page.wait_for("#answer-cover", "of 153")


if __name__ == "__main__":
    unittest.main()
