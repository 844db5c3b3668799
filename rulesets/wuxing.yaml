# yaml-language-server: $schema=../schema/ruleset.schema.json
version: 1
name: Wuxing
description: The five elements of Chinese tradition, each overcoming one other.

hands:
  wood:  {aliases: [🌳], labels: {ja: 木, zh: 木}}
  earth: {aliases: [⛰️], labels: {ja: 土, zh: 土}}
  water: {aliases: [💧], labels: {ja: 水, zh: 水}}
  fire:  {aliases: [🔥], labels: {ja: 火, zh: 火}}
  metal: {aliases: [⚔️], labels: {ja: 金, zh: 金}}

rules:
  - cycle: [wood, earth, water, fire, metal]

otherwise: draw  # The five pairs that are not neighbours.

expect: [balanced, cyclic]

translations:
  ja:
    name: 五行
    description: 中国の伝統の五行です。それぞれがほかの1つに勝ちます。
  zh:
    name: 五行
    description: 中国传统的五行相克，每一行克另一行。
