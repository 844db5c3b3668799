janken_folder(svg janken_view janken_phrases)
