# yaml-language-server: $schema=../schema/ruleset.schema.json
# The type chart from the sixth generation on, as pkmn/ps and ajul/zerosum both give it. Pokémon is
# a trade mark of Nintendo.
version: 1
name: Pokémon types
description: How much damage a move of each type does to a Pokémon of each type.

hands:
  normal:   {labels: {ja: ノーマル, zh: 一般}}
  fighting: {labels: {ja: かくとう, zh: 格斗}}
  flying:   {labels: {ja: ひこう, zh: 飞行}}
  poison:   {labels: {ja: どく, zh: 毒}}
  ground:   {labels: {ja: じめん, zh: 地面}}
  rock:     {labels: {ja: いわ, zh: 岩石}}
  bug:      {labels: {ja: むし, zh: 虫}}
  ghost:    {labels: {ja: ゴースト, zh: 幽灵}}
  steel:    {labels: {ja: はがね, zh: 钢}}
  fire:     {labels: {ja: ほのお, zh: 火}}
  water:    {labels: {ja: みず, zh: 水}}
  grass:    {labels: {ja: くさ, zh: 草}}
  electric: {labels: {ja: でんき, zh: 电}}
  psychic:  {labels: {ja: エスパー, zh: 超能力}}
  ice:      {labels: {ja: こおり, zh: 冰}}
  dragon:   {labels: {ja: ドラゴン, zh: 龙}}
  dark:     {labels: {ja: あく, zh: 恶}}
  fairy:    {labels: {ja: フェアリー, zh: 妖精}}

# Rows attack and columns defend. The attacker wins above `even`, and loses below it.
sides: [attacker, defender]
even: 1
combine: multiply  # Against two types, the two entries are multiplied.

chart:
  normal:   {rock: 1/2, steel: 1/2, ghost: 0}
  fighting: {normal: 2, rock: 2, steel: 2, ice: 2, dark: 2, flying: 1/2, poison: 1/2, bug: 1/2,
             psychic: 1/2, fairy: 1/2, ghost: 0}
  flying:   {fighting: 2, bug: 2, grass: 2, rock: 1/2, steel: 1/2, electric: 1/2}
  poison:   {grass: 2, fairy: 2, poison: 1/2, ground: 1/2, rock: 1/2, ghost: 1/2, steel: 0}
  ground:   {poison: 2, rock: 2, steel: 2, fire: 2, electric: 2, bug: 1/2, grass: 1/2, flying: 0}
  rock:     {flying: 2, bug: 2, fire: 2, ice: 2, fighting: 1/2, ground: 1/2, steel: 1/2}
  bug:      {grass: 2, psychic: 2, dark: 2, fighting: 1/2, flying: 1/2, poison: 1/2, ghost: 1/2,
             steel: 1/2, fire: 1/2, fairy: 1/2}
  ghost:    {ghost: 2, psychic: 2, dark: 1/2, normal: 0}
  steel:    {rock: 2, ice: 2, fairy: 2, steel: 1/2, fire: 1/2, water: 1/2, electric: 1/2}
  fire:     {bug: 2, steel: 2, grass: 2, ice: 2, rock: 1/2, fire: 1/2, water: 1/2, dragon: 1/2}
  water:    {ground: 2, rock: 2, fire: 2, water: 1/2, grass: 1/2, dragon: 1/2}
  grass:    {ground: 2, rock: 2, water: 2, flying: 1/2, poison: 1/2, bug: 1/2, steel: 1/2,
             fire: 1/2, grass: 1/2, dragon: 1/2}
  electric: {flying: 2, water: 2, grass: 1/2, electric: 1/2, dragon: 1/2, ground: 0}
  psychic:  {fighting: 2, poison: 2, steel: 1/2, psychic: 1/2, dark: 0}
  ice:      {flying: 2, ground: 2, grass: 2, dragon: 2, steel: 1/2, fire: 1/2, water: 1/2,
             ice: 1/2}
  dragon:   {dragon: 2, steel: 1/2, fairy: 0}
  dark:     {ghost: 2, psychic: 2, fighting: 1/2, dark: 1/2, fairy: 1/2}
  fairy:    {fighting: 2, dragon: 2, dark: 2, poison: 1/2, steel: 1/2, fire: 1/2}
otherwise: 1

translations:
  ja:
    name: ポケモンのタイプ相性
    description: 各タイプの技が、各タイプのポケモンに与えるダメージの倍率です。
    sides: {attacker: 攻撃側, defender: 防御側}
  zh:
    name: 宝可梦属性相克
    description: 各属性的招式对各属性的宝可梦造成的伤害倍率。
    sides: {attacker: 进攻方, defender: 防守方}
