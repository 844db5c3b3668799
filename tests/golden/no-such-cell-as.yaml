tiers:
  officers: [general, major, engineer]
sides:
  - attacker: [officers, bomb]
  - defender
rules:
  - ladder: officers
  - beats: {mine: officers}
  - draws: {bomb: [officers, bomb, mine]}
expect:
  - beats: {mine: major}
    as: attacker
allow: [dominated-hand, unbeatable-hand, useless-hand]
