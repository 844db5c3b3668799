chart:
  fire: {fire: 1, water: 1/2, grass: 2}
  water: {fire: 2, water: 1, gras: 1/2}
  grass: {fire: 1/2, water: 2, grass: 1}
