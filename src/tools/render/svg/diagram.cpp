// A tier is a frame with its parts inside: round a ring, or in a column if they form a ladder or
// all draw. One arrow then stands for every pair between two parts.
#include <algorithm>

#include <fmt/format.h>

#include "tools/render/output/view.hpp"
#include "tools/render/svg/hand_figure.hpp"
#include "tools/render/svg/picture.hpp"
#include "tools/render/svg/ring.hpp"

namespace janken::emit {
namespace {

constexpr std::size_t most_hands_drawn = 32;
constexpr std::size_t most_arrows_of_a_cycle = 105;  ///< The eye follows a regular pattern further.
constexpr std::size_t most_irregular_arrows = 21;
constexpr double largest_diagram = 2000;

struct Drawing {
    const Subject& subject;
    std::vector<HandFigure> hands;
    std::set<HandPair> verbs_shown;
    bool has_arrows = false;
    bool has_frames = false;
    bool has_draws = false;
};

std::optional<Figure> draw_tier(Drawing& drawing, const Structure& tier, std::size_t depth);

/// What the file calls exactly these hands, if anything.
std::string tier_name(const Ruleset& ruleset, const Structure& tier) {
    for (const Tier& named : ruleset.tiers) {
        if (std::is_permutation(named.hands.begin(), named.hands.end(), tier.hands.begin(),
                                tier.hands.end())) {
            return one_line(named.name);
        }
    }
    return "";
}

bool has_named_part(const Ruleset& ruleset, const Structure& tier) {
    return std::any_of(tier.parts.begin(), tier.parts.end(), [&](const Structure& part) {
        return part.shape != Shape::hand &&
               (!tier_name(ruleset, part).empty() || has_named_part(ruleset, part));
    });
}

/// A small game reads best with an arrow for every pair, unless its author thinks of it in tiers.
bool is_better_flat(const Subject& subject) {
    const Structure& top = subject.structure;
    const bool verbs = top.hands.size() <= 7 && !wins_with_verbs(subject.ruleset).empty();
    const bool tiny = top.hands.size() <= 4 && top.parts.size() < top.hands.size();
    return (verbs || tiny) && !has_named_part(subject.ruleset, top);
}

Structure flattened(const Structure& tier) {
    Structure flat{.shape = Shape::irregular, .hands = tier.hands};
    for (const HandId hand : tier.hands) {
        flat.parts.push_back({.hands = {hand}});
    }
    return flat;
}

std::string_view fill_of(const Drawing& drawing, const Structure& part) {
    return part.shape == Shape::hand ? drawing.hands[index(part.hands.front())].fill
                                     : colour::slate;
}

/// The verb of every win between two parts, if they have the same one.
std::string shared_verb(const Ruleset& ruleset, const Structure& winners, const Structure& losers) {
    const std::string_view verb = verb_of(ruleset, winners.hands.front(), losers.hands.front());
    for (const HandId winner : winners.hands) {
        for (const HandId loser : losers.hands) {
            if (verb_of(ruleset, winner, loser) != verb) {
                return "";
            }
        }
    }
    return one_line(verb);
}

std::vector<RingArrow> arrows_of(const Drawing& drawing, const Structure& tier) {
    const Ruleset& ruleset = drawing.subject.ruleset;
    std::vector<RingArrow> arrows;
    for (std::size_t from = 0; from < tier.parts.size(); ++from) {
        for (std::size_t to = 0; to < tier.parts.size(); ++to) {
            const Structure& winners = tier.parts[from];
            const Structure& losers = tier.parts[to];
            if (relation_of(ruleset).beats(winners.hands.front(), losers.hands.front())) {
                arrows.push_back(
                    {from, to, fill_of(drawing, winners), shared_verb(ruleset, winners, losers)});
            }
        }
    }
    return arrows;
}

std::optional<Figure> ring_of(Drawing& drawing, const Structure& tier,
                              std::span<const Figure> parts) {
    std::vector<RingArrow> arrows = arrows_of(drawing, tier);
    if (arrows.size() >
        (tier.shape == Shape::cycle ? most_arrows_of_a_cycle : most_irregular_arrows)) {
        return std::nullopt;
    }
    drawing.has_arrows = drawing.has_arrows || !arrows.empty();
    drawing.has_draws = drawing.has_draws || arrows.size() < pair_count(parts.size());
    std::optional<Figure> ring = draw_ring(parts, arrows);
    for (RingArrow& arrow : arrows) {
        if (!ring || arrow.verb.empty()) {
            arrow.verb.clear();  // With no room for them all, the verbs go below the picture.
            continue;
        }
        for (const HandId winner : tier.parts[arrow.from].hands) {
            for (const HandId loser : tier.parts[arrow.to].hands) {
                drawing.verbs_shown.emplace(winner, loser);
            }
        }
    }
    return ring ? ring : draw_ring(parts, arrows);
}

Figure column_of(Drawing& drawing, const Structure& tier, std::span<const Figure> parts) {
    const bool ladder = tier.shape == Shape::ladder;
    const double gap = ladder ? 40 : 12;
    drawing.has_arrows = drawing.has_arrows || ladder;
    std::string markup;
    Outline whole{.height = -gap};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (ladder && i > 0) {
            markup += arrow_mark({{0, whole.height + 4}, {0, whole.height + gap - 4}}, 4,
                                 fill_of(drawing, tier.parts[i - 1]));
        }
        markup += moved(parts[i].markup, {0, whole.height + gap + parts[i].outline.height / 2});
        whole = {std::max(whole.width, parts[i].outline.width),
                 whole.height + gap + parts[i].outline.height};
    }
    return {whole, moved(markup, {0, -whole.height / 2})};
}

/// `inside` under its name and a remark, either of which may be empty.
Figure framed(const Figure& inside, std::string_view name, std::string_view remark,
              std::size_t depth) {
    constexpr double padding = 26;
    constexpr Font title_font{.size = 22, .bold = true};
    constexpr Font remark_font{.size = 16, .fill = colour::slate};
    const std::string title = fitted(name, std::max(inside.outline.width, 280.0), title_font);
    const double title_height = name.empty() ? 0 : 34;
    const double above = title_height + (remark.empty() ? 0 : 28);
    const Outline outline{std::max({inside.outline.width, text_width(title, title_font),
                                    text_width(remark, remark_font)}) +
                              2 * padding,
                          inside.outline.height + above + 2 * padding, 34};
    const double top = -outline.height / 2 + padding + 3;
    std::string markup =
        box_mark(outline, depth % 2 == 0 ? colour::paper : colour::tint, colour::line);
    markup += name.empty() ? "" : text_mark(title, {0, top + 3}, title_font);
    markup += remark.empty() ? "" : text_mark(remark, {0, top + title_height}, remark_font);
    return {outline, markup + moved(inside.markup, {0, above / 2})};
}

std::optional<Figure> draw_tier(Drawing& drawing, const Structure& tier, std::size_t depth) {
    const bool column = tier.shape == Shape::ladder || tier.shape == Shape::level;
    std::vector<Figure> parts;
    for (const Structure& part : tier.parts) {
        if (part.shape == Shape::hand) {
            const HandFigure& hand = drawing.hands[index(part.hands.front())];
            parts.push_back(column ? hand.pill : hand.disc);
        } else if (std::optional<Figure> inner = draw_tier(drawing, part, depth + 1)) {
            parts.push_back(std::move(*inner));
            drawing.has_frames = true;
        } else {
            return std::nullopt;
        }
    }
    std::optional<Figure> inside =
        column ? column_of(drawing, tier, parts) : ring_of(drawing, tier, parts);
    if (!inside || (depth == 0 && !column)) {
        return inside;
    }
    const Language language = drawing.subject.language;
    const std::string_view rule =
        (tier.shape == Shape::ladder ? message::poster::ladder : message::poster::level)
            .in(language);
    const bool evident = !column || (tier.shape == Shape::ladder && parts.size() == 2);
    return framed(*inside, tier_name(drawing.subject.ruleset, tier), evident ? "" : rule, depth);
}

std::vector<std::string> diagram_notes(const Drawing& drawing) {
    const Language language = drawing.subject.language;
    std::vector<std::string> notes;
    if (drawing.has_arrows) {
        notes.push_back(say(language, message::poster::arrows));
    }
    if (drawing.has_frames) {
        notes.push_back(say(language, message::poster::tiers));
    }
    if (const std::size_t reach = plain_reach(drawing.subject.structure); reach > 1) {
        notes.push_back(say(language, message::poster::clockwise, reach));
    }
    if (drawing.has_draws) {
        notes.push_back(say(language, message::poster::no_arrow));
    }
    return notes;
}

}  // namespace

std::optional<Picture> draw_diagram(const Subject& subject) {
    if (subject.labels.size() > most_hands_drawn) {
        return std::nullopt;
    }
    Drawing drawing{.subject = subject, .hands = hand_figures(subject)};
    const std::optional<Figure> figure = draw_tier(
        drawing, is_better_flat(subject) ? flattened(subject.structure) : subject.structure, 0);
    if (!figure || std::max(figure->outline.width, figure->outline.height) > largest_diagram) {
        return std::nullopt;
    }
    return Picture{*figure, diagram_notes(drawing), drawing.verbs_shown};
}

}  // namespace janken::emit
