janken_test(solve PkgConfig::gmp)
