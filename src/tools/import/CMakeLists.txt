janken_folder(import janken_io janken_table)
