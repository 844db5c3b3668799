# A target's sources are whatever .cpp files its folder holds, but for a main.cpp and the
# subfolders that have a CMakeLists.txt. In a unity build the files of each subfolder are one unit,
# so an edit recompiles only its own folder.
function(janken_sources out)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    file(GLOB lists RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
    foreach(list IN LISTS lists)
        cmake_path(GET list PARENT_PATH folder)
        file(GLOB_RECURSE its_own ${folder}/*.cpp)
        list(REMOVE_ITEM sources ${its_own})
    endforeach()
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME name)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
    endforeach()
    set(${out} ${sources} PARENT_SCOPE)
endfunction()

# The headers that nearly every unit reads are parsed once for each level of optimisation, since
# GCC crashes on a header that was precompiled at another level.
function(janken_precompile)
    file(CONFIGURE OUTPUT headers.cpp CONTENT "")
    foreach(target janken_headers janken_hot_headers)
        add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/headers.cpp)
        target_link_libraries(${target} PRIVATE fmt::fmt)
        target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src/precompiled.hpp)
    endforeach()
    target_compile_options(janken_hot_headers PRIVATE $<$<CONFIG:Release>:-O3>)
endfunction()

# Compiles TARGET as all of janken is: a folder at a time, and after the precompiled header.
function(janken_target target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    if(TARGET janken_headers)
        target_precompile_headers(${target} REUSE_FROM janken_headers)
    endif()
endfunction()

# The static library janken_NAME from this folder, linked to the remaining arguments.
function(janken_folder name)
    janken_sources(sources)
    add_library(janken_${name} STATIC ${sources})
    target_link_libraries(janken_${name} PUBLIC janken_internals ${ARGN})
    janken_target(janken_${name})
endfunction()

# A release is compiled at -O1, which takes half the time of -O3. This gives the higher level to
# what `./dev bench` measures: all of TARGET, or only the subfolders that are named.
function(janken_hot target)
    if(NOT TARGET janken_hot_headers)
        return()  # A project that embeds janken chooses its own level.
    endif()
    if(ARGN)
        list(JOIN ARGN | folders)
        get_target_property(cold ${target} SOURCES)
        set(hot ${cold})
        list(FILTER hot INCLUDE REGEX "/(${folders})/[^/]*$")
        list(REMOVE_ITEM cold ${hot})
        add_library(${target}_hot OBJECT ${hot})
        target_include_directories(${target}_hot PRIVATE ${PROJECT_SOURCE_DIR}/src)
        target_link_libraries(${target}_hot PRIVATE $<TARGET_PROPERTY:${target},LINK_LIBRARIES>)
        set_property(TARGET ${target} PROPERTY SOURCES ${cold} $<TARGET_OBJECTS:${target}_hot>)
        set(target ${target}_hot)
        janken_target(${target})
    endif()
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O3>)
    target_precompile_headers(${target} REUSE_FROM janken_hot_headers)
endfunction()

# Writes embedded/NAME.inc for TARGET to include: a `{"file name", "contents"sv},` for each file.
function(janken_embed target name)
    set(entries "")
    foreach(path IN LISTS ARGN)
        cmake_path(GET path FILENAME file_name)
        file(READ ${path} bytes HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
        string(APPEND entries "{\"${file_name}\", \"${bytes}\"sv},\n")
    endforeach()
    file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/generated/embedded/${name}.inc CONTENT "${entries}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
    target_include_directories(${target} SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/generated)
endfunction()
