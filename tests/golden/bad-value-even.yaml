sides: [kicker: [left, right], keeper: [left, right]]
chart:
  left: [58%, 95%]
  right: [93%, 70%]
