#include "api/diff.hpp"

namespace janken {

Comparison diff(const Ruleset& old_game, const Ruleset& new_game, const DiffRequest& request) {
    Comparison compared{old_game, new_game, difference_of(old_game, new_game), request.strict};
    const Difference& found = compared.difference;
    const bool keeps_the_old = found.removed.empty() && found.changed.empty() &&
                               found.sides.empty() && !found.has_other_even &&
                               !(request.strict && found.has_other_spellings());
    compared.same = keeps_the_old && found.added.empty();
    compared.passes = request.allow_added ? keeps_the_old : compared.same;
    return compared;
}

}  // namespace janken
