hands: [a, b]
chart: {a: [5, 6], b: [4, 5]}
overrides:
  - beats: {b: a}
