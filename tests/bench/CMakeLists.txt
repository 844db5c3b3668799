find_package(benchmark REQUIRED)

file(GLOB benchmarks CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS benchmarks)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE janken_api benchmark::benchmark)
endforeach()

add_executable(empty_program empty_program.cpp)
add_executable(peak_memory peak_memory.cpp)
