janken_test(code)
