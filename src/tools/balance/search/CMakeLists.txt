find_path(LEMON_INCLUDE_DIR lemon/network_simplex.h REQUIRED)

janken_folder(balance_search janken_solve)
target_include_directories(janken_balance_search SYSTEM PRIVATE ${LEMON_INCLUDE_DIR})
janken_hot(janken_balance_search)
