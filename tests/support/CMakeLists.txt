janken_sources(sources)
add_library(janken_support STATIC ${sources})
target_link_libraries(janken_support PUBLIC janken_cli GTest::gmock)
target_precompile_headers(janken_support REUSE_FROM janken_test_headers)
target_include_directories(janken_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(janken_support PRIVATE JANKEN_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           JANKEN_PROGRAM="$<TARGET_FILE:janken_command>")
