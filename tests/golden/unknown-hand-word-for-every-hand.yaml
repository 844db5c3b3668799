extends: classic
hands: [bomb]
rules:
  - draws: {bomb: all}
