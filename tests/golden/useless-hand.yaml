extends: classic
hands: {feather: {labels: {ja: 羽根, zh: 羽毛}}}
rules:
  - beats: {rock: feather, paper: feather, scissors: feather}
allow: [dominated-hand]
