janken_test(render)
janken_script_test(render pictures.py)
