extends: classic
sides: [attacker, defender]
mirror-winner: atacker
