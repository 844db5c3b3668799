janken_test(table)
