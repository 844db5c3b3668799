extends: pokemon
chart:
  fire: {water: 0.3333, rock: 0.3333}
compounds:
  omanyte: [rock, water]
