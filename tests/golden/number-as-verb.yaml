rules:
  - beats:
      rock: {scissors: 3}
      scissors: {paper: 6}
      paper: {rock: 6}
