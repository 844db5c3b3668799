extends: pokemon
compounds:
  charizard: [fire, flyng]
  gyarados: [water, flying]
  mega-gyarados: [gyarados, dark]
  arcanine: [fire, fire]
  unown:
  golem: rock/ground
