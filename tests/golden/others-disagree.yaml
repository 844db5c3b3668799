extends: classic
hands: [emperor, slave]
rules:
  - beats: {emperor: others}
  - beats: {slave: others}
