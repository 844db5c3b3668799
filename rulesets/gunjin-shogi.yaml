# yaml-language-server: $schema=../schema/ruleset.schema.json
version: 1
name: Gunjin shogi
description: The ranks of Japanese army chess, with a spy, an engineer and a mine.

# The ranks are those of c1t0d0s0/gunjin-shogi; editions differ. The flag is left out, because it
# fights as the piece behind it.
tiers:
  pieces: [大将, 中将, 少将, 飛行機, タンク, 大佐, 中佐, 少佐, 大尉, 中尉, 少尉, 騎兵, 工兵, スパイ]

rules:
  - ladder: pieces
    upset: true            # The spy beats the general.
  - draws: {地雷: pieces}  # A mine takes its attacker with it.

overrides:
  - beats:
      工兵: [タンク, 地雷]  # The engineer stops the tank, and clears the mine.
      飛行機: 地雷          # So does the plane.

# A rank table is not meant to be a fair throw, and a mine never attacks.
allow: [dominated-hand, useless-hand]

hands:
  大将:   {labels: {en: general, zh: 大将}}
  中将:   {labels: {en: lieutenant general, zh: 中将}}
  少将:   {labels: {en: major general, zh: 少将}}
  飛行機: {labels: {en: plane, zh: 飞机}}
  タンク: {labels: {en: tank, zh: 坦克}}
  大佐:   {labels: {en: colonel, zh: 大佐}}
  中佐:   {labels: {en: lieutenant colonel, zh: 中佐}}
  少佐:   {labels: {en: major, zh: 少佐}}
  大尉:   {labels: {en: captain, zh: 大尉}}
  中尉:   {labels: {en: first lieutenant, zh: 中尉}}
  少尉:   {labels: {en: second lieutenant, zh: 少尉}}
  騎兵:   {labels: {en: cavalry, zh: 骑兵}}
  工兵:   {labels: {en: engineer, zh: 工兵}}
  スパイ: {labels: {en: spy, zh: 间谍}}
  地雷:   {labels: {en: landmine, zh: 地雷}}

translations:
  en: {name: Gunjin shogi}  # The hands' English labels are then shown only when asked for.
  ja:
    name: 軍人将棋
    description: スパイ、工兵、地雷をふくむ、軍人将棋の駒の強さです。
  zh:
    name: 军人将棋
    description: 日本军棋的棋子等级，含间谍、工兵和地雷。
