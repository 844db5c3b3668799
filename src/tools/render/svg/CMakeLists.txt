janken_folder(svg janken_output janken_phrases)
