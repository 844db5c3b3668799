extends: classic
hands: {stone: {labels: {ja: 石, zh: 石块}}}
rules:
  - beats: {stone: scissors, paper: stone}
  - draws: {stone: rock}
