janken_folder(score janken_stream janken_io Threads::Threads)
janken_hot(janken_score score count tally write)
