janken_folder(play janken_output janken_phrases janken_solve)
# A fused multiply-add rounds differently, and a seed must give the same game on every platform.
target_compile_options(janken_play PRIVATE -ffp-contract=off)
