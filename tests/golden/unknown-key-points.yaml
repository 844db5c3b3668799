extends: classic
points: {rock: 3}
