#include "api/show.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/format.h>

#include "api/operands.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "render/json/json.hpp"
#include "render/svg/svg.hpp"
#include "render/text/formats.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken {
namespace {

struct ShowFormat {
    std::string_view name;
    std::string (*write)(const View& view);
};

constexpr auto all_show_formats = std::to_array<ShowFormat>({
    {"text", draw_matrix},
    {"csv", write_csv},
    {"markdown", write_markdown},
    {"dot", write_dot},
    {"svg", [](const View& view) { return draw_svg(view.ruleset, view.language); }},
    {"nfg", write_nfg},
    {"json", write_game_json},
    {"yaml", [](const View& view) { return view.ruleset.source->text; }},
});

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

std::string show_hand(const View& view, const std::string& spelling, const std::string& format) {
    if (format != "text" && format != "json") {
        throw Failure(Blame::call, compose("{} shows a whole game; one hand is text or JSON",
                                           {Option{"format", format}}));
    }
    const std::optional<Ruleset> joined = with_hands_of(view.ruleset, {.hands = {{spelling}}});
    const Ruleset& game = joined ? *joined : view.ruleset;
    const HandId hand = hand_spelt(game, spelling);
    return format == "json" ? hand_results_json(game, hand).line()
                            : write_hand({game, view.language, view.columns, view.palette}, hand);
}

}  // namespace

std::vector<std::string_view> show_formats() {
    std::vector<std::string_view> names;
    names.reserve(all_show_formats.size());
    for (const ShowFormat& format : all_show_formats) {
        names.push_back(format.name);
    }
    return names;
}

bool is_showable(const Loaded& loaded) {
    return fails_only_by(loaded, {Code::gap, Code::expectation_failed, Code::mixed_scales});
}

std::string show(const Ruleset& ruleset, const ShowRequest& request) {
    const std::string language = fold(request.language);
    require_language(ruleset, language);
    const View view{ruleset, language, request.columns, request.palette};
    if (request.hand) {
        return show_hand(view, *request.hand, request.format);
    }
    for (const ShowFormat& format : all_show_formats) {
        if (format.name == request.format) {
            return format.write(view);
        }
    }
    throw Failure(Blame::call, "there is no format " + backquoted(request.format));
}

}  // namespace janken
