janken_folder(score janken_stream janken_io Threads::Threads)
target_link_libraries(janken_score PRIVATE PkgConfig::utf8proc)
janken_hot(janken_score count tally write)
