tiers:
  officers: [general, major, engineer]
sides:
  - attacker: [officers, bomb]
  - defender
rules:
  - ladder: officers
  - beats: {mine: officers}
  - draws: {bomb: [officers, mine]}
overrides:
  - beats: {engineer: mine, as: attacker}
