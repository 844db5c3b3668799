// A symmetric positive definite matrix A, factored as LL'. This is the only use of Eigen, which is
// slow to compile.
#pragma once

#include <vector>

#include "tools/estimate/results.hpp"

namespace janken::estimate {

class Cholesky {
public:
    explicit Cholesky(Square<double> matrix);

    /// The x for which Ax = b.
    std::vector<double> solve(std::vector<double> b) const;

    /// Turns independent standard normals into normals whose covariance is the inverse of A.
    std::vector<double> correlate(std::vector<double> normals) const;

    double log_determinant() const;

private:
    Square<double> factor_;
};

}  // namespace janken::estimate
