extends: classic
hands: [emperor]
rules:
  - ladder: [emperor, others]
