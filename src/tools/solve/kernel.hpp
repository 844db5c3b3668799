// The exact kernel (null space) of a matrix, by Dixon's method. The matrix is factored once, modulo
// a small prime. A solution is then found a digit at a time in that base, and read as fractions.
// That is far quicker than elimination, whose numbers grow long in every cell.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tools/solve/progress.hpp"
#include "tools/solve/skew_matrix.hpp"

namespace janken {

class Kernel {
public:
    /// The matrix must outlive the kernel. Returns nothing if the matrix loses rank modulo every
    /// prime that is tried, or if it is huge and its vectors need many digits.
    static std::optional<Kernel> of(const SkewMatrix& matrix, const Progress& progress);

    /// The places at which a vector may be given any values. If the kernel holds a vector without
    /// zeros, there is just one place exactly when the kernel is a single line.
    const std::vector<std::size_t>& free() const { return free_; }

    /// The kernel's vector with `values` at the free places, scaled up to whole numbers. The first
    /// value must be above zero. Returns nothing if the vector fails the check against every row.
    std::optional<std::vector<Integer>> vector_with(std::span<const std::int64_t> values,
                                                    const Progress& progress) const;

private:
    /// One row of the LU factorisation, made from the matrix's row `origin`. Left of the pivot's
    /// column it holds L, in that column the inverse of the pivot, and right of it U.
    struct Pivot {
        std::size_t origin = 0;
        std::vector<std::uint16_t> row;  ///< Empty for a free column.
    };

    const SkewMatrix* matrix_;
    std::uint32_t prime_;
    std::vector<Pivot> pivots_;
    std::vector<std::size_t> free_;

    Kernel(const SkewMatrix& matrix, std::uint32_t prime, const Progress& progress);
    void add_row(std::size_t origin);
    std::vector<std::uint32_t> solve_modulo(std::vector<std::uint32_t> sides) const;
    bool holds_on_pivots(std::span<const Integer> gains) const;
};

}  // namespace janken
