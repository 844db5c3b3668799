rules:
  - ladder: [general, major, engineer]
  - draws: {bomb: everything}
