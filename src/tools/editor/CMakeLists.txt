janken_folder(editor)
