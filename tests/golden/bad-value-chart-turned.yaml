sides: [us: [a, b], them: [x, y]]
even: 0
chart:
  x: {a: 1, b: -1}
  y: {a: -1, b: 1}
