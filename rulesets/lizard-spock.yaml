# yaml-language-server: $schema=../schema/ruleset.schema.json
version: 1
name: Rock, paper, scissors, lizard, Spock
description: Sam Kass and Karen Bryla's five hands, each beating two.

extends: classic
hands:
  lizard: {aliases: [🦎], labels: {ja: トカゲ, zh: 蜥蜴}}
  spock:  {aliases: [🖖], labels: {ja: スポック, zh: 斯波克}}

# Winner, loser, verb. A rule may repeat an inherited pair, here to give it a verb.
rules:
  - beats:
      rock:     {scissors: crushes, lizard: crushes}
      scissors: {paper: cuts, lizard: decapitates}
      paper:    {rock: covers, spock: disproves}
      lizard:   {paper: eats, spock: poisons}
      spock:    {rock: vaporizes, scissors: smashes}

expect: [balanced, decisive]

translations:
  ja:
    name: グー・チョキ・パー・トカゲ・スポック
    description: サム・カスとカレン・ブライラによる5つの手で、どの手も2つの手に勝ちます。
    verbs:
      crushes: つぶす
      cuts: 切る
      decapitates: 〜の首をはねる
      covers: 包む
      disproves: 論破する
      eats: 食べる
      poisons: 〜に毒を盛る
      vaporizes: 蒸発させる
      smashes: 壊す
  zh:
    name: 石头剪刀布蜥蜴斯波克
    description: 萨姆·卡斯与卡伦·布里拉设计的五种手势，每种胜过两种。
    verbs:
      crushes: 砸扁
      cuts: 剪开
      decapitates: 剪下〜的头
      covers: 包住
      disproves: 驳倒
      eats: 吃掉
      poisons: 毒死
      vaporizes: 汽化
      smashes: 砸碎
