extends: stratego
allow: [useless-hand, dominated-hand]
rules:
  - beats: {bomb: flag}
