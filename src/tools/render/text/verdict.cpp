#include "tools/render/text/verdict.hpp"

#include <algorithm>

#include "janken/text/prose.hpp"
#include "tools/phrases/sentences.hpp"
#include "tools/phrases/verdicts.hpp"
#include "tools/render/diagnostics/diagnostic_text.hpp"

namespace janken {
namespace {

/// A rule, and the pairs of the throw that it decided.
struct Citation {
    const Reason* reason;
    std::vector<std::string> pairs;
};

std::string citation_label(const Citation& citation, Language language) {
    const std::size_t shown = std::min<std::size_t>(citation.pairs.size(), 6);
    std::string label = join(std::span(citation.pairs).first(shown), message::comma.in(language));
    if (shown < citation.pairs.size()) {
        label = say(language, message::more_pairs_note, label,
                    with_commas(citation.pairs.size() - shown));
    }
    return citation.reason->is_override ? say(language, message::override_note, label) : label;
}

}  // namespace

std::string render_why(const Ruleset& ruleset, const Verdict& verdict, const Locale& locale,
                       Palette palette) {
    std::vector<Citation> citations;
    for (const auto& [a, b] : verdict.meetings) {
        const Reason& reason = reason_for(ruleset, a, b);
        auto citation = std::find_if(citations.begin(), citations.end(), [&](const Citation& old) {
            return old.reason->place == reason.place;
        });
        if (citation == citations.end()) {
            citation = citations.insert(citation, {.reason = &reason});
        }
        citation->pairs.push_back(say_pair(ruleset, a, b, locale));
    }

    const Language language = locale.language;
    const std::size_t count = verdict.meeting_count;
    std::string text;
    for (const Citation& citation : citations) {
        text += render_place(citation.reason->place, citation_label(citation, language), palette);
    }
    if (count > most_listed_pairs) {
        text += say(language, message::first_pairs_note, with_commas(most_listed_pairs),
                    with_commas(count)) +
                "\n";
    }
    if (count != 1) {
        text +=
            say(language, count == 0 ? message::same_hand_note : message::many_hands_note) + "\n";
    }
    return text;
}

}  // namespace janken
