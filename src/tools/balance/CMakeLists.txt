find_path(LEMON_INCLUDE_DIR lemon/network_simplex.h REQUIRED)

janken_folder(balance janken_solve)
target_include_directories(janken_balance SYSTEM PRIVATE ${LEMON_INCLUDE_DIR})
janken_hot(janken_balance)
