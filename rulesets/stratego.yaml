# yaml-language-server: $schema=../schema/ruleset.schema.json
# The ranks of the board game, from its published rules. Stratego is a trade mark of Jumbo.
version: 1
name: Stratego
description: The higher rank wins, but the spy takes the marshal if it attacks, and only a miner clears a bomb.

hands: [marshal, general, colonel, major, captain, lieutenant, sergeant, miner, scout, spy, bomb, flag]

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
