find_path(LEMON_INCLUDE_DIR lemon/network_simplex.h REQUIRED)

janken_folder(balance janken_solve)
target_include_directories(janken_balance SYSTEM PRIVATE ${LEMON_INCLUDE_DIR})
# Every processor must round alike, so that a search takes the same path on each.
target_compile_options(janken_balance PRIVATE -ffp-contract=off)
