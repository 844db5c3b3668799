# yaml-language-server: $schema=../schema/ruleset.schema.json
# Sofronio H. Pasola Jr.'s board game, also called Salpakan.
version: 1
name: Game of the Generals
description: The spy takes every officer and falls to a private, and of two flags the attacker wins.

tiers:
  officers: [general5, general4, general3, general2, general1, colonel, lt-colonel, major, captain,
             lieutenant1, lieutenant2, sergeant]

hands: [spy, general5, general4, general3, general2, general1, colonel, lt-colonel, major, captain,
        lieutenant1, lieutenant2, sergeant, private, flag]

sides: [attacker, defender]

rules:
  - ladder: [spy, officers, private, flag]
  - ladder: officers
  - beats: {flag: flag}  # A rule with `as` may set a hand against itself.
    as: attacker

overrides:
  - beats: {private: spy}

allow: [dominated-hand]
