janken_folder(play janken_io janken_phrases janken_solve)
janken_hot(janken_play)
