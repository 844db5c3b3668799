# janken as WebAssembly. This is a project of its own, which ../build.sh configures with emcmake.
cmake_minimum_required(VERSION 3.25)
project(janken_playground C CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
cmake_path(SET src NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)
include(${src}/build.cmake)
file(STRINGS ${src}/../CMakeLists.txt version REGEX "^project")
string(REGEX MATCH "[0-9][0-9.]+" version "${version}")

# The folder `libraries` holds the unpacked sources, and links to the headers that need no build.
set(libraries ${PROJECT_BINARY_DIR}/libraries)
include_directories(${src})
include_directories(SYSTEM ${libraries}/include ${libraries}/fmtlib/include
                    ${libraries}/yaml-cpp/include ${libraries}/utf8proc)
add_compile_definitions(NDEBUG UTF8PROC_STATIC JANKEN_VERSION="${version}")
add_compile_options(-Oz -fwasm-exceptions -ffp-contract=off)

add_executable(janken)
target_link_options(janken PRIVATE -Os -fwasm-exceptions --no-entry -sMODULARIZE -sEXPORT_ES6
                    -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
                    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sEXPORTED_FUNCTIONS=_answer,_malloc,_free)

# One translation unit, from files under a folder.
function(part name folder)
    list(TRANSFORM ARGN PREPEND ${folder}/)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    list(FILTER sources EXCLUDE REGEX "/table/stream/|/io/replace_file")  # They need POSIX.
    add_library(${name} OBJECT ${sources})
    target_link_libraries(janken PRIVATE ${name})
endfunction()

# The libraries.
part(format ${libraries}/fmtlib/src format.cc)
part(yaml ${libraries}/yaml-cpp/src *.cpp)
part(unicode ${libraries}/utf8proc utf8proc.c)
part(numbers ${libraries}/gmp/mini-gmp mini-gmp.c)
target_compile_options(numbers PRIVATE -O2)

# The C library's iconv, less its Chinese, Japanese and Korean tables. They would be a seventh of
# the download, and the page never names an encoding.
set(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl)
file(READ ${musl}/src/locale/iconv.c iconv)
string(REGEX REPLACE "#include \"(jis0208|revjis|gb18030|big5|hkscs|ksc).h\"" "" iconv "${iconv}")
file(CONFIGURE OUTPUT musl/iconv.c CONTENT "@iconv@" @ONLY)
part(encodings ${PROJECT_BINARY_DIR}/musl iconv.c)
target_compile_options(encodings PRIVATE -w)
target_include_directories(encodings PRIVATE ${musl}/src/locale ${musl}/src/internal ${musl}/src/include
                           ${musl}/arch/emscripten ${musl}/arch/generic ${musl}/../../pthread)

# janken. The headers that every part reads are parsed once.
target_precompile_headers(format PRIVATE <filesystem> <set> <fmt/format.h>)
function(own_part name folder)
    part(${name} ${src}/${folder} ${ARGN})
    target_precompile_headers(${name} REUSE_FROM format)
endfunction()

own_part(core janken *.cpp)
file(GLOB rulesets CONFIGURE_DEPENDS ${src}/../rulesets/*.yaml)
janken_embed(core rulesets ${rulesets})
foreach(folder io table tools/import tools/editor tools/balance tools/solve tools/phrases codegen
        render/diagnostics render/html render/json render/view render/svg render/text)
    cmake_path(GET folder FILENAME name)
    own_part(${name} ${folder} *.cpp)
endforeach()
file(GLOB templates CONFIGURE_DEPENDS ${src}/codegen/templates/*.in)
janken_embed(codegen code_templates ${templates})
own_part(api api analyze.cpp balance.cpp compile.cpp import.cpp judge.cpp list.cpp operands.cpp show.cpp)
own_part(jobs api/jobs *.cpp)
own_part(entry apps/playground/engine *.cpp)
