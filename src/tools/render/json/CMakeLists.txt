janken_folder(json janken_output janken_solve)
