extends: classic
overrides:
  - draws: [rock, paper]
points: {win: {scissors: 2}}
expect: [keeps-parent]
