hands: [aggro, control, combo]
chart:
  aggro: [50%, 40, 60%]
  control: [60%, 50%, 40%]
  combo: [40%, 60%, 50%]
