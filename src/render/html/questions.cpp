#include "render/html/questions.hpp"

#include <algorithm>

#include "janken/diag/failure.hpp"
#include "janken/resolve/compounds.hpp"
#include "janken/text/bidi.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "render/html/grid.hpp"
#include "render/html/look_up.hpp"
#include "render/html/prose.hpp"
#include "render/text/report_numbers.hpp"
#include "tools/phrases/pages.hpp"
#include "tools/phrases/pictures.hpp"
#include "tools/solve/game_report.hpp"

namespace janken::web {
namespace {

namespace asks = message::asks;

/// The pairs of so many plain hands are a game of 820.
constexpr std::size_t most_paired_hands = 40;
constexpr std::size_t most_listed_items = 24;

struct Asking {
    const emit::Table& table;
    const Question& question;

    const Ruleset& ruleset() const { return table.ruleset; }

    std::string field(const std::string& name) const {
        const auto found = question.find(name);
        return found == question.end() ? "" : found->second;
    }

    template <typename... Values>
    std::string operator()(const Phrase& phrase, const Values&... values) const {
        return say(table.locale.language, phrase, values...);
    }
};

/// The numbers that a question's `size` may be.
struct SizeRange {
    std::size_t least;
    std::size_t most;
};

Html size_input(const Asking& asking, const Phrase& label, SizeRange range, std::size_t usual) {
    const std::string given = asking.field("size");
    return html(R"(<label>{}<input type="number" name="size" min="{}" max="{}" value="{}" )"
                "required></label>",
                asking(label), range.least, range.most,
                given.empty() ? std::to_string(std::min(usual, range.most)) : given);
}

std::size_t asked_size(const Asking& asking, SizeRange range) {
    const std::int64_t size = whole_number(asking.field("size")).value_or(0);
    if (std::cmp_less(size, range.least) || std::cmp_greater(size, range.most)) {
        throw Failure(Blame::call, asking(asks::size_range, range.least, range.most));
    }
    return static_cast<std::size_t>(size);
}

std::string say_hands(const Asking& asking, const Ruleset& game, std::span<const HandId> hands) {
    std::vector<std::string> labels;
    for (const HandId hand : hands.first(std::min(hands.size(), most_listed_items))) {
        labels.push_back(hand_label(game, hand, asking.table.locale));
    }
    if (labels.size() < hands.size()) {
        labels.push_back(asking(message::more_hands, with_commas(hands.size() - labels.size())));
    }
    return say_list(labels, asking.table.locale.language);
}

Html more_html(const Asking& asking, std::size_t count) {
    return paragraph(count == 0 ? "" : asking(message::poster::more, with_commas(count)));
}

SizeRange cycle_sizes(const Asking& asking) {
    return {3, asking.table.rows.size()};
}

Html cycles_form(const Asking& asking) {
    const SizeRange range = cycle_sizes(asking);
    return asking.table.has_sides() || range.most < range.least
               ? Html()
               : size_input(asking, asks::longest_cycle, range, range.least);
}

Html cycles_answer(const Asking& asking) {
    const CycleList list =
        list_cycles(relation_of(asking.ruleset()), asked_size(asking, cycle_sizes(asking)));
    const std::size_t count = list.cycles.size();
    const std::size_t shown = std::min(count, most_listed_items);
    Html items;
    for (const std::vector<HandId>& cycle : std::span(list.cycles).first(shown)) {
        std::string chain;
        for (const HandId hand : cycle) {
            chain += isolated(asking.table.label(hand)) + " → ";
        }
        items += html("<li>{}</li>", prose(chain + isolated(asking.table.label(cycle.front()))));
    }
    const Html total = paragraph(
        asking(list.is_complete ? asks::cycle_count : asks::cycles_at_least, with_commas(count)));
    return count == 0 ? total
                      : html("{}<ul>{}</ul>{}", total, items, more_html(asking, count - shown));
}

/// The hands that can be joined, which are hands of `whole_of` the game.
std::vector<HandId> joinable_hands(const Asking& asking) {
    const Ruleset& whole = whole_of(asking.ruleset());
    std::vector<HandId> hands = whole.matchups.hands_of(Seat::second);
    std::erase_if(hands, [&](HandId hand) {
        return !whole.combine || asking.table.has_gaps || is_compound(whole.hands[hand]);
    });
    return hands;
}

Html pair_form(const Asking& asking) {
    const std::vector<HandId> hands = joinable_hands(asking);
    if (hands.size() < 2) {
        return {};
    }
    const auto list = [&](const std::string& name, const Phrase& label, HandId usual) {
        const Ruleset& whole = whole_of(asking.ruleset());
        const HandId chosen = find_hand(whole.hands, asking.field(name)).value_or(usual);
        return html(R"(<label>{}<select name="{}">{}</select></label>)", asking(label), name,
                    hand_options(whole, asking.table.locale, hands, chosen));
    };
    return html("{}{}", list("one", asks::first_type, hands[0]),
                list("other", asks::second_type, hands[1]));
}

Html pair_answer(const Asking& asking) {
    const std::string one = asking.field("one");
    const std::string other = asking.field("other");
    if (one == other) {
        return paragraph(asking(asks::two_different));
    }
    return look_up(asking.ruleset(), asking.table.locale, {.second = one + '/' + other});
}

bool offers_pairs(const Asking& asking) {
    const std::size_t count = joinable_hands(asking).size();
    return count >= 2 && count <= most_paired_hands;
}

Html cover_form(const Asking& asking) {
    if (asking.table.has_gaps) {
        return {};
    }
    Html inputs = size_input(asking, asks::cover_size, {1, asking.table.rows.size()}, 2);
    if (offers_pairs(asking)) {
        inputs += html(R"(<label class="switch"><input type="checkbox" name="pairs"{}>{}</label>)",
                       asking.field("pairs").empty() ? "" : " checked", asking(asks::with_pairs));
    }
    return inputs;
}

Html cover_answer(const Asking& asking) {
    const bool has_pairs = offers_pairs(asking) && !asking.field("pairs").empty();
    const std::optional<Ruleset> paired =
        has_pairs ? std::optional(with_pairs(asking.ruleset())) : std::nullopt;
    const Ruleset& game = paired ? *paired : asking.ruleset();
    const Cover cover = best_cover(
        game.matchups, asked_size(asking, {1, game.matchups.hands_of(Seat::first).size()}));
    return html("<p><b>{}</b></p>{}{}{}", prose(say_hands(asking, game, cover.hands)),
                paragraph(asking(asks::covered, with_commas(cover.covered),
                                 with_commas(cover.covered + cover.missed.size()))),
                paragraph(cover.missed.empty()
                              ? ""
                              : asking(asks::missed, say_hands(asking, game, cover.missed))),
                paragraph(asking(cover.proved ? asks::cover_proved : asks::cover_unproved)));
}

std::string weight_name(const Asking& asking, HandId hand) {
    return "weight-" + printable(asking.ruleset().hands[hand].name);
}

Html field_form(const Asking& asking) {
    const emit::Table& table = asking.table;
    if (table.has_gaps || table.columns.size() > most_tabled_hands) {
        return {};
    }
    Html inputs;
    for (const HandId hand : table.columns) {
        const std::string name = weight_name(asking, hand);
        inputs += html(R"(<label><span>{}</span><input type="number" name="{}" min="0" )"
                       R"(step="any" value="{}"></label>)",
                       name_html(table.label(hand)), name, asking.field(name));
    }
    return html(R"({}<div class="weights">{}</div>)", paragraph(asking(asks::weights)), inputs);
}

Field asked_field(const Asking& asking) {
    Field field;
    for (const HandId hand : asking.table.columns) {
        const std::string typed = asking.field(weight_name(asking, hand));
        const auto parsed = parse_points(typed.empty() ? "0" : typed, Rounding::nearest);
        const Points* const weight = std::get_if<Points>(&parsed);
        if (weight == nullptr || *weight < Points{}) {
            throw Failure(Blame::call, asking(asks::bad_weight, asking.table.label(hand)));
        }
        if (*weight > Points{}) {
            field.push_back({hand, *weight});
        }
    }
    if (field.empty()) {
        throw Failure(Blame::call, asking(asks::no_weight));
    }
    return field;
}

Html field_answer(const Asking& asking) {
    const emit::Table& table = asking.table;
    const std::vector<HandValue> values = values_against(table.ruleset, asked_field(asking));
    const std::size_t shown = std::min(values.size(), most_tabled_hands);
    Html items;
    for (const auto& [hand, value] : std::span(values).first(shown)) {
        items += html("<li>{} <small>{}</small></li>", name_html(table.label(hand)),
                      average_text(table.ruleset, value.value));
    }
    return html("{}<ul>{}</ul>{}",
                paragraph(asking(table.is_chart() ? asks::mean_entries : asks::net_points)), items,
                more_html(asking, values.size() - shown));
}

struct QuestionKind {
    std::string_view name;
    Phrase heading;
    Html (*inputs)(const Asking&);  ///< Empty if the question does not suit the game.
    Html (*answer)(const Asking&);
};

constexpr auto question_kinds = std::to_array<QuestionKind>({
    {"cycles", asks::cycles, cycles_form, cycles_answer},
    {"pair", asks::pair, pair_form, pair_answer},
    {"cover", asks::cover, cover_form, cover_answer},
    {"field", asks::field, field_form, field_answer},
});

Html answer_of(const QuestionKind& kind, const Asking& asking) {
    try {
        return kind.answer(asking);
    } catch (const Failure& failure) {
        return html("<p>{}</p>", prose_with_code(failure.what()));
    }
}

}  // namespace

Html answer(const Ruleset& ruleset, const Locale& locale, const Question& question) {
    const emit::Table table = emit::table_as_filed(ruleset, locale.isolating());
    const Asking asking{table, question};
    for (const QuestionKind& kind : question_kinds) {
        if (kind.name == asking.field("ask") && !kind.inputs(asking).markup.empty()) {
            return answer_of(kind, asking);
        }
    }
    return {};
}

Html questions_html(const emit::Table& table, const Question& asked) {
    const Question none;
    const std::string asked_name = Asking{table, asked}.field("ask");
    Html forms;
    for (const QuestionKind& kind : question_kinds) {
        const bool is_asked = kind.name == asked_name;
        const Asking asking{table, is_asked ? asked : none};
        if (const Html inputs = kind.inputs(asking); !inputs.markup.empty()) {
            forms += html(R"(<form id="ask-{0}" action="#ask-{0}"><h3>{1}</h3>)"
                          R"(<input type="hidden" name="ask" value="{0}">)"
                          R"(<div class="controls">{2}<button>{3}</button></div>)"
                          R"(<div id="answer-{0}" class="answer" role="status">{4}</div></form>)",
                          kind.name, asking(kind.heading), inputs, asking(asks::show),
                          is_asked ? answer_of(kind, asking) : Html());
        }
    }
    return forms.markup.empty()
               ? forms
               : html(R"(<details id="rules-questions" class="part"{}><summary>{}</summary>{})"
                      "</details>",
                      asked_name.empty() ? "" : " open", asks::title.in(table.locale.language),
                      forms);
}

}  // namespace janken::web
