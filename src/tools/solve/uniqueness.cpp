#include "tools/solve/uniqueness.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "janken/analysis/cycles.hpp"
#include "janken/analysis/strength.hpp"
#include "janken/model/limits.hpp"
#include "tools/solve/simplex.hpp"

namespace janken {
namespace {

constexpr std::string_view uniqueness_stage = "looking for a second equilibrium";

std::size_t exact_nullity(const Relation& game, const Progress& progress) {
    std::vector<std::vector<mpz_class>> rows(game.size());
    for (const HandId hand : game.hands()) {
        for (const Outcome outcome : game.row(hand)) {
            rows[index(hand)].emplace_back(static_cast<int>(outcome));
        }
    }
    mpz_class previous_pivot = 1;
    // From the last column back, so that a finished column can be dropped.
    for (std::size_t column = game.size(); column-- > 0;) {
        const auto found = std::find_if(rows.begin(), rows.end(),
                                        [&](const auto& row) { return row[column] != 0; });
        if (found != rows.end()) {
            const std::vector<mpz_class> pivot_row = std::move(*found);
            rows.erase(found);
            for (std::vector<mpz_class>& row : rows) {
                eliminate(row, pivot_row, column, previous_pivot);
            }
            previous_pivot = pivot_row[column];
        }
        for (std::vector<mpz_class>& row : rows) {
            row.pop_back();
        }
        progress(uniqueness_stage, game.size() - column);
    }
    return rows.size();
}

/// Below 2^10, so that a product for every hand adds up in 32 bits with no remainder on the way.
using SmallPrime = std::uint32_t;
static_assert(limits::hands <= 4096);

/// By column: the row whose first cell above zero is a 1 in that column, or else an empty one.
using Echelon = std::vector<std::vector<std::uint16_t>>;

std::vector<std::uint16_t> scaled_to_one(const std::vector<std::uint32_t>& row, std::size_t column,
                                         SmallPrime prime) {
    std::uint32_t inverse = 1;
    while (row[column] % prime * inverse % prime != 1) {
        ++inverse;
    }
    std::vector<std::uint16_t> scaled(row.size());
    for (std::size_t i = column; i < row.size(); ++i) {
        scaled[i] = static_cast<std::uint16_t>(row[i] % prime * inverse % prime);
    }
    return scaled;
}

Echelon echelon_modulo(const Relation& game, SmallPrime prime, const Progress& progress) {
    const std::size_t size = game.size();
    Echelon echelon(size);
    std::vector<std::uint32_t> row(size);
    for (const HandId hand : game.hands()) {
        std::transform(
            game.row(hand).begin(), game.row(hand).end(), row.begin(), [&](Outcome outcome) {
                return outcome == Outcome::loss ? prime - 1 : static_cast<std::uint32_t>(outcome);
            });
        for (std::size_t column = 0; column < size; ++column) {
            if (row[column] % prime == 0) {
                continue;
            }
            if (echelon[column].empty()) {
                echelon[column] = scaled_to_one(row, column, prime);
                break;
            }
            const auto factor = static_cast<std::uint16_t>(prime - row[column] % prime);
            const std::uint16_t* const known = echelon[column].data();
            for (std::size_t i = column; i < size; ++i) {
                row[i] += std::uint32_t{factor} * known[i];
            }
        }
        progress(uniqueness_stage, index(hand) + 1);
    }
    return echelon;
}

/// The kernel's vector that is 1 at the column `free`, which has no row, and 0 after it.
std::vector<std::uint32_t> kernel_vector(const Echelon& echelon, std::size_t free,
                                         SmallPrime prime) {
    std::vector<std::uint32_t> vector(echelon.size());
    vector[free] = 1;
    for (std::size_t column = free; column-- > 0;) {
        const std::uint32_t sum =
            std::inner_product(echelon[column].begin(), echelon[column].end(), vector.begin(), 0U);
        vector[column] = (prime - sum % prime) % prime;
    }
    return vector;
}

/// Whether some multiple of `residues`, read as whole numbers near zero, is in the true kernel.
bool lifts_to_kernel(const Relation& game, const std::vector<std::uint32_t>& residues,
                     SmallPrime prime) {
    std::vector<int> whole(residues.size());
    const auto is_orthogonal = [&](HandId hand) {
        return std::inner_product(whole.begin(), whole.end(), game.row(hand).begin(), 0,
                                  std::plus<>(), [](int weight, Outcome outcome) {
                                      return weight * static_cast<int>(outcome);
                                  }) == 0;
    };
    for (std::uint32_t multiple = 1; multiple <= prime / 2; ++multiple) {
        std::transform(residues.begin(), residues.end(), whole.begin(), [&](std::uint32_t residue) {
            return static_cast<int>((residue * multiple + prime / 2) % prime) -
                   static_cast<int>(prime / 2);
        });
        std::size_t passed = 0;
        while (passed < game.size() && is_orthogonal(hand_id(passed))) {
            ++passed;
        }
        if (passed == game.size()) {
            return true;
        }
    }
    return false;
}

/// The kernel modulo a prime is never smaller than the true one, so a single line there proves
/// uniqueness. A larger one proves nothing until a second vector has been checked in whole numbers;
/// that vector holds a zero, so it is no multiple of the equilibrium.
std::optional<bool> is_unique_modulo(const Relation& game, SmallPrime prime,
                                     const Progress& progress) {
    const Echelon echelon = echelon_modulo(game, prime, progress);
    const auto has_no_row = [](const auto& row) { return row.empty(); };
    if (std::count_if(echelon.begin(), echelon.end(), has_no_row) == 1) {
        return true;
    }
    const auto free = static_cast<std::size_t>(
        std::find_if(echelon.begin(), echelon.end(), has_no_row) - echelon.begin());
    if (lifts_to_kernel(game, kernel_vector(echelon, free, prime), prime)) {
        return false;
    }
    return std::nullopt;
}

}  // namespace

std::optional<bool> is_unique(const Relation& relation, std::span<const HandId> played,
                              const Progress& progress) {
    // A skew-symmetric matrix has even rank.
    if (played.size() % 2 == 0) {
        return false;
    }
    const Relation game = relation_among(relation, played);
    // Modulo 2 such a matrix is all ones but for the diagonal, and its kernel is a single line.
    if (is_decisive(game)) {
        return true;
    }
    if (game.size() <= most_solved_hands) {
        return exact_nullity(game, progress) == 1;
    }
    const std::optional<bool> unique = is_unique_modulo(game, 1021, progress);
    return unique.has_value() ? unique : is_unique_modulo(game, 1019, progress);
}

}  // namespace janken
