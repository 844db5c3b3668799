find_package(CLI11 REQUIRED)

janken_folder(cli janken_lsp)
target_link_libraries(janken_cli PRIVATE CLI11::CLI11)

add_executable(janken_command main.cpp)
target_link_libraries(janken_command PRIVATE janken_cli)
set_target_properties(janken_command PROPERTIES OUTPUT_NAME janken
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
