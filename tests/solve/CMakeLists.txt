# The references count with GMP's own fractions, and share nothing with the solver.
pkg_check_modules(gmpxx REQUIRED IMPORTED_TARGET gmpxx)

janken_test(solve PkgConfig::gmpxx)
