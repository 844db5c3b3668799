cmake_minimum_required(VERSION 3.25)
project(janken VERSION 2.0.0 LANGUAGES CXX
        DESCRIPTION "Check, compile and judge games in which hands counter each other")

option(JANKEN_TOOLS "Build the janken command as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(JANKEN_SERVE "With the command, build its server, which needs Boost" ON)
option(JANKEN_TESTS "Build the tests" OFF)
option(JANKEN_BENCH "Build the benchmarks" OFF)
option(JANKEN_FUZZ "Build the libFuzzer targets (clang only)" OFF)
option(JANKEN_WERROR "Treat compiler warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
    endif()
    add_compile_options($<$<CONFIG:Release>:-O1>)  # See janken_hot.
    # GCC would spend a tenth of its time on freeing memory. A unit needs under a gigabyte.
    add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>)
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
    # A static library need not wait for those that it uses, so no core stands idle.
    set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
    # Once installed, the programs still find libraries that are not the system's own.
    set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
# The library may go into a shared object, and a precompiled header needs the same flags everywhere.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
# Every processor must round alike, so that a seed gives the same game and the same search on each.
add_compile_options(-ffp-contract=off)

# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion
                    -Wno-missing-field-initializers $<$<BOOL:${JANKEN_WERROR}>:-Werror>)
# GCC 12 warns falsely about "text" + std::string and about std::optional.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

include(GNUInstallDirs)
include(src/build.cmake)
find_package(PkgConfig REQUIRED)

add_subdirectory(src/janken)
if(JANKEN_TOOLS)
    include(src/tools.cmake)
    add_subdirectory(src/api)
    add_subdirectory(src/apps/lsp)
    add_subdirectory(src/apps/cli)
    add_subdirectory(src/apps/serve)
endif()
add_subdirectory(src/package)
if(JANKEN_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(JANKEN_BENCH)
    add_subdirectory(tests/bench)
endif()
if(JANKEN_FUZZ)
    add_subdirectory(tests/fuzz)
endif()
