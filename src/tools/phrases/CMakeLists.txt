janken_folder(phrases)
