#include "tools/play/voting.hpp"

#include <algorithm>
#include <utility>

namespace janken {

void RecentScores::add(const Vector& earned) {
    values.resize(earned.size());
    for (std::size_t i = 0; i < values.size(); ++i) {
        values[i] = values[i] * decay + earned[i];
    }
}

Vector Selector::vote(const Matrix& proposals) {
    scores.values.resize(proposals.size());
    return blend(proposals, softmax(scores.values, sharpness));
}

const Vector& Mixer::predict(Matrix clues) {
    clues_ = std::move(clues);
    gradients_.resize(clues_.size());
    Vector weights = gradients_;
    for (float& weight : weights) {
        const float grown = exponential(weight);
        weight = (grown - 1 / grown) / 400;  // The hyperbolic sine, over 200.
    }
    predicted_ = softmax(blend(clues_, weights), 1);
    return predicted_;
}

void Mixer::learn(std::size_t played) {
    constexpr float rate = 0.4F;
    constexpr float cap = 8;
    for (std::size_t i = 0; i < clues_.size(); ++i) {
        const float gradient = clues_[i][played] - dot(clues_[i], predicted_);
        gradients_[i] = std::clamp(gradients_[i] + rate * gradient, -cap, cap);
    }
}

}  // namespace janken
