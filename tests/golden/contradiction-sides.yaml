sides: [attacker, defender]
rules:
  - ladder: [marshal, scout, spy]
  - beats: {spy: marshal}
    as: attacker
