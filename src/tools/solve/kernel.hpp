// The vectors that a matrix takes to zero, exactly. The matrix is factored once, modulo a small
// prime; a solution is then found a digit at a time in that base, and read as fractions (Dixon's
// method). That is far quicker than elimination, whose numbers grow long in every cell.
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
    /// The matrix must outlive it. Nothing if every prime that is tried loses some of the matrix's
    /// rank, or if the matrix is huge and its vectors are long.
    static std::optional<Kernel> of(const SkewMatrix& matrix, const Progress& progress);

    /// The places at which a vector may be given any values. If the kernel holds a vector without
    /// zeros, there is just one place exactly when the kernel is a single line.
    const std::vector<std::size_t>& free() const { return free_; }

    /// The vector with these values at the free places, the first above zero, times a positive
    /// number that makes it whole. It has been checked against every row; nothing if that failed.
    std::optional<std::vector<Integer>> vector_with(std::span<const std::int64_t> values,
                                                    const Progress& progress) const;

private:
    /// Of one column: the multiples of earlier pivots that were taken from the matrix's row
    /// `origin`, then the inverse of what that left in this column, then the rest divided by it.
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
