sides:
  - emperor: [emperor, citizen]
  - slave: [slave, citizen]
rules:
  - cycle: [emperor, citizn, slave]
