hands: [sword, axe, lance]
chart:
  sword: {axe: 60%, lance: 40%}
  axe: {lance: 60%, sword: 40%}
  lance: {sword: 60%}
otherwise: 50%
