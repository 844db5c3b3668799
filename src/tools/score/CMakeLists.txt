janken_folder(score janken_stream janken_output Threads::Threads)
