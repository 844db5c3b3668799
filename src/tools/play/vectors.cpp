#include "tools/play/vectors.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "janken/text/ranges.hpp"

namespace janken {

float sum_of(const Vector& values) {
    return std::accumulate(values.begin(), values.end(), 0.0F);
}

float dot(const Vector& a, const Vector& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

Vector scaled(Vector values, float factor) {
    for (float& value : values) {
        value *= factor;
    }
    return values;
}

Vector blend(const Matrix& rows, const Vector& weights) {
    Vector sum(rows.front().size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (const float weight = weights[row]; weight != 0) {
            for (std::size_t i = 0; i < sum.size(); ++i) {
                sum[i] += weight * rows[row][i];
            }
        }
    }
    return sum;
}

Vector split_among_largest(Vector values) {
    const float largest = *ranges::max_element(values);
    // Sums that are equal may have been rounded apart.
    const float enough = largest - 1e-6F * (1 + std::abs(largest));
    float count = 0;
    for (float& value : values) {
        value = value >= enough ? 1 : 0;
        count += value;
    }
    return scaled(std::move(values), 1 / count);
}

float exponential(float x) {
    // The series is good for a small argument, and each squaring doubles the argument.
    const float small = x / 128;
    float power = 1 + small * (1 + small / 2 * (1 + small / 3 * (1 + small / 4 * (1 + small / 5))));
    for (int i = 0; i < 7; ++i) {
        power *= power;
    }
    return power;
}

Vector softmax(Vector values, float sharpness) {
    const float largest = *ranges::max_element(values);
    for (float& value : values) {
        value = std::max(-30.0F, (value - largest) * sharpness);
    }
    std::transform(values.begin(), values.end(), values.begin(), exponential);
    const float total = sum_of(values);
    return scaled(std::move(values), 1 / total);
}

}  // namespace janken
