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

translations:
  ja:
    name: アンダーカット
    description: 出した数がそのまま得点です。ただし相手よりちょうど1小さければ、両方の数をもらいます。
  zh:
    name: 少一通吃
    description: 各得自己所出的数；恰好比对方小1的一方独得两数之和。
