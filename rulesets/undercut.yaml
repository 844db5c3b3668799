# yaml-language-server: $schema=../schema/ruleset.schema.json
# Douglas Hofstadter's game.
version: 1
name: Undercut
description: Each scores the number that they show, but whoever is exactly one lower takes both numbers.

hands: ["1", "2", "3", "4", "5"]

# An entry is what the row's hand scores against the column's. Whoever scores more wins.
chart:
  "1": [1, 3, 1, 1, 1]
  "2": [0, 2, 5, 2, 2]
  "3": [3, 0, 3, 7, 3]
  "4": [4, 4, 0, 4, 9]
  "5": [5, 5, 5, 0, 5]
