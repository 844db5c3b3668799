janken_folder(io)
janken_hot(janken_io)
