# The library, and the package by which another CMake project finds it.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/janken)
install(TARGETS janken_library EXPORT janken-targets)
install(DIRECTORY ${PROJECT_BINARY_DIR}/include/janken TYPE INCLUDE)
install(EXPORT janken-targets NAMESPACE janken:: DESTINATION ${package_folder})
write_basic_package_version_file(janken-config-version.cmake COMPATIBILITY AnyNewerVersion)
# For their versions, which the package records.
find_package(fmt QUIET)
find_package(yaml-cpp QUIET)
configure_package_config_file(janken-config.cmake.in janken-config.cmake
                              INSTALL_DESTINATION ${package_folder} NO_SET_AND_CHECK_MACRO)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/janken-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/janken-config-version.cmake
        DESTINATION ${package_folder})

set(data ${CMAKE_INSTALL_DATADIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/rulesets ${PROJECT_SOURCE_DIR}/schema
        DESTINATION ${data}/janken)

if(JANKEN_TOOLS)
    install(TARGETS janken_command)
    if(JANKEN_SERVE)
        install(TARGETS janken_serve)  # `janken serve` looks for it beside its own executable.
    endif()
    install(FILES ${share}/janken.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${share}/janken.bash DESTINATION ${data}/bash-completion/completions RENAME janken)
    install(FILES ${share}/janken.fish DESTINATION ${data}/fish/vendor_completions.d)
    install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md TYPE DOC)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)

    # Under /usr, Debian's zsh reads vendor-completions alone. The prefix is known only on installing.
    install(CODE "set(zsh_folder site-functions)
                  if(CMAKE_INSTALL_PREFIX MATCHES \"(^|/_CPack_Packages/.*)/usr$\"
                     AND EXISTS /etc/debian_version)
                      set(zsh_folder vendor-completions)
                  endif()")
    install(FILES ${share}/janken.zsh DESTINATION "${data}/zsh/\${zsh_folder}" RENAME _janken)
endif()
