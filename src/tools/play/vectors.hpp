// The arithmetic of the opponents that learn. A seed must give the same game everywhere, so it uses
// only the four operations that IEEE 754 rounds exactly, in a fixed order, and not the C library.
#pragma once

#include <cstddef>
#include <vector>

namespace janken {

using Vector = std::vector<float>;

/// A list of rows, of which there is at least one.
using Matrix = std::vector<Vector>;

float sum_of(const Vector& values);
float dot(const Vector& a, const Vector& b);
Vector scaled(Vector values, float factor);

/// The sum of the rows, each times its weight.
Vector blend(const Matrix& rows, const Vector& weights);

/// Equal shares for the largest values, and none for the rest.
Vector split_among_largest(Vector values);

/// e^x to about four digits, for x from -30 to 30.
float exponential(float x);

/// Shares in proportion to e^(sharpness × value).
Vector softmax(Vector values, float sharpness);

}  // namespace janken
