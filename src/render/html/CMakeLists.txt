janken_folder(html janken_svg janken_text)
