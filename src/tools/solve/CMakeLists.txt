pkg_check_modules(gmp REQUIRED IMPORTED_TARGET GLOBAL gmp)

janken_folder(solve)
target_link_libraries(janken_solve PRIVATE PkgConfig::gmp)
janken_hot(janken_solve)
