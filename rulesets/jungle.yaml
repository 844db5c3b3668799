# yaml-language-server: $schema=../schema/ruleset.schema.json
version: 1
name: Jungle
description: The ranks of Dou Shou Qi, where the rat beats the elephant.

hands:
  elephant: {aliases: [🐘], labels: {ja: ゾウ, zh: 象}}
  lion:     {aliases: [🦁], labels: {ja: ライオン, zh: 狮}}
  tiger:    {aliases: [🐯], labels: {ja: トラ, zh: 虎}}
  leopard:  {aliases: [🐆], labels: {ja: ヒョウ, zh: 豹}}
  dog:      {aliases: [🐶], labels: {ja: イヌ, zh: 狗}}
  wolf:     {aliases: [🐺], labels: {ja: オオカミ, zh: 狼}}
  cat:      {aliases: [🐱], labels: {ja: ネコ, zh: 猫}}
  rat:      {aliases: [🐭], labels: {ja: ネズミ, zh: 鼠}}

# Without the board's traps and water. Some editions put the wolf above the dog.
rules:
  - ladder: [elephant, lion, tiger, leopard, dog, wolf, cat, rat]
    upset: true  # The last beats the first.

# On the board the middle ranks matter; as a single throw, the lion is always better.
allow: [dominated-hand]

translations:
  ja:
    name: 闘獣棋
    description: 闘獣棋の駒の強さです。ネズミはゾウに勝ちます。
  zh:
    name: 斗兽棋
    description: 斗兽棋的棋子等级，鼠能吃象。
