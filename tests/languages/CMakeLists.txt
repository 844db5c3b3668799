# Only `./dev languages` builds and runs these, as their tools are large.
add_executable(languages_test EXCLUDE_FROM_ALL languages_test.cpp ../code/samples.cpp
               ../code/toolchain.cpp)
target_link_libraries(languages_test PRIVATE janken_support GTest::gmock_main)
add_dependencies(languages_test janken_command)
