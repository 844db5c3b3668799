hands: [a, b, c]
chart:
  a: [5, 6, 3]
  b: [4, 5, 7]
  c: [7, 4, 5]
expect: [constant-sum, balanced]
