janken_folder(html janken_svg)
