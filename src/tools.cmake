# Everything between the library and `api`. Each folder is a target, and janken_tools is all of them.
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

add_library(janken_tools INTERFACE)
file(GLOB lists CONFIGURE_DEPENDS src/tools/*/CMakeLists.txt src/render/*/CMakeLists.txt)
list(TRANSFORM lists REPLACE "/CMakeLists.txt" "" OUTPUT_VARIABLE folders)
foreach(folder src/io src/table src/codegen ${folders})
    cmake_path(GET folder FILENAME name)
    add_subdirectory(${folder})
    target_link_libraries(janken_tools INTERFACE janken_${name})
endforeach()
