# yaml-language-server: $schema=../schema/ruleset.schema.json
version: 1
name: Rock, paper, scissors, well
description: The French and German fourth hand. Rock and scissors fall in, and paper covers it.

# A new hand needs rules against each of the old ones.
extends: classic
hands:
  well: {aliases: [👌, puits, Brunnen], labels: {ja: 井戸, zh: 井}}

rules:
  - beats: {well: [rock, scissors], paper: well}

# The well does all that rock does, and beats it too. That is how the game is played.
allow: [dominated-hand]

translations:
  ja:
    name: 井戸じゃんけん
    description: フランスとドイツの4つ目の手です。グーとチョキは井戸に落ち、パーは井戸をふさぎます。
  zh:
    name: 石头剪刀布井
    description: 法国和德国的第四种手势。石头和剪刀会掉进井里，布能盖住井。
