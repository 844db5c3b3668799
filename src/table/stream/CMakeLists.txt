find_package(simdjson REQUIRED)
# Highway's headers are enough, and its library would triple the time that janken takes to start.
find_path(JANKEN_HIGHWAY_HEADERS hwy/highway.h REQUIRED)

janken_folder(stream janken_table)
janken_hot(janken_stream)
target_link_libraries(janken_stream PRIVATE simdjson::simdjson)
target_include_directories(janken_stream SYSTEM PRIVATE ${JANKEN_HIGHWAY_HEADERS})
# It includes itself, once for each instruction set.
set_source_files_properties(scanner.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
