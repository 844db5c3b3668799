# yaml-language-server: $schema=../schema/ruleset.schema.json
version: 1
name: RPS-7
description: David C. Lovelace's seven hands, each beating three.

extends: classic
hands:
  fire:   {aliases: [🔥], labels: {ja: 火, zh: 火}}
  sponge: {aliases: [🧽], labels: {ja: スポンジ, zh: 海绵}}
  air:    {aliases: [💨], labels: {ja: 空気, zh: 空气}}
  water:  {aliases: [💧], labels: {ja: 水, zh: 水}}

rules:
  - cycle: [rock, fire, scissors, sponge, paper, air, water]
    reach: half  # Each beats the next three, and loses to the other three.

expect: [balanced, decisive]

translations:
  ja:
    name: 7手じゃんけん
    description: デイヴィッド・C・ラブレースによる7つの手で、どの手も3つの手に勝ちます。
  zh:
    name: 七手猜拳
    description: 大卫·C·洛夫莱斯设计的七种手势，每种胜过三种。
