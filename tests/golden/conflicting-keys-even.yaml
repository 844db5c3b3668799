hands: [a, b]
even: 5
chart: {a: [5, 6], b: [4, 5]}
