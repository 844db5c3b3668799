extends: lizard-spock
without: [lizard, spock]
expect:
  - beats: {spock: rock}
