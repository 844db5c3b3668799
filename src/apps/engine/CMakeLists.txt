# janken as WebAssembly. This is a project of its own, which build.sh configures with emcmake. Each
# unit is compiled once, and there are two links: `playground` has the jobs, and `node` has the
# jobs and the command.
cmake_minimum_required(VERSION 3.25)
project(janken_engine C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_UNITY_BUILD ON)
file(REAL_PATH ../.. src)
include(${src}/build.cmake)
file(STRINGS ${src}/../CMakeLists.txt version REGEX "^project")
string(REGEX MATCH "[0-9][0-9.]+" version "${version}")

set(libraries ${PROJECT_BINARY_DIR}/libraries)  # From sources.sh.
include_directories(${src})
include_directories(SYSTEM ${libraries}/include ${libraries}/fmtlib/include
                    ${libraries}/yaml-cpp/include ${libraries}/utf8proc ${libraries}/simdjson/include)
add_compile_definitions(NDEBUG UTF8PROC_STATIC JANKEN_VERSION="${version}")
add_compile_options(-Oz -fwasm-exceptions -ffp-contract=off "SHELL:-Xclang -fno-pch-timestamp")
add_link_options(-fwasm-exceptions --no-entry -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH)

# A static library of the files that match some patterns. Each folder is one translation unit.
function(part name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        string(MD5 group ${folder})
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

part(libraries ${libraries}/fmtlib/src/format.cc ${libraries}/yaml-cpp/src/*.cpp
     ${libraries}/utf8proc/utf8proc.c)
part(numbers ${libraries}/gmp/mini-gmp/mini-gmp.c)
target_compile_options(numbers PRIVATE -O2)

# janken. What only the command needs is set apart, so that the playground does not wait for it.
file(GLOB_RECURSE jobs CONFIGURE_DEPENDS ${src}/*.cpp)
list(FILTER jobs EXCLUDE REGEX "/src/(package|apps/(engine|serve|npm|playground|vscode))/")
set(command ${jobs})
set(for_command "/src/(apps/(cli|lsp)|tools/score|(table|tools/estimate)/stream)/")
list(FILTER jobs EXCLUDE REGEX ${for_command})
list(FILTER command INCLUDE REGEX ${for_command})
list(REMOVE_ITEM command ${src}/tools/score/dictionary.cpp)  # `estimate` uses it too.
list(APPEND jobs ${src}/tools/score/dictionary.cpp)

# Balancing a type chart needs inlining, which emcc turns off if -Oz stands anywhere in its call.
list(FILTER jobs EXCLUDE REGEX /src/tools/balance/search/)
part(searches ${src}/tools/balance/search/*.cpp)
set_property(TARGET searches PROPERTY COMPILE_OPTIONS -O2 -fwasm-exceptions -ffp-contract=off)

file(CONFIGURE OUTPUT headers.cpp CONTENT "")
add_library(headers OBJECT ${PROJECT_BINARY_DIR}/headers.cpp)
target_precompile_headers(headers PRIVATE ${src}/precompiled.hpp)
foreach(name jobs command)
    part(${name} ${${name}})
    target_precompile_headers(${name} REUSE_FROM headers)
endforeach()
target_link_libraries(jobs PUBLIC searches)
file(GLOB rulesets CONFIGURE_DEPENDS ${src}/../rulesets/*.yaml)
janken_embed(jobs rulesets ${rulesets})
file(GLOB templates CONFIGURE_DEPENDS ${src}/codegen/templates/*.in)
janken_embed(jobs code_templates ${templates})
set_source_files_properties(${src}/table/stream/scanner.cpp PROPERTIES
                            SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON
                            COMPILE_OPTIONS "-O2;-msimd128")

# The C library's iconv, less its Chinese, Japanese and Korean tables. They would be a seventh of
# the playground's download, and the page never names an encoding.
set(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl)
file(READ ${musl}/src/locale/iconv.c iconv)
string(REGEX REPLACE "#include \"(jis0208|revjis|gb18030|big5|hkscs|ksc).h\"" "" iconv "${iconv}")
file(CONFIGURE OUTPUT musl/iconv.c CONTENT "@iconv@" @ONLY)
part(few_encodings ${PROJECT_BINARY_DIR}/musl/iconv.c)
target_compile_options(few_encodings PRIVATE -w)
target_include_directories(few_encodings PRIVATE ${musl}/src/locale ${musl}/src/internal
                           ${musl}/src/include ${musl}/arch/emscripten ${musl}/arch/generic
                           ${musl}/../../pthread)

add_executable(playground playground.cpp)
target_precompile_headers(playground REUSE_FROM headers)
target_link_libraries(playground PRIVATE jobs libraries numbers few_encodings)
target_link_options(playground PRIVATE -Os -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0
                    -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0 -sMAXIMUM_MEMORY=1GB
                    -sEXPORTED_FUNCTIONS=_answer,_malloc,_free)

part(json ${libraries}/simdjson/src/simdjson.cpp)
target_include_directories(json PRIVATE ${libraries}/simdjson/src)
add_custom_command(OUTPUT cp932.inc COMMAND python3 ${src}/package/iconv/cp932.py > cp932.inc
                   DEPENDS ${src}/package/iconv/cp932.py)
add_library(encodings OBJECT ${src}/package/iconv/iconv.c cp932.inc)
target_compile_options(encodings PRIVATE -w)
target_include_directories(encodings PRIVATE ${src}/package/iconv ${musl}/src ${PROJECT_BINARY_DIR})
set_source_files_properties(${src}/apps/cli/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_DEFINITIONS main=command_main)

# apps/npm takes only node.wasm, and supplies its imports. At -O2 they keep their names.
add_executable(node node.cpp)
target_precompile_headers(node REUSE_FROM headers)
target_link_libraries(node PRIVATE command jobs libraries numbers json encodings)
target_link_options(node PRIVATE -O2 -sWASM_BIGINT -sERROR_ON_UNDEFINED_SYMBOLS=0
                    -sWARN_ON_UNDEFINED_SYMBOLS=0
                    -sEXPORTED_FUNCTIONS=_answer,_malloc,_free,_run_command,_use_windows_paths)
foreach(name alarm geteuid kill pthread_sigmask realpath sigaction umask)
    target_link_options(node PRIVATE -Wl,--wrap=${name})
endforeach()
