hands: [king, pawn, wall]
sides:
  - attacker: [king, pawn]
  - defender: [king, pawn]
rules:
  - ladder: [wall, king, pawn]
