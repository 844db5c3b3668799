extends: classic
points:
  win: {scissors: {rock: 3}}
