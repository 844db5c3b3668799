#include "tools/play/payoffs.hpp"

namespace janken {

void Payoffs::add_gains(std::span<float> gains, HandId opposed, float weight) const {
    if (is_plain()) {
        // The column is the negated row, which lies in one piece and is many times faster to read.
        const std::span<const Outcome> row = matchups_->row(opposed);
        for (std::size_t i = 0; i < row.size(); ++i) {
            gains[i] -= weight * static_cast<float>(static_cast<int>(row[i]));
        }
        return;
    }
    for (std::size_t i = 0; i < gains.size(); ++i) {
        gains[i] += weight * static_cast<float>((*this)(own_hands()[i], opposed));
    }
}

Outcome Payoffs::step(HandId next, HandId last) const {
    if (next == last) {
        return Outcome::draw;
    }
    if (matchups_->may_play(other(seat_), last)) {
        return cell(next, last).result;
    }
    return next < last ? Outcome::win : Outcome::loss;
}

}  // namespace janken
