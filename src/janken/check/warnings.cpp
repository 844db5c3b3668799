#include "janken/check/warnings.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/check/subject.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

bool has_code(const Diagnostics& diagnostics, Code code) {
    return ranges::any_of(diagnostics,
                          [&](const Diagnostic& diagnostic) { return diagnostic.code == code; });
}

void warn_unused_allowances(const Subject& subject) {
    for (std::size_t i = 0; i < subject.document.allowances.size(); ++i) {
        const auto& [code, span, hand] = subject.document.allowances[i];
        const bool is_used = hand ? static_cast<bool>(subject.used_allowances[i])
                                  : has_code(subject.reporter.found, code);
        if (code != Code::unused_allow && !is_used) {
            subject.reporter.add(
                Code::unused_allow, span,
                {fmt::format("`{}` is allowed, but {} has no such warning", entry_of(code).name,
                             hand ? backquoted(hand->text) : "the file"),
                 "", "delete it, so that it cannot hide a later mistake"});
        }
    }
}

bool is_silenced(Code code, Warnings which, const Document& document) {
    if (which == Warnings::none || (which == Warnings::urgent && !entry_of(code).is_urgent)) {
        return true;
    }
    return ranges::any_of(
               document.allowances,
               [&](const Allowance& allowed) { return allowed.code == code && !allowed.hand; }) ||
           (expects(document, Property::acyclic) &&
            (code == Code::unbeatable_hand || code == Code::useless_hand ||
             code == Code::dominated_hand));
}

}  // namespace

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

void add_warnings(Warnings which, const Document& document, const Resolved& resolved,
                  const Reporter& reporter) {
    // Earlier stages have added warnings of their own, and `allow` applies to those too.
    Diagnostics& found = reporter.found;
    const auto earlier = std::stable_partition(found.begin(), found.end(), [&](const auto& one) {
        return is_error(one) || one.place.source != reporter.source;
    });
    Diagnostics warnings(std::make_move_iterator(earlier), std::make_move_iterator(found.end()));
    found.erase(earlier, found.end());

    const Reporter warner{reporter.source, warnings};
    std::vector<bool> used_allowances(document.allowances.size());
    const Subject subject{document, resolved, resolved.ruleset, warner, used_allowances};
    if (which != Warnings::none) {
        warn_classic_reversed(subject);
        warn_numbers_as_verbs(subject);
        warn_uneven_rates(subject);
    }
    if (which == Warnings::all) {
        warn_idle_overrides(subject);
        warn_unused_tiers(subject);
    }
    // The remaining checks judge the game as a whole, which a file with errors has yet to settle.
    if (which == Warnings::all && !has_errors(found)) {
        warn_idle_others(subject);
        warn_weak_hands(subject);
        note_missing_labels(subject);
        warn_unused_allowances(subject);
    }
    for (Diagnostic& warning : warnings) {
        if (is_silenced(warning.code, which, document)) {
            continue;
        }
        if (warning.code != Code::unused_allow) {
            warning.help += fmt::format("; or, if it is meant, add `{}` to `allow`",
                                        entry_of(warning.code).name);
        }
        found.push_back(std::move(warning));
    }
}

}  // namespace janken
