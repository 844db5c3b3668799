sides: [attacker, defender]
rules:
  - beats: {knight: archer, archer: pike}
  - beats: {knight: pike}
    as: attacker
