janken_folder(code janken_output)
