janken_test(code)
janken_script_test(code released_test.py)
