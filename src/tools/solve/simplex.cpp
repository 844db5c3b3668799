#include "tools/solve/simplex.hpp"

#include <numeric>
#include <optional>
#include <stdexcept>
#include <utility>

namespace janken {
namespace {

/// The unknowns are numbered from 0, and the constraints' slacks after them. A row says that
/// scale * basic + row · free = the row's last cell. The last row is the objective.
struct Tableau {
    std::vector<std::vector<Integer>> rows;
    std::vector<std::size_t> basic;  ///< The variable of each row.
    std::vector<std::size_t> free;   ///< The variable of each column.
    Integer scale = 1;
};

Tableau first_tableau(const std::vector<int>& objective,
                      const std::vector<Constraint>& constraints) {
    Tableau tableau;
    for (const Constraint& constraint : constraints) {
        tableau.rows.emplace_back(constraint.factors.begin(), constraint.factors.end())
            .emplace_back(constraint.bound);
    }
    std::vector<Integer>& costs = tableau.rows.emplace_back();
    for (const int gain : objective) {
        costs.emplace_back(-gain);
    }
    costs.emplace_back(0);
    tableau.free.resize(objective.size());
    tableau.basic.resize(constraints.size());
    std::iota(tableau.free.begin(), tableau.free.end(), 0);
    std::iota(tableau.basic.begin(), tableau.basic.end(), objective.size());
    return tableau;
}

/// The steepest-edge rule: the column that gains most for the length of its edge, or nothing at the
/// maximum. Lengths are whole numbers, so that every platform takes the same path.
std::optional<std::size_t> steepest_column(const Tableau& tableau) {
    const std::vector<Integer>& costs = tableau.rows.back();
    std::optional<std::size_t> best;
    Integer best_length;
    for (std::size_t column = 0; column < tableau.free.size(); ++column) {
        if (costs[column].sign() >= 0) {
            continue;
        }
        Integer length = tableau.scale;
        for (const std::vector<Integer>& row : tableau.rows) {
            if (row[column].sign() < 0) {
                length -= row[column];
            } else {
                length += row[column];
            }
        }
        if (!best || costs[column] * best_length < costs[*best] * length) {
            best = column;
            best_length = length;
        }
    }
    return best;
}

/// The row that first stops `column` from growing. Ties go as if each bound were raised by an ever
/// smaller amount (the lexicographic rule), so that no corner is ever visited twice.
std::size_t tightest_row(const Tableau& tableau, std::size_t column) {
    const std::size_t bounds = tableau.free.size();
    std::vector<std::optional<std::size_t>> column_of(bounds + tableau.basic.size());
    for (std::size_t i = 0; i < bounds; ++i) {
        column_of[tableau.free[i]] = i;
    }
    const auto compare = [&](std::size_t a, std::size_t b, std::size_t at) {
        return mpz_cmp((tableau.rows[a][at] * tableau.rows[b][column]).get(),
                       (tableau.rows[b][at] * tableau.rows[a][column]).get());
    };
    const auto is_tighter = [&](std::size_t a, std::size_t b) {
        int order = compare(a, b, bounds);
        for (std::size_t slack = bounds; order == 0 && slack < column_of.size(); ++slack) {
            order = column_of[slack] ? compare(a, b, *column_of[slack])
                                     : static_cast<int>(tableau.basic[a] == slack) -
                                           static_cast<int>(tableau.basic[b] == slack);
        }
        return order < 0;
    };
    std::optional<std::size_t> best;
    for (std::size_t row = 0; row < tableau.basic.size(); ++row) {
        if (tableau.rows[row][column].sign() > 0 && (!best || is_tighter(row, *best))) {
            best = row;
        }
    }
    if (!best) {
        throw std::logic_error("a linear program has no maximum");
    }
    return *best;
}

/// One step of fraction-free elimination (Bareiss): `row` loses a multiple of `pivot_row` in every
/// column but `column`. Dividing by the previous pivot is exact, and keeps the numbers short.
void eliminate(std::vector<Integer>& row, const std::vector<Integer>& pivot_row, std::size_t column,
               const Integer& previous_pivot) {
    Integer product;
    for (std::size_t i = 0; i < row.size(); ++i) {
        if (i != column) {
            mpz_mul(product.get(), row[i].get(), pivot_row[column].get());
            mpz_submul(product.get(), row[column].get(), pivot_row[i].get());
            mpz_divexact(row[i].get(), product.get(), previous_pivot.get());
        }
    }
}

void pivot(Tableau& tableau, std::size_t pivot_row, std::size_t column) {
    for (std::size_t i = 0; i < tableau.rows.size(); ++i) {
        if (i != pivot_row) {
            eliminate(tableau.rows[i], tableau.rows[pivot_row], column, tableau.scale);
            tableau.rows[i][column].negate();
        }
    }
    std::swap(tableau.scale, tableau.rows[pivot_row][column]);
    std::swap(tableau.basic[pivot_row], tableau.free[column]);
}

}  // namespace

std::vector<Integer> maximise(const std::vector<int>& objective,
                              const std::vector<Constraint>& constraints,
                              const std::function<void(std::size_t)>& on_pivot) {
    Tableau tableau = first_tableau(objective, constraints);
    std::size_t steps = 0;
    while (const auto column = steepest_column(tableau)) {
        pivot(tableau, tightest_row(tableau, *column), *column);
        on_pivot(++steps);
    }
    std::vector<Integer> solution(objective.size());
    for (std::size_t row = 0; row < tableau.basic.size(); ++row) {
        if (tableau.basic[row] < solution.size()) {
            solution[tableau.basic[row]] = tableau.rows[row].back();
        }
    }
    return solution;
}

}  // namespace janken
