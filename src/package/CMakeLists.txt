option(JANKEN_INSTALL "Add janken's install rules" ${PROJECT_IS_TOP_LEVEL})

# The man page and the completions are written by a program that reads the command table.
if(JANKEN_TOOLS)
    janken_sources(sources)
    add_executable(janken_describe main.cpp ${sources})
    target_link_libraries(janken_describe PRIVATE janken_cli)
    file(GLOB templates janken.*.in)
    janken_embed(janken_describe package_templates ${templates})

    set(share ${PROJECT_BINARY_DIR}/share)
    file(MAKE_DIRECTORY ${share})
    set(descriptions ${share}/janken.1 ${share}/janken.bash ${share}/janken.zsh ${share}/janken.fish)
    add_custom_command(OUTPUT ${descriptions} COMMAND janken_describe ${share}
                       DEPENDS janken_describe COMMENT "Writing the man page and the completions")
    add_custom_target(janken_descriptions ALL DEPENDS ${descriptions})
endif()

if(JANKEN_INSTALL)
    include(install.cmake)
    if(JANKEN_TOOLS AND PROJECT_IS_TOP_LEVEL)
        include(deb.cmake)
    endif()
endif()
