# The .pc file's flags decide the sizes of the library's structs, so they are not optional.
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
find_package(Threads REQUIRED)

janken_folder(web janken_api Threads::Threads)
target_link_libraries(janken_web PRIVATE PkgConfig::httplib)
file(GLOB assets CONFIGURE_DEPENDS assets/* ${PROJECT_SOURCE_DIR}/src/render/html/assets/*)
janken_embed(janken_web web_assets ${assets})

add_executable(janken_serve main.cpp)
target_link_libraries(janken_serve PRIVATE janken_web)
set_target_properties(janken_serve PROPERTIES OUTPUT_NAME janken-serve
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(janken_command janken_serve)
