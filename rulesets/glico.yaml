# yaml-language-server: $schema=../schema/ruleset.schema.json
# A Japanese children's game, played on a flight of steps.
version: 1
name: Glico
description: One turn, not the race to the top. The winner climbs three steps after a win with rock, and six after one with scissors or paper.

extends: classic

# Points say what a win is worth, and never who wins.
points:
  win: {rock: 3, scissors: 6, paper: 6}

expect: [decisive, cyclic]

translations:
  ja:
    name: グリコ
    description: 1回の勝負だけのモデルです。グーで勝つと3段、チョキかパーで勝つと6段のぼります。
  zh:
    name: 格力高猜拳
    description: 只模拟一个回合。用石头获胜上三级台阶，用剪刀或布获胜上六级。
