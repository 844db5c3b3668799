# yaml-language-server: $schema=../schema/ruleset.schema.json
version: 1
name: Emperor and slave
description: The emperor beats everyone but the slave, who beats no one else.

hands:
  rock:     {code: 0, aliases: [r, ✊, ぐー, 🪨], labels: {ja: グー, zh: 石头}}
  scissors: {code: 1, aliases: [s, ✌️, ちょき, ✂️], labels: {ja: チョキ, zh: 剪刀}}
  paper:    {code: 2, aliases: [p, ✋, ぱー, 📄], labels: {ja: パー, zh: 布}}
  slave:    {code: 3, labels: {ja: 奴隷, zh: 奴隶}}
  emperor:  {code: 6, labels: {ja: 皇帝, zh: 皇帝}}

# A tier stands for each of its hands.
tiers:
  commoners: [rock, scissors, paper]

rules:
  - cycle: commoners
  - ladder: [emperor, commoners, slave]  # Each beats all that follow.

# An exception to the rules goes here. Among them, it would be a contradiction.
overrides:
  - beats: {slave: emperor}

expect:
  - cyclic
  - beats: {emperor: rock}

translations:
  ja:
    name: 皇帝と奴隷
    description: 皇帝は奴隷以外のすべてに勝ち、奴隷は皇帝にだけ勝ちます。
  zh:
    name: 皇帝与奴隶
    description: 皇帝胜过奴隶以外的所有手势，奴隶只胜皇帝。
