janken_test(serve janken_web)
janken_script_test(serve server_test.py)
janken_script_test(serve browser_test.py)
