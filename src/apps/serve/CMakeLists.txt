# The site, which answers requests and knows no sockets.
janken_folder(web janken_api)
file(GLOB assets CONFIGURE_DEPENDS assets/* ${PROJECT_SOURCE_DIR}/src/render/html/assets/*)
janken_embed(janken_web web_assets ${assets})

if(JANKEN_SERVE)
    add_subdirectory(http)
    add_executable(janken_serve main.cpp)
    target_link_libraries(janken_serve PRIVATE janken_http)
    set_target_properties(janken_serve PROPERTIES OUTPUT_NAME janken-serve
                          RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
