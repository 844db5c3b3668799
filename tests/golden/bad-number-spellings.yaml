hands: [fire, water, grass]
chart:
  fire:
    grass: 2x
    water: 0,5
  water: {fire: 6-4, grass: 2000000000}
  grass: {fire: 1/0, water: high}
otherwise: 1
