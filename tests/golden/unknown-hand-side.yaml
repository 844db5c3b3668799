extends: classic
sides: [attacker, defender]
points:
  win: {attacker: 2}
