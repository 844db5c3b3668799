#include "janken/check/subject.hpp"

#include <algorithm>

#include "janken/text/ranges.hpp"

namespace janken {

Diagnostic& warn(const Subject& subject, Code code, const std::vector<Note>& places,
                 std::string message, const std::string& help) {
    const Place& place = places.front().place;
    Diagnostic& warning = subject.reporter.add(
        code, place.source == subject.reporter.source ? place.span : subject.document.extends->span,
        {std::move(message), places.front().message, help});
    const auto shown = static_cast<std::ptrdiff_t>(std::min<std::size_t>(places.size(), 4));
    warning.notes.assign(places.begin() + 1, places.begin() + shown);
    return warning;
}

bool is_allowed(const Subject& subject, Code code, HandId hand) {
    bool is_named = false;
    for (std::size_t i = 0; i < subject.document.allowances.size(); ++i) {
        const std::span<const HandId> hands = subject.resolved.allowed_hands[i].hands;
        if (subject.document.allowances[i].code == code && ranges::contains(hands, hand)) {
            subject.used_allowances[i] = is_named = true;
        }
    }
    return is_named;
}

}  // namespace janken
