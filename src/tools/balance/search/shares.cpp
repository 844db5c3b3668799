// A square chart nearly always has one level mix for each seat, which the inverse of its bordered
// matrix holds. A change of one meeting then moves the mixes by the Sherman-Morrison formula, in
// time that grows only with the hands. Any other chart gets its mixes by least squares.
#include "tools/balance/search/shares.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace janken {
namespace {

/// A pivot below this counts as 0.
constexpr double singular = 1e-6;

/// The share below which a hand adds to the distance. It lies well above `least`, since a search
/// that aims only at the edge keeps losing one hand as it gains another.
double aim_of(double least, std::size_t hands) {
    return least + 0.3 * (1 / static_cast<double>(hands) - least);
}

double squared_shortfall(double share, double aim) {
    const double shortfall = std::max(0.0, aim - share);
    return shortfall * shortfall;
}

bool is_enough(double share, double least) {
    return share > std::max(least - 1e-5, 1e-6);
}

/// Solves Gx = 1 for a positive definite G, of which only the lower half is read. Returns how many
/// pivots were next to 0.
std::size_t solve_for_ones(std::vector<double>& gram, std::vector<double>& x) {
    const std::size_t size = x.size();
    std::size_t flat = 0;
    for (std::size_t i = 0; i < size; ++i) {
        double* const row = &gram[i * size];
        for (std::size_t j = 0; j <= i; ++j) {
            const double rest = row[j] - std::inner_product(row, row + j, &gram[j * size], 0.0);
            row[j] = j < i ? rest / gram[j * size + j] : std::sqrt(std::max(rest, 1e-12));
        }
        flat += row[i] * row[i] < singular ? 1U : 0U;
        x[i] = (1 - std::inner_product(row, row + i, x.begin(), 0.0)) / row[i];
    }
    for (std::size_t i = size; i-- > 0;) {
        x[i] /= gram[i * size + i];
        for (std::size_t j = 0; j < i; ++j) {
            x[j] -= gram[i * size + j] * x[i];
        }
    }
    return flat;
}

}  // namespace

Neighbours::Neighbours(const Entries& chart, double least, std::uint64_t& spent)
    : rows_(chart.rows),
      columns_(chart.columns),
      has_sides_(chart.has_sides()),
      least_(least),
      spent_(spent) {
    double largest = 0;
    leads_.reserve(chart.cells.size());
    for (std::size_t row = 0; row < rows_; ++row) {
        for (std::size_t column = 0; column < columns_; ++column) {
            leads_.push_back(static_cast<double>(chart.lead(row, column).millionths));
            largest = std::max(largest, std::abs(leads_.back()));
        }
    }
    scale_ = largest > 0 ? 1 / largest : 1.0 / Points::scale;
    for (double& lead : leads_) {
        lead *= scale_;
    }
    spent_ += 500 + 5 * leads_.size();
    if (rows_ == columns_ && (has_sides_ || rows_ % 2 == 1)) {
        invert();
    }
}

/// Gauss-Jordan elimination of [A 1; -1 0], beside the identity.
void Neighbours::invert() {
    const std::size_t size = rows_ + 1;
    spent_ += std::uint64_t{size} * size * (size + 10);
    std::vector<std::vector<double>> table(size, std::vector<double>(2 * size));
    for (std::size_t row = 0; row < rows_; ++row) {
        std::copy_n(&leads_[row * columns_], columns_, table[row].begin());
        table[row][rows_] = 1;
        table[rows_][row] = -1;
    }
    for (std::size_t row = 0; row < size; ++row) {
        table[row][size + row] = 1;
    }
    for (std::size_t column = 0; column < size; ++column) {
        const auto top = table.begin() + static_cast<std::ptrdiff_t>(column);
        std::iter_swap(top, std::max_element(top, table.end(), [&](const auto& a, const auto& b) {
                           return std::abs(a[column]) < std::abs(b[column]);
                       }));
        const double pivot = (*top)[column];
        if (std::abs(pivot) < singular) {
            return;
        }
        for (double& entry : *top) {
            entry /= pivot;
        }
        for (std::vector<double>& row : table) {
            const double factor = &row == &*top ? 0 : row[column];
            for (std::size_t i = column; i < 2 * size && factor != 0; ++i) {
                row[i] -= factor * (*top)[i];
            }
        }
    }
    inverse_.resize(size * size);
    transposed_.resize(size * size);
    for (std::size_t a = 0; a < size; ++a) {
        for (std::size_t b = 0; b < size; ++b) {
            inverse_[a * size + b] = transposed_[b * size + a] = table[a][size + b];
        }
    }
}

void Neighbours::set_lead(std::size_t a, std::size_t b, double lead) {
    leads_[a * columns_ + b] = lead;
    if (!has_sides_) {
        leads_[b * columns_ + a] = -lead;
    }
}

/// Finds the mix that is nearest to level, and of several the one nearest to equal shares.
void Neighbours::add_level_mix(Seat seat, Nearness& nearness) const {
    constexpr double ridge = 1e-10;
    const bool is_first = seat == Seat::first;
    const std::size_t own = is_first ? rows_ : columns_;
    const std::size_t opposed = is_first ? columns_ : rows_;
    spent_ += 200 + std::uint64_t{own} * (own + 12) * (3 * opposed + own) / 8;
    std::vector<double> centred(own * opposed);
    std::vector<double> gram(own * own);
    for (std::size_t a = 0; a < own; ++a) {
        double* const line = &centred[a * opposed];
        for (std::size_t b = 0; b < opposed; ++b) {
            line[b] = leads_[is_first ? a * columns_ + b : b * columns_ + a];
        }
        const double mean =
            std::accumulate(line, line + opposed, 0.0) / static_cast<double>(opposed);
        std::for_each(line, line + opposed, [&](double& lead) { lead -= mean; });
        for (std::size_t b = 0; b <= a; ++b) {
            gram[a * own + b] = std::inner_product(line, line + opposed, &centred[b * opposed],
                                                   a == b ? ridge : 0.0);
        }
    }
    std::vector<double> mix(own);
    const bool has_many = solve_for_ones(gram, mix) > 1;
    const double total = std::accumulate(mix.begin(), mix.end(), 0.0);
    std::vector<double> gains(opposed);
    double smallest = 1;
    for (std::size_t a = 0; a < own; ++a) {
        const double share = mix[a] / total;
        smallest = std::min(smallest, share);
        nearness.distance += squared_shortfall(share, aim_of(least_, own));
        for (std::size_t b = 0; b < opposed; ++b) {
            gains[b] += share * centred[a * opposed + b];
        }
    }
    const double tilt =
        std::sqrt(std::inner_product(gains.begin(), gains.end(), gains.begin(), 0.0));
    const bool is_level = tilt < 2 * std::sqrt(ridge);
    nearness.distance += 16 * tilt * tilt;
    nearness.smallest_share = std::min(nearness.smallest_share, smallest);
    nearness.seems_met = nearness.seems_met && is_level && is_enough(smallest, least_);
    nearness.may_be_met =
        nearness.may_be_met && is_level && (has_many || is_enough(smallest, least_));
}

Nearness Neighbours::with(std::size_t row, std::size_t column, Points change) {
    const double delta = static_cast<double>(change.millionths) * scale_;
    const std::size_t size = rows_ + 1;
    const double divisor = inverse_.empty() ? 0 : 1 + delta * inverse_[column * size + row];
    Nearness nearness;
    if (std::abs(divisor) < singular) {
        const double old = leads_[row * columns_ + column];
        set_lead(row, column, old + delta);
        add_level_mix(Seat::first, nearness);
        if (has_sides_) {
            add_level_mix(Seat::second, nearness);
        }
        set_lead(row, column, old);
        return nearness;
    }
    spent_ += 25 + 3 * size;
    const double aim = aim_of(least_, rows_);
    const auto add = [&](double share) {
        nearness.distance += squared_shortfall(share, aim);
        nearness.smallest_share = std::min(nearness.smallest_share, share);
    };
    // The first seat's mix is the last row of the inverse, and the second's is minus its last
    // column.
    const double* const first = &inverse_[rows_ * size];
    const double* const second = &transposed_[rows_ * size];
    const double* const by_column = &inverse_[column * size];
    const double* const by_row = &transposed_[row * size];
    const double first_pull = delta * first[row] / divisor;
    const double second_pull = delta * second[column] / divisor;
    for (std::size_t hand = 0; hand < rows_; ++hand) {
        const double share = first[hand] - first_pull * by_column[hand];
        if (has_sides_) {
            add(share);
            add(second_pull * by_row[hand] - second[hand]);
        } else {
            add(share + second_pull * by_row[hand]);
        }
    }
    nearness.seems_met = nearness.may_be_met = is_enough(nearness.smallest_share, least_);
    return nearness;
}

}  // namespace janken
