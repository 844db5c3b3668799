# yaml-language-server: $schema=../schema/ruleset.schema.json
version: 1
name: Stick, tiger, chicken, worm
description: The Chinese drinking game of four hands, in which opposites draw.

hands:
  stick:   {aliases: [🥢], labels: {ja: 棒, zh: 棒子}}
  tiger:   {aliases: [🐯], labels: {ja: 虎, zh: 老虎}}
  chicken: {aliases: [🐔], labels: {ja: 鶏, zh: 鸡}}
  worm:    {aliases: [🐛], labels: {ja: 虫, zh: 虫子}}

# A cycle decides only neighbours, so the opposites need a rule of their own.
rules:
  - cycle: [stick, tiger, chicken, worm]
  - draws: {stick: chicken, tiger: worm}

expect: [balanced, cyclic]

translations:
  ja:
    name: 棒・虎・鶏・虫
    description: 4つの手で遊ぶ中国の酒席の遊びです。向かい合う手どうしはあいこです。
  zh:
    name: 棒子老虎鸡
    description: 有四种手势的酒令，相隔的两种为平局。
