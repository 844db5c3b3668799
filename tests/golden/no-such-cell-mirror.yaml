hands: [flag, spy]
sides: [attacker, defender]
rules:
  - beats: {spy: flag}
  - beats: {flag: flag}
    as: attacker
overrides:
  - draws: {flag: flag}
allow: [dominated-hand, unbeatable-hand]
