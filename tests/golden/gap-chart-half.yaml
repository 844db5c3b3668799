hands: [ryu, ken, guile]
chart:
  ryu: {ken: 55%, guile: 45%}
  ken: {guile: 60%}
