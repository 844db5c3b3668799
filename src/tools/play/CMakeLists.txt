janken_folder(play janken_output janken_solve)
