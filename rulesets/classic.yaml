# yaml-language-server: $schema=../schema/ruleset.schema.json
version: 1
name: Rock, paper, scissors
description: Rock beats scissors, scissors beats paper, and paper beats rock.

# A hand answers to its name, its aliases and its labels. There are no codes here, because programs
# number these hands in different orders: `janken` and `caiquan` add them.
hands:
  rock:     {aliases: [r, ✊, ぐー, 🪨], labels: {ja: グー, zh: 石头}}
  scissors: {aliases: [s, ✌️, ちょき, ✂️], labels: {ja: チョキ, zh: 剪刀}}
  paper:    {aliases: [p, ✋, ぱー, 📄], labels: {ja: パー, zh: 布}}

rules:
  - cycle: [rock, scissors, paper]  # Each beats the next, and the last beats the first.

expect: [balanced, decisive, cyclic]

translations:
  ja:
    name: じゃんけん
    description: グーはチョキに、チョキはパーに、パーはグーに勝ちます。
  zh:
    name: 石头剪刀布
    description: 石头胜剪刀，剪刀胜布，布胜石头。
