# yaml-language-server: $schema=../schema/ruleset.schema.json
# One turn of the card game in Nobuyuki Fukumoto's manga Kaiji.
version: 1
name: E-card
description: The emperor beats a citizen, a citizen the slave, and the slave the emperor, which pays five times as much.

hands: [emperor, citizen, slave]

# Each side holds cards of its own, so the table has only four cells.
sides:
  - emperor: [emperor, citizen]
  - slave: [slave, citizen]

rules:
  - cycle: [emperor, citizen, slave]

points:
  win: {slave: 5}  # Any other win is worth 1.
