rules:
  - cycle: [rock, scissors, paper]
  - beats: {emperor: others}
