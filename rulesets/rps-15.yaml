# yaml-language-server: $schema=../schema/ruleset.schema.json
version: 1
name: RPS-15
description: David C. Lovelace's fifteen hands, each beating seven.

# Each beats the next seven, going on from the last to the first.
rules:
  - cycle: [rock, fire, scissors, snake, human, tree, wolf, sponge, paper, air, water, dragon,
            devil, lightning, gun]
    reach: half

expect: [balanced, decisive]

hands:
  rock:      {labels: {ja: グー, zh: 石头}}
  fire:      {labels: {ja: 火, zh: 火}}
  scissors:  {labels: {ja: チョキ, zh: 剪刀}}
  snake:     {labels: {ja: ヘビ, zh: 蛇}}
  human:     {labels: {ja: 人間, zh: 人类}}
  tree:      {labels: {ja: 木, zh: 树}}
  wolf:      {labels: {ja: オオカミ, zh: 狼}}
  sponge:    {labels: {ja: スポンジ, zh: 海绵}}
  paper:     {labels: {ja: パー, zh: 布}}
  air:       {labels: {ja: 空気, zh: 空气}}
  water:     {labels: {ja: 水, zh: 水}}
  dragon:    {labels: {ja: ドラゴン, zh: 龙}}
  devil:     {labels: {ja: 悪魔, zh: 恶魔}}
  lightning: {labels: {ja: 雷, zh: 闪电}}
  gun:       {labels: {ja: 銃, zh: 枪}}

translations:
  ja:
    name: 15手じゃんけん
    description: デイヴィッド・C・ラブレースによる15の手で、どの手も7つの手に勝ちます。
  zh:
    name: 十五手猜拳
    description: 大卫·C·洛夫莱斯设计的十五种手势，每种胜过七种。
