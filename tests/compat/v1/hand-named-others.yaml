hands: [us, them, others]
rules:
  - beats: {us: others, others: them, them: us}
