# The tests here need the WebAssembly, so `./dev playground test` runs them. This target only shows
# the engine's source to the linter.
add_library(playground_engine OBJECT EXCLUDE_FROM_ALL
            ${PROJECT_SOURCE_DIR}/src/apps/engine/playground.cpp)
target_link_libraries(playground_engine PRIVATE janken_jobs)
