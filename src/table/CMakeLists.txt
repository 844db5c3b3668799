# These need only the standard library. Vectors, simdjson and POSIX are in stream/.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(janken_table STATIC ${sources})
target_link_libraries(janken_table PUBLIC janken_internals janken_io)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP table)
janken_target(janken_table)
janken_hot(janken_table)
add_subdirectory(stream)
