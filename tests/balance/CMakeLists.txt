janken_test(balance)
