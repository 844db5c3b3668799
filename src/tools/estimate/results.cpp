#include "tools/estimate/results.hpp"

#include <cmath>

#include <fmt/format.h>

#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken::estimate {

std::string count_text(double count) {
    const double whole = std::floor(count);
    return with_commas(static_cast<std::uint64_t>(whole)) +
           fmt::format("{}", count - whole).substr(1);
}

std::string record_text(const Record& record) {
    return fmt::format("{}-{}{}", count_text(record.wins), count_text(record.losses),
                       record.draws > 0 ? '-' + count_text(record.draws) : "");
}

Record Results::record_of(std::size_t hand) const {
    Record sum;
    for (std::size_t other = 0; other < size(); ++other) {
        sum += records(hand, other);
    }
    return sum;
}

double Results::games() const {
    double twice = 0;
    for (const Record& record : records.cells) {
        twice += record.games();
    }
    return twice / 2;
}

std::size_t Results::pairs_never_met() const {
    const auto empty_cells = static_cast<std::size_t>(ranges::count(records.cells, Record{}));
    return (empty_cells - size()) / 2;
}

std::size_t Results::groups() const {
    std::size_t count = 0;
    std::vector<bool> is_reached(size());
    for (std::size_t start = 0; start < size(); ++start) {
        count += is_reached[start] ? 0U : 1U;
        std::vector<std::size_t> waiting(is_reached[start] ? 0 : 1, start);
        while (!waiting.empty()) {
            const std::size_t hand = waiting.back();
            waiting.pop_back();
            for (std::size_t other = 0; other < size(); ++other) {
                if (!is_reached[other] && records(hand, other).games() > 0) {
                    is_reached[other] = true;
                    waiting.push_back(other);
                }
            }
        }
    }
    return count;
}

}  // namespace janken::estimate
