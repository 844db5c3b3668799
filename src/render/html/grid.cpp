#include "render/html/grid.hpp"

#include <algorithm>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "render/html/prose.hpp"
#include "render/view/labels.hpp"
#include "render/view/shading.hpp"
#include "tools/phrases/pages.hpp"
#include "tools/play/menu.hpp"

namespace janken::web {
namespace {

Html hand_list(const emit::Table& table, Seat seat, const std::string& picked) {
    const Language language = table.locale.language;
    const bool is_first = seat == Seat::first;
    return html(
        R"(<label>{}<select name="{}"><option value="">{}</option>{}</select></label>)",
        prose(table.has_sides() ? table.side(seat)
                                : say(language, is_first ? message::hand : message::against)),
        is_first ? "first" : "second", message::any_hand.in(language),
        hand_options(table.ruleset, table.locale, is_first ? table.rows : table.columns,
                     find_shown_hand(table.ruleset.hands, picked)));
}

std::string_view shown_letter(const emit::Table& table, HandId row, HandId column) {
    constexpr std::array letters{message::loss_mark, message::draw_mark, message::win_mark,
                                 Phrase("?", "?", "?")};
    return letters.at(static_cast<std::size_t>(table.mark(row, column))).in(table.locale.language);
}

/// What an earlier version of the game had for the table's cells. Hands are matched by name.
class OldEntries {
public:
    OldEntries(const emit::Table& table, const Ruleset* before) : table_(table) {
        if (before != nullptr) {
            old_.emplace(emit::table_as_filed(*before, table.locale));
            for (const Hand& hand : table.ruleset.hands.list) {
                old_hands_.push_back(find_hand(before->hands, hand.name));
            }
        }
    }

    /// The old number if that has changed, or else the old letter if that has. Otherwise empty.
    std::string of(HandId row, HandId column) const {
        if (!old_) {
            return "";
        }
        const std::optional<HandId> first = old_hands_[index(row)];
        const std::optional<HandId> second = old_hands_[index(column)];
        if (!first || !second || !old_->ruleset.matchups.can_meet(*first, *second)) {
            return "";
        }
        const bool has_same_mark = old_->mark(*first, *second) == table_.mark(row, column);
        const bool has_same_points = old_->ruleset.matchups.cell(*first, *second).points ==
                                     table_.ruleset.matchups.cell(row, column).points;
        if (std::string number = old_->number(*first, *second);
            !has_same_points && !number.empty()) {
            return number;
        }
        return has_same_mark ? "" : std::string(shown_letter(*old_, *first, *second));
    }

private:
    const emit::Table& table_;
    std::optional<emit::Table> old_;
    std::vector<std::optional<HandId>> old_hands_;  ///< By the table's hand.
};

Html grid_rows(const emit::Table& table, std::span<const std::string> labels,
               const Ruleset* before) {
    constexpr std::array styles{"loss", "draw", "win", "undecided"};
    const emit::Shading shading(table);
    const OldEntries old_entries(table, before);
    Html rows;
    for (const HandId row : table.rows) {
        rows += html(R"(<tr><th scope="row">{}</th>)", name_html(labels[index(row)]));
        for (const HandId column : table.columns) {
            const int depth = table.is_chart() ? shading.depth(row, column) : 0;
            const std::string number = table.number(row, column);
            const std::string old = old_entries.of(row, column);
            rows += html(R"(<td class="{}{}{}">{}{}{}</td>)",
                         styles.at(static_cast<std::size_t>(table.mark(row, column))),
                         depth == 0 ? Html() : html(" shade-{}", depth),
                         old.empty() ? "" : " changed", shown_letter(table, row, column),
                         number.empty() ? Html() : html(" <b>{}</b>", number),
                         old.empty() ? Html() : html(" <del>{}</del>", old));
        }
        rows += html("</tr>");
    }
    return rows;
}

Html grid_html(const emit::Table& table, const Ruleset* before) {
    const std::vector<std::string> labels = emit::short_labels(table.labels, 18);
    const bool has_level_heads = widest_of(labels) <= std::max<std::size_t>(2, 24 / labels.size());
    Html head;
    for (const HandId column : table.columns) {
        const std::string& label = labels[index(column)];
        const std::string_view turned = emit::stands_upright(label) ? "upright" : "sideways";
        head +=
            html(R"(<th scope="col"><span class="{}">{}</span></th>)",
                 has_level_heads || display_width(label) <= 2 ? "level" : turned, name_html(label));
    }
    const Html corner = !table.has_sides()
                            ? Html()
                            : html("{}&nbsp;→<br>{}&nbsp;↓", prose(table.side(Seat::second)),
                                   prose(table.side(Seat::first)));
    return scroller(message::matrix.in(table.locale.language),
                    html(R"(<div class="strip"><table class="grid"><thead><tr><td>{}</td>{}</tr>)"
                         "</thead><tbody>{}</tbody></table></div>",
                         corner, head, grid_rows(table, labels, before)));
}

}  // namespace

Html scroller(std::string_view name, const Html& content) {
    return html(R"(<div class="scroller" role="group" aria-label="{}" tabindex="0">{}</div>)", name,
                content);
}

Html hand_options(const Ruleset& ruleset, const Locale& locale, std::span<const HandId> hands,
                  std::optional<HandId> chosen) {
    std::vector<std::string> labels;
    for (const HandId hand : hands) {
        labels.push_back(printable(label_of(ruleset.hands[hand], locale.tag)));
    }
    const std::vector<std::string> shortened = emit::short_labels(labels, 40);
    Html options;
    for (std::size_t i = 0; i < hands.size(); ++i) {
        options += html(R"(<option value="{}" title="{}" dir="auto"{}>{}</option>)",
                        ruleset.hands[hands[i]].name, labels[i],
                        hands[i] == chosen ? " selected" : "", shortened[i]);
    }
    return options;
}

Html matrix_html(const emit::Table& table, const Pick& pick, const Ruleset* before) {
    const Language language = table.locale.language;
    const Html form =
        html(R"(<form id="rules-pick" class="controls">{}{}<button>{}</button></form>)",
             hand_list(table, Seat::first, pick.first), hand_list(table, Seat::second, pick.second),
             message::look_up.in(language));
    if (std::max(table.rows.size(), table.columns.size()) > most_tabled_hands) {
        return html("{}{}",
                    paragraph(say(language, message::no_table, with_commas(table.labels.size()))),
                    form);
    }
    std::vector<std::string> key = emit::key_to(table, language);
    key.insert(key.begin(), say(language, message::matrix_key));
    if (before != nullptr) {
        key.push_back(say(language, message::changed_key));
    }
    return html("{}{}{}", paragraph(join(key, " ")), form, grid_html(table, before));
}

}  // namespace janken::web
