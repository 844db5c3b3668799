extends: emperor-slave
points:
  win:
    rock: 4
    commoners: {slave: 2}
