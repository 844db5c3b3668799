#include "render/text/verdict.hpp"

#include <algorithm>

#include "janken/resolve/compounds.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "render/diagnostics/diagnostic_text.hpp"
#include "render/view/table.hpp"
#include "tools/phrases/pages.hpp"
#include "tools/phrases/sentences.hpp"
#include "tools/phrases/verdicts.hpp"

namespace janken {
namespace {

/// A rule, and the pairs of the throw that it decided.
struct Citation {
    Place place;
    bool is_override;
    std::vector<std::string> pairs;
};

std::string citation_label(const Citation& citation, Language language) {
    const std::size_t shown = std::min<std::size_t>(citation.pairs.size(), 6);
    std::string label = join(std::span(citation.pairs).first(shown), message::comma.in(language));
    if (shown < citation.pairs.size()) {
        label = say(language, message::more_pairs_note, label,
                    with_commas(citation.pairs.size() - shown));
    }
    return citation.is_override ? say(language, message::override_note, label) : label;
}

/// The entries that a compound's cell is the product of, each at its line.
std::string factors_text(const Ruleset& ruleset, HandPair cell, const Locale& locale,
                         Palette palette) {
    const Ruleset& whole = whole_of(ruleset);
    std::string text;
    for (const auto& [row, column] : factors_of(ruleset, cell.first, cell.second)) {
        const std::string pair = say(locale.language, message::pair, hand_label(whole, row, locale),
                                     hand_label(whole, column, locale));
        const std::string entry =
            emit::number_text(whole, whole.matchups.cell(row, column).points[0]);
        text += render_place(place_of_cell(whole, row, column),
                             say(locale.language, message::because, pair, entry), palette);
    }
    return text;
}

}  // namespace

std::string render_why(const Ruleset& ruleset, const Verdict& verdict, const Locale& locale,
                       Palette palette) {
    std::vector<Citation> citations;
    for (const auto& [a, b] : verdict.meetings) {
        const Place place = place_of_cell(ruleset, a, b);
        auto citation =
            ranges::find_if(citations, [&](const Citation& old) { return old.place == place; });
        if (citation == citations.end()) {
            citation =
                citations.insert(citation, {place, reason_for(ruleset, a, b).is_override, {}});
        }
        citation->pairs.push_back(say_pair(ruleset, a, b, locale));
    }

    const Language language = locale.language;
    const std::size_t count = verdict.meeting_count;
    std::string text;
    for (const Citation& citation : citations) {
        text += render_place(citation.place, citation_label(citation, language), palette);
    }
    for (const HandPair& cell : verdict.meetings) {
        text += factors_text(ruleset, cell, locale, palette);
    }
    if (count > most_listed_pairs) {
        text += say(language, message::first_pairs_note, with_commas(most_listed_pairs),
                    with_commas(count)) +
                "\n";
    }
    if (count == 0) {
        text += say(language,
                    ruleset.seats().has_sides() ? message::mirror_note : message::same_hand_note) +
                "\n";
    } else if (count > 1) {
        text += say(language, message::many_hands_note) + "\n";
    }
    return text;
}

}  // namespace janken
