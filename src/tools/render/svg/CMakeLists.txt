janken_folder(svg janken_output)
