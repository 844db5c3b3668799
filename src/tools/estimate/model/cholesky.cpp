#include "tools/estimate/model/cholesky.hpp"

#include <cmath>
#include <stdexcept>
#include <utility>

#define EIGEN_MPL2_ONLY
#include <Eigen/Cholesky>

namespace janken::estimate {
namespace {

auto eigen_matrix(const Square<double>& square) {
    const auto size = static_cast<Eigen::Index>(square.size);
    return Eigen::MatrixXd::Map(square.cells.data(), size, size);
}

auto eigen_vector(std::vector<double>& values) {
    return Eigen::VectorXd::Map(values.data(), static_cast<Eigen::Index>(values.size()));
}

}  // namespace

Cholesky::Cholesky(Square<double> matrix) : factor_(std::move(matrix)) {
    const auto size = static_cast<Eigen::Index>(factor_.size);
    auto cells = Eigen::MatrixXd::Map(factor_.cells.data(), size, size);
    // Given a `Ref`, Eigen factors in place.
    if (Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>>(cells).info() != Eigen::Success) {
        throw std::logic_error("the model's matrix is not positive definite");
    }
}

std::vector<double> Cholesky::solve(std::vector<double> b) const {
    eigen_matrix(factor_).triangularView<Eigen::Lower>().solveInPlace(eigen_vector(b));
    return correlate(std::move(b));
}

std::vector<double> Cholesky::correlate(std::vector<double> normals) const {
    eigen_matrix(factor_).transpose().triangularView<Eigen::Upper>().solveInPlace(
        eigen_vector(normals));
    return normals;
}

double Cholesky::log_determinant() const {
    double sum = 0;
    for (std::size_t i = 0; i < factor_.size; ++i) {
        sum += 2 * std::log(factor_(i, i));
    }
    return sum;
}

}  // namespace janken::estimate
