janken_folder(score janken_stream janken_io Threads::Threads)
janken_hot(janken_score count tally write)
