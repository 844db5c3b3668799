rules:
  - ladder: [marshal, scout, spy]
overrides:
  - beats: {spy: marshal}
    as: attacker
