rules:
  - ladder: [火、炎, 水, 木]
expect: [acyclic]
