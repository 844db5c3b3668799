hands: [fire, water, grass]
chart:
  fire: [1/2, 1/2, 2]
  water: [2, 1/2, 1/2]
  grass: [1/2, 2, 1/2]
compounds:
  steam: [fire, water]
