find_package(Boost 1.74 CONFIG REQUIRED)

janken_folder(http janken_web Threads::Threads)
target_link_libraries(janken_http PRIVATE Boost::headers)
