# A target's sources are whatever .cpp files its folder holds, but for a main.cpp. In a unity build
# the files of each subfolder are one unit, so an edit recompiles only its own folder.
function(janken_sources out)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME name)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${name})
    endforeach()
    set(${out} ${sources} PARENT_SCOPE)
endfunction()

# Compiles TARGET as all of janken is: a folder at a time, and after the one precompiled header.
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

# A release is compiled at -O1, which takes half the time of -O3. This gives the higher level to the
# folders of TARGET that `./dev bench` measures, or to all of it if none is named.
function(janken_hot target)
    set(level $<$<CONFIG:Release>:-O3>)
    if(NOT ARGN)
        target_compile_options(${target} PRIVATE ${level})
    endif()
    foreach(folder IN LISTS ARGN)
        file(GLOB sources ${folder}/*.cpp)
        if(CMAKE_UNITY_BUILD)
            set(sources ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_${folder}_cxx.cxx)
        endif()
        set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS ${level})
    endforeach()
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
