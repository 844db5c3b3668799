# These need only the standard library. Vectors, simdjson and POSIX are in stream/.
add_library(janken_records STATIC delimited.cpp results.cpp table.cpp)
target_link_libraries(janken_records PUBLIC janken_internals)
add_subdirectory(stream)
