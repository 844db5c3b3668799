janken_folder(codegen janken_view)
