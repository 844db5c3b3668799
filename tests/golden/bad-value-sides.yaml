sides: {attacker: [a, b], defender: [b, c]}
rules:
  - cycle: [a, b, c]
