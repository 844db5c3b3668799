"""The largest games with sides and numbers, and those just past each limit, in 512 MiB."""

import unittest

from limits_test import check, names


def codes(text):
    return [found["code"] for found in check(text)["diagnostics"] if found["severity"] == "error"]


class NumberLimits(unittest.TestCase):
    def test_the_largest_game_has_sides_and_points(self):
        self.assertEqual(codes(f"tiers: {{t: [{names(4096)}]}}\nsides: [a, b]\nrules: [ladder: t]\n"
                               "overrides: [{beats: {h9: t}, as: a}]\npoints: {win: {h7: 2}}"), [])

    def test_a_number_for_each_cell(self):
        for numbers in ("chart: {h0: {h1: 2}}\notherwise: 1",
                        "otherwise: draw\npoints: {draw: {h0: {h1: 2}}}"):
            self.assertEqual(codes(f"hands: [{names(2048)}]\n{numbers}"), [])
            self.assertEqual(codes(f"hands: [{names(2049)}]\n{numbers}"), ["limit"])

    def test_a_chart_with_all_the_values_that_a_file_may_have(self):
        rows = (f"  h{a}: [{','.join(str((a * b + a) % 7) for b in range(1090))}]\n"
                for a in range(1090))
        self.assertEqual(codes(f"hands: [{names(1090)}]\nchart:\n" + "".join(rows)), [])

    def test_eight_ladders_of_the_most_hands(self):
        ladders = f"tiers: {{t: [{names(4096)}]}}\nrules:\n" + "- ladder: t\n" * 8
        self.assertEqual(codes(ladders), [])
        self.assertEqual(codes(ladders + "- ladder: t"), ["limit"])

    def test_numbers_count_as_claims(self):
        self.assertEqual(codes(f"tiers: {{t: [{names(2048)}]}}\nrules: [ladder: t]\n"
                               f"points: {{win: [{'{t: {t: 2}}, ' * 50_000}]}}"), ["limit"])


if __name__ == "__main__":
    unittest.main()
