janken_test(import)
janken_script_test(import memory_test.py)
