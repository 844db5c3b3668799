rules:
  - cycle: [rock, paper, scissors, lizard, spock]
    reach: 2
