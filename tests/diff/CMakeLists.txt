janken_test(diff)
