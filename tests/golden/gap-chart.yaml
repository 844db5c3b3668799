hands: [ryu, ken, guile]
chart:
  ryu: {ken: 55%, guile: 45%}
  ken: {ryu: 45%, guile: 60%}
  guile: {ryu: 55%, ken: 40%}
