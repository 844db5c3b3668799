// Three elements
rules:
  - cycle: [fire, grass, water]
