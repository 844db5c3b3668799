// A tier is a frame with its parts inside: round a ring, or in a column if they form a ladder or
// all draw. One arrow then stands for every pair between two parts.
#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "render/svg/diagram_parts.hpp"
#include "render/svg/picture.hpp"
#include "render/view/view.hpp"
#include "tools/phrases/pictures.hpp"

namespace janken::emit {
namespace {

constexpr std::size_t most_hands_drawn = 32;
constexpr std::size_t most_arrows_of_a_cycle = 105;  ///< A regular pattern stays legible longer.
constexpr std::size_t most_irregular_arrows = 21;
constexpr double largest_diagram = 2000;

struct Drawing {
    const Table& table;
    Verbs verbs;
    std::vector<HandFigure> hands;
    std::set<HandPair> captions_shown;  ///< Winner first.
    bool has_arrows = false;
    bool has_frames = false;
    bool has_ladder = false;
    bool has_draws = false;
};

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

/// A tier's name, or nothing where its hands are translated, since tiers have no translations.
std::string tier_title(const Table& table, const Structure& tier) {
    const bool is_translated = ranges::all_of(tier.hands, [&](HandId hand) {
        return fold(table.label(hand)) != fold(printable(table.ruleset.hands[hand].name));
    });
    return is_translated ? "" : tier_name(table.ruleset, tier);
}

bool has_named_part(const Ruleset& ruleset, const Structure& tier) {
    return ranges::any_of(tier.parts, [&](const Structure& part) {
        return part.shape != Shape::hand &&
               (!tier_name(ruleset, part).empty() || has_named_part(ruleset, part));
    });
}

/// A small game reads best with an arrow for every pair, unless its author thinks of it in tiers.
bool is_better_flat(const Table& table, const Structure& top) {
    const bool verbs = top.hands.size() <= 7 && !sayings_of(table).empty();
    const bool tiny = top.hands.size() <= 4 && top.parts.size() < top.hands.size();
    return (verbs || tiny) && !has_named_part(table.ruleset, top);
}

/// Whether one number on each arrow tells all the points.
bool only_wins_earn(const Table& table) {
    for (const HandId row : table.rows) {
        for (const HandId column : table.columns) {
            const Cell cell = table.ruleset.matchups.cell(row, column);
            if (cell.result != Outcome::win && cell.points[0] != Points{}) {
                return false;
            }
        }
    }
    return true;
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

/// The verb of a win and what it earns: "crushes +3".
std::string caption_of(const Drawing& drawing, HandId winner, HandId loser) {
    const Table& table = drawing.table;
    std::string caption = drawing.verbs == Verbs::on_arrows
                              ? verb_label(table.ruleset, winner, loser, table.locale)
                              : "";
    if (const std::string number = table.number(winner, loser); !number.empty()) {
        caption += (number.starts_with('-') ? " " : " +") + number;
    }
    return one_line(caption);
}

/// The caption of every win between two parts, if they have the same one.
std::string shared_caption(const Drawing& drawing, const Structure& winners,
                           const Structure& losers) {
    std::string caption = caption_of(drawing, winners.hands.front(), losers.hands.front());
    for (const HandId winner : winners.hands) {
        for (const HandId loser : losers.hands) {
            if (caption_of(drawing, winner, loser) != caption) {
                return "";
            }
        }
    }
    return caption;
}

std::vector<RingArrow> arrows_of(const Drawing& drawing, const Structure& tier) {
    const Ruleset& ruleset = drawing.table.ruleset;
    std::vector<RingArrow> arrows;
    for (std::size_t from = 0; from < tier.parts.size(); ++from) {
        for (std::size_t to = 0; to < tier.parts.size(); ++to) {
            const Structure& winners = tier.parts[from];
            const Structure& losers = tier.parts[to];
            if (relation_of(ruleset).beats(winners.hands.front(), losers.hands.front())) {
                arrows.push_back({from, to, fill_of(drawing, winners),
                                  shared_caption(drawing, winners, losers)});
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
                drawing.captions_shown.emplace(winner, loser);
            }
        }
    }
    return ring || drawing.table.has_numbers() ? ring : draw_ring(parts, arrows);
}

/// An arrow from the side of one figure of a column up to the side of another. They take the two
/// sides in turn, each pair further out than the last.
std::string arrow_back(Segment edges, std::size_t number, double reach, std::string_view fill) {
    const double side = number % 2 == 0 ? 1 : -1;
    const double shift = number < 2 ? 0 : 13;
    const Point from{side * edges.from.x, edges.from.y + shift};
    const Point to{side * edges.to.x, edges.to.y - shift};
    return fmt::format(R"(<path d="M{} {}H{}V{}" fill="none" stroke="{}" stroke-width="4" )"
                       R"(stroke-linejoin="round" stroke-linecap="round"/>)"
                       "\n",
                       decimal(from.x), decimal(from.y), decimal(side * reach), decimal(to.y),
                       fill) +
           arrow_mark({{side * reach, to.y}, to}, 4, fill);
}

Figure column_of(Drawing& drawing, const Structure& tier, std::span<const Figure> parts,
                 std::span<const Upset> upsets) {
    const bool ladder = tier.shape == Shape::ladder;
    const double gap = ladder ? 40 : 12;
    drawing.has_arrows = drawing.has_arrows || ladder;
    drawing.has_ladder = drawing.has_ladder || (ladder && parts.size() > 2);
    std::string markup;
    std::vector<Point> edges;
    Outline whole{.height = -gap};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const Outline& outline = parts[i].outline;
        if (ladder && i > 0) {
            markup += arrow_mark({{0, whole.height + 4}, {0, whole.height + gap - 4}}, 4,
                                 fill_of(drawing, tier.parts[i - 1]));
        }
        edges.push_back({outline.width / 2 + 5, whole.height + gap + outline.height / 2});
        markup += moved(parts[i].markup, {0, edges.back().y});
        whole = {std::max(whole.width, outline.width), whole.height + gap + outline.height};
    }
    for (std::size_t i = 0; i < upsets.size(); ++i) {
        whole.width += i % 2 == 0 ? 88 : 0;
        markup += arrow_back({edges[upsets[i].winner], edges[upsets[i].loser]}, i, whole.width / 2,
                             fill_of(drawing, tier.parts[upsets[i].winner]));
    }
    return {whole, moved(markup, {0, -whole.height / 2})};
}

/// Puts a frame round `inside`, with a name and a remark above it. Either may be empty.
Figure framed(const Figure& inside, std::string_view name, std::string_view remark,
              std::size_t depth) {
    constexpr double padding = 26;
    constexpr Font title_font{.size = 22, .bold = true};
    constexpr Font remark_font{.size = 21, .fill = colour::slate};
    const std::string title = fitted(name, std::max(inside.outline.width, 280.0), title_font);
    const double title_height = name.empty() ? 0 : 34;
    const double above = title_height + (remark.empty() ? 0 : 30);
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

std::optional<Figure> draw_tier(Drawing& drawing, const Structure& tier, std::size_t depth,
                                std::span<const Upset> upsets = {}) {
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
        column ? column_of(drawing, tier, parts, upsets) : ring_of(drawing, tier, parts);
    if (!inside || (depth == 0 && !column)) {
        return inside;
    }
    const std::string rule =
        say(drawing.table.locale.language,
            tier.shape == Shape::ladder ? message::poster::ladder : message::poster::level);
    const bool evident = !column || (tier.shape == Shape::ladder && parts.size() == 2);
    return framed(*inside, tier_title(drawing.table, tier), evident ? "" : rule, depth);
}

std::vector<std::string> diagram_notes(const Drawing& drawing, bool has_upsets) {
    namespace poster = message::poster;
    const Language language = drawing.table.locale.language;
    const std::size_t reach = plain_reach(drawing.table);
    std::vector<std::string> notes;
    for (const auto& [applies, note] :
         {std::pair(drawing.has_arrows, poster::arrows),
          {drawing.has_arrows && drawing.table.has_numbers(), poster::arrow_points},
          {has_upsets, poster::arrows_back},
          {drawing.has_frames, poster::tiers},
          {reach > 1 && !has_upsets, poster::clockwise},
          {drawing.has_draws, drawing.has_ladder ? poster::no_arrow_in_ring : poster::no_arrow}}) {
        if (applies) {
            notes.push_back(say(language, note, reach));
        }
    }
    return notes;
}

}  // namespace

std::optional<Picture> draw_diagram(const Table& table, Verbs verbs) {
    if (!table.structure || table.labels.size() > most_hands_drawn || !only_wins_earn(table)) {
        return std::nullopt;
    }
    Ranking shown{*table.structure, {}};
    if (table.has_numbers() || is_better_flat(table, shown.tier)) {
        shown.tier = flattened(shown.tier);
    }
    if (auto ranking = table.has_numbers() ? std::nullopt : find_ranking(table.ruleset)) {
        shown = std::move(*ranking);
    }
    Drawing drawing{.table = table, .verbs = verbs, .hands = hand_figures(table, shown.tier.hands)};
    const std::optional<Figure> figure = draw_tier(drawing, shown.tier, 0, shown.upsets);
    if (!figure || std::max(figure->outline.width, figure->outline.height) > largest_diagram) {
        return std::nullopt;
    }
    Picture picture{*figure, diagram_notes(drawing, !shown.upsets.empty()), sayings_of(table)};
    if (verbs == Verbs::on_arrows) {
        std::erase_if(picture.sayings, [&](const Saying& saying) {
            return drawing.captions_shown.contains(saying.hands);
        });
    }
    return picture;
}

}  // namespace janken::emit
