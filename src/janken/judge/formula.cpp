#include "janken/judge/formula.hpp"

#include <algorithm>

namespace janken {
namespace {

/// Gives the tier's hands their codes within it. Its last hand then has the largest.
FormulaTier encode_tier(const Structure& structure, std::vector<std::uint64_t>& codes) {
    FormulaTier tier{.shape = structure.shape, .steps = structure.steps};
    for (const Structure& part : structure.parts) {
        tier.parts.push_back(encode_tier(part, codes));
        tier.divisor = std::max(tier.divisor, codes[index(part.hands.back())] + 1);
    }
    for (std::size_t place = 0; place < structure.parts.size(); ++place) {
        for (const HandId hand : structure.parts[place].hands) {
            codes[index(hand)] += place * tier.divisor;
        }
    }
    return tier;
}

bool is_step(const std::vector<std::uint32_t>& steps, std::uint64_t places) {
    return is_reach(steps) ? places <= steps.size()
                           : std::binary_search(steps.begin(), steps.end(), places);
}

/// The result of part `p` of a tier against a different part `q`.
Outcome judge_parts(const FormulaTier& tier, std::uint64_t p, std::uint64_t q) {
    if (tier.shape == Shape::ladder) {
        return p < q ? Outcome::win : Outcome::loss;
    }
    if (tier.shape == Shape::level) {
        return Outcome::draw;
    }
    const std::uint64_t size = tier.parts.size();
    const std::uint64_t ahead = q - p + (q < p ? size : 0);
    return static_cast<Outcome>(static_cast<int>(is_step(tier.steps, ahead)) -
                                static_cast<int>(is_step(tier.steps, size - ahead)));
}

}  // namespace

std::optional<Formula> make_formula(const Structure& structure) {
    if (find_irregular(structure) != nullptr || depth_of(structure) > deepest_formula) {
        return std::nullopt;
    }
    Formula formula{.codes = std::vector<std::uint64_t>(structure.hands.size())};
    formula.top = encode_tier(structure, formula.codes);
    return formula;
}

Outcome judge(const Formula& formula, HandId a, HandId b) {
    std::uint64_t first = formula.codes[index(a)];
    std::uint64_t second = formula.codes[index(b)];
    for (const FormulaTier* tier = &formula.top; tier->shape != Shape::hand;) {
        // A division is slow, and most tiers need none.
        const std::uint64_t p = tier->divisor > 1 ? first / tier->divisor : first;
        const std::uint64_t q = tier->divisor > 1 ? second / tier->divisor : second;
        if (p != q) {
            return judge_parts(*tier, p, q);
        }
        first -= p * tier->divisor;
        second -= p * tier->divisor;
        tier = &tier->parts[p];
    }
    return Outcome::draw;
}

}  // namespace janken
