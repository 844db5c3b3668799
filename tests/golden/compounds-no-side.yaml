sides:
  - move: [slash, burn]
  - armour: [cloth, plate]
even: 1
combine: multiply
chart:
  slash: [2, 1/2]
  burn: [1/2, 2]
compounds:
  spiked: [plate, slash]
