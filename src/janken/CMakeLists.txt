# A project that embeds janken may have brought its own yaml-cpp or fmt.
if(NOT TARGET yaml-cpp AND NOT TARGET yaml-cpp::yaml-cpp)
    find_package(yaml-cpp REQUIRED)
endif()
if(NOT TARGET fmt::fmt)
    find_package(fmt REQUIRED)
endif()
find_package(Iconv REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
# yaml-cpp's target gained its namespace in 0.8.
set(yaml_cpp yaml-cpp)
if(TARGET yaml-cpp::yaml-cpp)
    set(yaml_cpp yaml-cpp::yaml-cpp)
endif()

if(PROJECT_IS_TOP_LEVEL)
    janken_precompile()
endif()

# Its target leaves the plain name to a program that embeds it.
janken_sources(sources)
add_library(janken_library STATIC ${sources})
add_library(janken::janken ALIAS janken_library)
set_target_properties(janken_library PROPERTIES OUTPUT_NAME janken EXPORT_NAME janken)
janken_target(janken_library)
janken_hot(janken_library analysis cells judge model text)
target_compile_features(janken_library PUBLIC cxx_std_20)
target_include_directories(janken_library PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(janken_library PRIVATE ${yaml_cpp} fmt::fmt PkgConfig::utf8proc Iconv::Iconv)

# The public headers are copied apart, so that embedding shows no more of them than installing does.
foreach(header janken.hpp engine.hpp hand.hpp)
    configure_file(${header} ${PROJECT_BINARY_DIR}/include/janken/${header} COPYONLY)
endforeach()
target_include_directories(janken_library INTERFACE $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

file(GLOB rulesets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/rulesets/*.yaml)
janken_embed(janken_library rulesets ${rulesets})

# What the project's own tools link: they see every header of the library, and those need fmt.
add_library(janken_internals INTERFACE)
target_include_directories(janken_internals INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(janken_internals INTERFACE janken_library fmt::fmt)
target_compile_definitions(janken_internals INTERFACE JANKEN_VERSION="${PROJECT_VERSION}")
