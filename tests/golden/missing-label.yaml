hands:
  fox: {labels: {ja: 狐}}
  chief: {labels: {ja: 庄屋}}
  hunter:
rules:
  - cycle: [fox, chief, hunter]
