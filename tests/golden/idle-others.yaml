extends: classic
rules:
  - beats: {rock: others}
