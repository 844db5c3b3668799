# The playground compiles this folder too. Vectors, simdjson and POSIX are in stream/.
janken_folder(table janken_io)
janken_hot(janken_table)
add_subdirectory(stream)
