# yaml-language-server: $schema=../schema/ruleset.schema.json
# Sofronio H. Pasola Jr.'s board game, also called Salpakan.
version: 1
name: Game of the Generals
description: The spy takes every officer and falls to a private, and of two flags the attacker wins.

tiers:
  officers: [general5, general4, general3, general2, general1, colonel, lt-colonel, major, captain,
             lieutenant1, lieutenant2, sergeant]

hands:
  spy:         {labels: {ja: スパイ, zh: 间谍}}
  general5:    {labels: {ja: 元帥, zh: 五星上将}}
  general4:    {labels: {ja: 大将, zh: 上将}}
  general3:    {labels: {ja: 中将, zh: 中将}}
  general2:    {labels: {ja: 少将, zh: 少将}}
  general1:    {labels: {ja: 准将, zh: 准将}}
  colonel:     {labels: {ja: 大佐, zh: 上校}}
  lt-colonel:  {labels: {ja: 中佐, zh: 中校}}
  major:       {labels: {ja: 少佐, zh: 少校}}
  captain:     {labels: {ja: 大尉, zh: 上尉}}
  lieutenant1: {labels: {ja: 中尉, zh: 中尉}}
  lieutenant2: {labels: {ja: 少尉, zh: 少尉}}
  sergeant:    {labels: {ja: 軍曹, zh: 中士}}
  private:     {labels: {ja: 兵卒, zh: 列兵}}
  flag:        {labels: {ja: 軍旗, zh: 军旗}}

sides: [attacker, defender]

rules:
  - ladder: [spy, officers, private, flag]
  - ladder: officers
  - beats: {flag: flag}  # A rule with `as` may set a hand against itself.
    as: attacker

overrides:
  - beats: {private: spy}

allow: [dominated-hand]

translations:
  ja:
    name: ゲーム・オブ・ザ・ジェネラルズ
    description: スパイはすべての士官に勝ち、兵卒に負けます。軍旗どうしでは攻撃側が勝ちます。
    sides: {attacker: 攻撃側, defender: 防御側}
  zh:
    name: 将军棋
    description: 间谍胜过所有军官，却输给列兵；军旗相遇时进攻方获胜。
    sides: {attacker: 进攻方, defender: 防守方}
