#include "render/html/rules_view.hpp"

#include <algorithm>
#include <cmath>

#include "io/percentage.hpp"
#include "janken/text/bidi.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "render/html/grid.hpp"
#include "render/html/prose.hpp"
#include "render/svg/picture.hpp"
#include "render/text/report_numbers.hpp"
#include "render/view/labels.hpp"
#include "render/view/view.hpp"
#include "tools/phrases/pages.hpp"
#include "tools/phrases/pictures.hpp"

namespace janken::web {
namespace {

using emit::Table;

/// Beyond this many columns, the table's cells are small.
constexpr std::size_t most_roomy_hands = 12;

Html panel(std::string_view name, std::string_view heading, const Html& body) {
    return html(R"(<section id="rules-{}" class="part"><h2>{}</h2>{}</section>)", name, heading,
                body);
}

Html sayings_html(const Table& table, std::span<const emit::Saying> sayings) {
    constexpr std::size_t most = 30;  // With more verbs, a reader picks a cell to see its own.
    Html items;
    for (const emit::Saying& saying : sayings.first(sayings.size() > most ? 0 : sayings.size())) {
        items += html("<li>{}</li>", prose(emit::sentence_of(table, saying)));
    }
    return items.markup.empty() ? items : html(R"(<ul class="sayings">{}</ul>)", items);
}

/// The picture is never set smaller than `least_scale`, at which its words can still be read.
Html figure_html(const Table& table, const emit::Picture& picture, std::string_view style,
                 double least_scale) {
    namespace colour = emit::colour;
    constexpr double widest_on_a_phone = 345;
    std::string markup = picture.figure.markup;
    for (const auto& [printed, themed] : {std::pair(colour::paper, "card"),
                                          {colour::tint, "paper"},
                                          {colour::ink, "ink"},
                                          {colour::slate, "faint"},
                                          {colour::line, "line"}}) {
        markup = replace_each(markup, fmt::format(R"("{}")", printed),
                              fmt::format(R"x("var(--{})")x", themed));
    }
    // A narrow picture gets margins, or it would be blown up to the panel's width.
    const double width = std::max(picture.figure.outline.width + 8, 480.0);
    const double height = picture.figure.outline.height + 8;
    const std::string_view name = message::diagram.in(table.locale.language);
    const Html svg =
        html(R"(<svg viewBox="{} {} {} {}" width="{}" role="img" aria-label="{}">{}</svg>)",
             emit::decimal(-width / 2), emit::decimal(-height / 2), emit::decimal(width),
             emit::decimal(height), std::lround(width * least_scale), name, Html{markup});
    return html(R"(<figure class="{} {}">{}<figcaption>{}{}</figcaption></figure>)", style,
                width * least_scale > widest_on_a_phone ? "wide" : "slim", scroller(name, svg),
                paragraph(join(picture.notes, " ")), sayings_html(table, picture.sayings));
}

/// Verbs on the arrows need room, so a narrow view gets a second picture with them underneath.
Html diagram_html(const Table& table) {
    constexpr double widest_with_verbs = 850;
    constexpr double least_bare_scale = 0.48;
    const std::optional<emit::Picture> bare = emit::draw_diagram(table, emit::Verbs::left_out);
    if (!bare) {
        return {};
    }
    const auto full = bare->sayings.empty() ? std::nullopt : emit::draw_diagram(table);
    if (!full || full->figure.outline.width > widest_with_verbs ||
        full->sayings.size() == bare->sayings.size()) {
        return figure_html(table, *bare, "only", least_bare_scale);
    }
    return html("{}{}", figure_html(table, *full, "roomy", 0.6),
                figure_html(table, *bare, "narrow", least_bare_scale));
}

/// A short fraction exactly, and a long one rounded. `analyze` prints every digit.
std::string brief(const Fraction& fraction) {
    return fraction.exact.size() <= 13 ? fraction.exact : fmt::format("≈{:.4g}", fraction.value);
}

Html shares_html(const Table& table, Seat seat, const Equilibrium& mix) {
    const Language language = table.locale.language;
    const std::vector<HandId>& hands = table.ruleset.matchups.hands_of(seat);
    const std::vector<std::string> labels = emit::short_labels(table.labels, 40);
    const Fraction& some = mix.shares[index(hands.front())];
    if (hands.size() > most_roomy_hands && ranges::all_of(hands, [&](HandId hand) {
            return mix.shares[index(hand)].exact == some.exact;
        })) {
        return paragraph(say(language, message::equal_shares, some.exact));
    }
    Html rows;
    std::vector<std::string> unplayed;
    for (const HandId hand : hands) {
        const Fraction& share = mix.shares[index(hand)];
        const std::string& label = labels[index(hand)];
        if (share.exact == "0") {
            unplayed.push_back(isolated(label));
            continue;
        }
        rows += html(R"(<tr><th scope="row">{}</th><td><progress value="{}" aria-label="{}">)"
                     R"(</progress></td><td>{}</td><td class="exact">{}</td></tr>)",
                     name_html(label), fmt::format("{:.6f}", share.value), label,
                     percentage(share.value), brief(share));
    }
    return html(R"(<table class="shares">{}</table>{})", rows,
                paragraph(unplayed.empty() ? ""
                                           : say(language, message::never_played,
                                                 say_list(unplayed, language))));
}

Html best_play_html(const Table& table, const std::optional<Solution>* answer) {
    const Language language = table.locale.language;
    if (answer == nullptr) {
        return paragraph(message::solving.in(language));
    }
    if (!answer->has_value()) {
        return paragraph(say(language, message::too_large, with_commas(table.labels.size())));
    }
    const Solution& solution = **answer;
    Html all =
        html("<p>{} {} {}</p>", message::equilibrium_key.in(language),
             table.has_numbers() && !table.is_chart() ? message::by_difference.in(language) : "",
             solution.seats[0].unique.value_or(true) ? "" : message::not_unique.in(language));
    if (table.has_sides() && table.is_chart()) {
        all += paragraph(say(language, message::chart_value,
                             average_text(table.ruleset, solution.points.value()[0].value)));
    } else if (table.has_sides()) {
        all += paragraph(say(language, message::game_value, table.side(Seat::first),
                             table.side(Seat::second), brief(solution.value)));
    }
    for (const Seat seat : table.ruleset.seats().distinct()) {
        all += table.has_sides() ? html("<h3>{}</h3>", prose(table.side(seat))) : Html();
        all += shares_html(table, seat, solution.seats.at(index(seat)));
    }
    return all;
}

Html judge_html(const std::string& text, Language language) {
    Html lines;
    for (const std::string_view line : emit::lines_of(text)) {
        lines += html("{}\n", line_html(line));
    }
    const std::string_view name = message::judge.in(language);
    return html(R"(<details id="rules-judge" class="part"><summary>{}</summary>{}</details>)", name,
                scroller(name, html(R"(<pre lang="en">{}</pre>)", lines)));
}

}  // namespace

Html rules_view(const RulesView& view) {
    const Language language = view.locale.language;
    const Table table = emit::table_to_read(view.ruleset, view.locale.isolating());
    const Html diagram = diagram_html(table);
    Html matrix = matrix_html(table, view.pick, view.before);
    if (diagram.markup.empty()) {
        matrix += sayings_html(table, emit::sayings_of(table));
    }
    Html panels = panel("matrix", message::matrix.in(language), matrix);
    if (!table.has_gaps) {
        panels += panel("equilibrium", message::equilibrium.in(language),
                        best_play_html(table, view.solution));
    }
    // The table has one parent with and without a diagram, so that it keeps the focus in a morph.
    panels = html(
        R"({}<div id="rules-beside">{}</div>)",
        diagram.markup.empty() ? Html() : panel("diagram", message::diagram.in(language), diagram),
        panels);
    panels += questions_html(table, view.question);
    if (!view.judge.empty()) {
        panels += judge_html(view.judge, language);
    }
    return html(
        R"(<div class="rules">{}<div id="rules-panels" class="{}">{}</div>)"
        R"(<div id="rules-sheet"><div id="rules-answer" class="answer" role="status" tabindex="0">{}</div>)"
        R"(<button type="reset" form="rules-pick" aria-label="{}">×</button></div></div>)",
        paragraph(isolated(emit::one_line(description_of(view.ruleset, view.locale)))),
        table.columns.size() > most_roomy_hands ? "large" : "small", panels,
        look_up(view.ruleset, view.locale, view.pick), message::close.in(language));
}

}  // namespace janken::web
