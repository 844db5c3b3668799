pkg_check_modules(gmp REQUIRED IMPORTED_TARGET GLOBAL gmpxx gmp)

janken_folder(solve)
target_link_libraries(janken_solve PRIVATE PkgConfig::gmp)
