sides: [even, odd]
even: 0
chart:
  one: [2, -3]
  two: [-3, 4]
