janken_folder(json janken_view janken_solve janken_diff)
