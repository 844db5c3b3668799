# yaml-language-server: $schema=../schema/ruleset.schema.json
version: 1
name: Caiquan
description: The classic game with the codes 1, 2 and 3, as Chinese programs number it.

# A code is one more spelling of a hand, for menus and for logs.
extends: classic
hands:
  rock:     {code: 1}
  scissors: {code: 2}
  paper:    {code: 3}

translations:
  ja:
    name: 猜拳（中国のじゃんけん）
    description: 中国のプログラムにならい、手に1、2、3の番号をつけたじゃんけんです。
  zh:
    name: 猜拳
    description: 按中国程序的习惯，以1、2、3编号的石头剪刀布。
