#include "tools/solve/kernel.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "janken/model/limits.hpp"
#include "janken/model/points.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// The primes are below 2^10, so a sum of one product for each hand fits in 32 bits unreduced.
constexpr std::array<std::uint32_t, 12> small_primes{1021, 1019, 1013, 1009, 997, 991,
                                                     983,  977,  971,  967,  953, 947};
static_assert(limits::hands <= 4096);

/// Past this size each prime and each digit is slow, so only two primes and short vectors are
/// tried.
constexpr std::size_t largest_quick_matrix = 1024;
constexpr std::size_t most_slow_digits = 16;

template <typename Number>
std::uint32_t residue_of(Number number, std::uint32_t prime) {
    const Number rest = number > -Number{prime} && number < prime ? number : number % prime;
    return static_cast<std::uint32_t>(rest < 0 ? rest + prime : rest);
}

/// The modular inverse, by recursion on prime = quotient * residue + remainder.
std::uint32_t inverse_of(std::uint32_t residue, std::uint32_t prime) {
    return residue == 1 ? 1
                        : (prime - prime / residue) * inverse_of(prime % residue, prime) % prime;
}

/// Rational reconstruction: the denominator of the shortest fraction that equals `residue` modulo
/// `modulus`. It is Euclid's algorithm, stopped half-way.
Integer denominator_of(Integer residue, const Integer& modulus) {
    Integer before = modulus;
    Integer factor = 1;
    Integer factor_before;
    while (2 * residue.bits() >= modulus.bits() && residue.sign() != 0) {
        const Integer quotient = before / residue;
        before -= quotient * residue;
        factor_before -= quotient * factor;
        std::swap(before, residue);
        std::swap(factor_before, factor);
    }
    mpz_abs(factor.get(), factor.get());
    return factor;
}

/// Reads the residues as short fractions, and multiplies those by their common denominator.
std::optional<std::vector<Integer>> whole_vector(std::vector<Integer> residues,
                                                 const Integer& modulus) {
    const auto nearest_zero = [&, half = modulus / 2](const Integer& number) {
        Integer rest = number % modulus;
        if (rest > half) {
            rest -= modulus;
        }
        return rest;
    };
    Integer denominator = 1;
    for (const Integer& residue : residues) {
        if (const Integer scaled = nearest_zero(residue * denominator);
            2 * scaled.bits() >= modulus.bits()) {
            denominator *= denominator_of(scaled % modulus, modulus);
        }
        if (2 * denominator.bits() >= modulus.bits()) {
            return std::nullopt;
        }
    }
    for (Integer& residue : residues) {
        residue = nearest_zero(residue * denominator);
    }
    return residues;
}

}  // namespace

Kernel::Kernel(const SkewMatrix& matrix, std::uint32_t prime, const Progress& progress)
    : matrix_(&matrix), prime_(prime), pivots_(matrix.size) {
    for (std::size_t origin = 0; origin < matrix.size; ++origin) {
        add_row(origin);
        progress("looking for a second equilibrium", origin + 1);
    }
    for (std::size_t column = 0; column < matrix.size; ++column) {
        if (pivots_[column].row.empty()) {
            free_.push_back(column);
        }
    }
}

void Kernel::add_row(std::size_t origin) {
    const std::size_t size = matrix_->size;
    std::vector<std::uint32_t> row(size);
    for (std::size_t column = 0; column < size; ++column) {
        row[column] = residue_of(matrix_->at(origin, column), prime_);
    }
    for (std::size_t column = 0; column < size; ++column) {
        row[column] %= prime_;
        if (row[column] == 0) {
            continue;
        }
        if (pivots_[column].row.empty()) {
            const std::uint32_t inverse = inverse_of(row[column], prime_);
            row[column] = inverse;
            for (std::size_t i = column + 1; i < size; ++i) {
                row[i] = row[i] % prime_ * inverse % prime_;
            }
            pivots_[column] = {origin, {row.begin(), row.end()}};
            return;
        }
        const auto factor = static_cast<std::uint16_t>(prime_ - row[column]);
        const std::uint16_t* const known = pivots_[column].row.data();
        for (std::size_t i = column + 1; i < size; ++i) {
            row[i] += std::uint32_t{factor} * known[i];
        }
    }
}

/// Solves the system modulo the prime. `sides` holds the right-hand side of each pivot's row. Both
/// it and the solution are 0 at the free places.
std::vector<std::uint32_t> Kernel::solve_modulo(std::vector<std::uint32_t> sides) const {
    const auto reduce = [&](std::size_t column, std::size_t from, std::size_t to) {
        const std::uint16_t* const row = pivots_[column].row.data();
        const std::uint32_t sum = std::inner_product(row + from, row + to, sides.data() + from, 0U);
        return sides[column] + prime_ - sum % prime_;
    };
    for (std::size_t column = 0; column < sides.size(); ++column) {
        if (!pivots_[column].row.empty()) {
            sides[column] = reduce(column, 0, column) * pivots_[column].row[column] % prime_;
        }
    }
    for (std::size_t column = sides.size(); column-- > 0;) {
        if (!pivots_[column].row.empty()) {
            sides[column] = reduce(column, column + 1, sides.size()) % prime_;
        }
    }
    return sides;
}

bool Kernel::holds_on_pivots(std::span<const Integer> gains) const {
    return ranges::all_of(pivots_, [&](const Pivot& pivot) {
        return pivot.row.empty() || gains[pivot.origin].sign() == 0;
    });
}

std::optional<std::vector<Integer>> Kernel::vector_with(std::span<const std::int64_t> values,
                                                        const Progress& progress) const {
    const std::size_t size = matrix_->size;
    // `known` is the solution modulo `power`, and `owed` each row's residual, divided by `power`.
    std::vector<Integer> known(size);
    std::vector<Int128> owed(size);
    Integer power = 1;
    const auto add = [&](std::size_t place, std::int64_t value) {
        known[place].add_product(power, value);
        for (std::size_t i = 0; i < size && value != 0; ++i) {
            owed[i] += Int128{matrix_->at(place, i)} * value;
        }
    };
    for (std::size_t i = 0; i < free_.size(); ++i) {
        add(free_[i], values[i]);
    }
    for (std::size_t digits = 1, next_try = 2;
         size <= largest_quick_matrix || digits <= most_slow_digits; ++digits) {
        std::vector<std::uint32_t> sides(size);
        std::transform(pivots_.begin(), pivots_.end(), sides.begin(), [&](const Pivot& pivot) {
            return pivot.row.empty() ? 0 : residue_of(owed[pivot.origin], prime_);
        });
        const std::vector<std::uint32_t> digit = solve_modulo(std::move(sides));
        for (std::size_t place = 0; place < size; ++place) {
            add(place, digit[place]);
        }
        std::for_each(owed.begin(), owed.end(), [&](Int128& rest) { rest /= prime_; });
        power *= prime_;
        progress("working out the fractions", digits);
        if (digits < next_try) {
            continue;
        }
        next_try += 1 + next_try / 4;
        auto whole = whole_vector(known, power);
        if (!whole || (*whole)[free_[0]].sign() <= 0) {
            continue;
        }
        if (const std::vector<Integer> gains = times(*matrix_, *whole); holds_on_pivots(gains)) {
            const auto is_zero = [](const Integer& gain) { return gain.sign() == 0; };
            return ranges::all_of(gains, is_zero) ? std::move(whole) : std::nullopt;
        }
    }
    return std::nullopt;
}

// The kernel modulo a prime is never smaller than the true one, so a single line there is a proof.
// A larger one proves nothing until a vector that holds a zero has been found in whole numbers.
std::optional<Kernel> Kernel::of(const SkewMatrix& matrix, const Progress& progress) {
    const std::size_t tries = matrix.size <= largest_quick_matrix ? small_primes.size() : 2;
    for (const std::uint32_t prime : std::span(small_primes).first(tries)) {
        Kernel kernel(matrix, prime, progress);
        if (kernel.free_.size() <= 1) {
            return kernel;
        }
        std::vector<std::int64_t> values(kernel.free_.size());
        values[0] = 1;
        if (kernel.vector_with(values, progress)) {
            return kernel;
        }
    }
    return std::nullopt;
}

}  // namespace janken
