pkg_check_modules(gmp REQUIRED IMPORTED_TARGET GLOBAL gmp)

janken_folder(solve)
target_link_libraries(janken_solve PRIVATE PkgConfig::gmp)
# Every processor must round alike, so that each shows the same one of several equilibria.
target_compile_options(janken_solve PRIVATE -ffp-contract=off)
