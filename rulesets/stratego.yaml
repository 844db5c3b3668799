# yaml-language-server: $schema=../schema/ruleset.schema.json
# The ranks of the board game, from its published rules. Stratego is a trade mark of Jumbo.
version: 1
name: Stratego
description: The higher rank wins, but the spy takes the marshal if it attacks, and only a miner clears a bomb.

hands:
  marshal:    {labels: {ja: 元帥, zh: 元帅}}
  general:    {labels: {ja: 大将, zh: 将军}}
  colonel:    {labels: {ja: 大佐, zh: 上校}}
  major:      {labels: {ja: 少佐, zh: 少校}}
  captain:    {labels: {ja: 大尉, zh: 上尉}}
  lieutenant: {labels: {ja: 中尉, zh: 中尉}}
  sergeant:   {labels: {ja: 軍曹, zh: 中士}}
  miner:      {labels: {ja: 工兵, zh: 工兵}}
  scout:      {labels: {ja: 斥候, zh: 侦察兵}}
  spy:        {labels: {ja: スパイ, zh: 间谍}}
  bomb:       {labels: {ja: 爆弾, zh: 炸弹}}
  flag:       {labels: {ja: 軍旗, zh: 军旗}}

tiers:
  soldiers: [marshal, general, colonel, major, captain, lieutenant, sergeant, miner, scout, spy]

# The first side is player 1.
sides:
  - attacker: soldiers  # A bomb and the flag never move.
  - defender            # Every hand.

rules:
  - ladder: soldiers
  - beats: {bomb: soldiers, soldiers: flag}

overrides:
  - beats: {miner: {bomb: defuses}}
  - beats: {spy: marshal}
    as: attacker  # When the marshal attacks, it wins.

# On the board a weak piece has other uses.
allow:
  - useless-hand: [flag]
  - dominated-hand: [colonel, major, captain, lieutenant, sergeant, scout, flag]

translations:
  ja:
    name: ストラテゴ
    description: 階級の高い駒が勝ちます。ただしスパイは攻撃すれば元帥に勝ち、爆弾を除けるのは工兵だけです。
    sides: {attacker: 攻撃側, defender: 防御側}
    verbs:
      defuses: 解除する
  zh:
    name: 西洋陆军棋
    description: 军衔高者获胜，但间谍进攻时可胜元帅，只有工兵能拆除炸弹。
    sides: {attacker: 进攻方, defender: 防守方}
    verbs:
      defuses: 拆除
