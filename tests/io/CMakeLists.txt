janken_test(io)
