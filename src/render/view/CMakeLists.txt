janken_folder(view janken_io janken_phrases)
