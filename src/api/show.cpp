#include "api/show.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken {
namespace {

/// A language that the ruleset has no word in is a typo, and must not pass for a translation.
void require_language(const Ruleset& ruleset, const std::string& language) {
    const std::set<std::string> known = languages_of(ruleset);
    if (!language.empty() && language != "en" && !known.contains(language)) {
        std::vector<std::string> choices(known.size());
        std::transform(known.begin(), known.end(), choices.begin(), backquoted);
        throw Failure(Blame::call,
                      fmt::format("the ruleset has no labels in {}{}", backquoted(language),
                                  known.empty() ? ", nor in any other language"
                                                : "; it has them in " + list_of(choices)));
    }
}

}  // namespace

bool is_showable(const Loaded& loaded) {
    return fails_only_by(loaded, {Code::gap, Code::expectation_failed});
}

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
