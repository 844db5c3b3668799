extends: classic
points:
  win: 1
  draw: 1/3
