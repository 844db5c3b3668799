tiers:
  red: [sword, tome]
  green: [axe, bow]
  blue: [lance, shuriken]
rules:
  - cycle: [red, green, blue]
  - draws: [red, green, blue]
