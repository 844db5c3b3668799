extends: classic
hands: {dynamite: {labels: {ja: 爆薬, zh: 炸药}}}
rules:
  - beats: {dynamite: [rock, paper, scissors]}
allow: [dominated-hand]
