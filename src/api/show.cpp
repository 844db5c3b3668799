#include "api/show.hpp"

#include <set>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"

namespace janken {
namespace {

/// A language that no hand has a label in is a typo, and must not pass for a translation.
void require_language(const Ruleset& ruleset, const std::string& language) {
    std::set<std::string> known;
    for (const Hand& hand : ruleset.hands.list) {
        for (const auto& label : hand.labels) {
            known.insert(backquoted(label.first));
        }
    }
    if (!language.empty() && language != "en" && !known.contains(backquoted(language))) {
        const std::vector<std::string> choices(known.begin(), known.end());
        throw Failure(Blame::call,
                      fmt::format("the ruleset has no labels in {}{}", backquoted(language),
                                  known.empty() ? ", nor in any other language"
                                                : "; it has them in " + list_of(choices)));
    }
}

}  // namespace

std::string show(const Ruleset& ruleset, const ShowRequest& request) {
    const std::string language = fold(request.language);
    require_language(ruleset, language);
    for (const ShowFormat& format : show_formats()) {
        if (format.name == request.format) {
            return format.write({ruleset, language, request.columns, request.palette});
        }
    }
    throw Failure(Blame::call, "there is no format " + backquoted(request.format));
}

}  // namespace janken
