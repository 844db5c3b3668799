# yaml-language-server: $schema=../schema/ruleset.schema.json
# The type chart from the sixth generation on, as pkmn/ps and ajul/zerosum both give it. Pokémon is
# a trade mark of Nintendo.
version: 1
name: Pokémon types
description: How much damage a move of each type does to a Pokémon of each type.

hands: [normal, fighting, flying, poison, ground, rock, bug, ghost, steel, fire, water,
        grass, electric, psychic, ice, dragon, dark, fairy]

# Rows attack and columns defend. The attacker wins above `even`, and loses below it.
sides: [attacker, defender]
even: 1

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
