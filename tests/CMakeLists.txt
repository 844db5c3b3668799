find_package(GTest REQUIRED)
find_package(fmt REQUIRED)
include(GoogleTest)

# Debian's Python modules belong to Debian's interpreter, which need not be first on the PATH.
find_program(JANKEN_PYTHON python3 HINTS /usr/bin REQUIRED)

# Tests are many and quick, so optimising them costs more time than it saves.
add_compile_options(-O0)
# Programs and libraries then have the same flags, and so can share a precompiled header.
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)

add_custom_target(test_programs)

file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(janken_test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
target_link_libraries(janken_test_headers PRIVATE fmt::fmt GTest::gmock)
target_precompile_headers(janken_test_headers PRIVATE ${PROJECT_SOURCE_DIR}/src/precompiled.hpp <gmock/gmock.h>)

# The GoogleTest program NAME_test from this folder; its tests carry the label NAME.
function(janken_test name)
    janken_sources(sources)
    add_executable(${name}_test ${sources})
    target_link_libraries(${name}_test PRIVATE janken_support GTest::gmock_main ${ARGN})
    target_precompile_headers(${name}_test REUSE_FROM janken_test_headers)
    add_dependencies(${name}_test janken_command)
    add_dependencies(test_programs ${name}_test)
    gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES LABELS ${name} TIMEOUT 600)
endfunction()

# A Python unittest file that drives the built program, which it finds in $JANKEN.
function(janken_script_test label script)
    cmake_path(GET script STEM name)
    add_test(NAME ${label}.${name}
             COMMAND ${JANKEN_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    set_tests_properties(${label}.${name} PROPERTIES LABELS "${label};script" TIMEOUT 900
                         ENVIRONMENT "JANKEN=$<TARGET_FILE:janken_command>")
endfunction()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM folders REPLACE "/CMakeLists.txt" "")
list(REMOVE_ITEM folders bench fuzz)
foreach(folder IN LISTS folders)
    add_subdirectory(${folder})
endforeach()
