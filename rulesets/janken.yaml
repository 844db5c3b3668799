# yaml-language-server: $schema=../schema/ruleset.schema.json
version: 1
name: Janken
description: The classic game with the codes 0, 1 and 2, as Japanese programs number it.

# The parent brings its hands and rules, and these entries add to them.
extends: classic
hands:
  rock:     {code: 0}
  scissors: {code: 1}
  paper:    {code: 2}

translations:
  ja:
    name: じゃんけん
    description: 日本のプログラムにならい、手に0、1、2の番号をつけたじゃんけんです。
  zh:
    name: 日式猜拳
    description: 按日本程序的习惯，以0、1、2编号的石头剪刀布。
