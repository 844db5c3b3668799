janken_folder(diff)
