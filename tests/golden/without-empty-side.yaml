extends: e-card
hands: [king]
sides: [emperor: [king], slave: []]
rules: [beats: {king: others}]
without: [slave, citizen]
