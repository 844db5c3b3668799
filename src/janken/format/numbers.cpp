#include <iterator>
#include <sstream>

#include <fmt/format.h>

#include "janken/format/readers.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"

namespace janken {
namespace {

/// Reads a number that may have a times sign on one side: `2x`, `×½`.
std::variant<Points, NumberFault> parse_amount(std::string_view text) {
    for (const std::string_view sign : {"x", "X", "×", "ｘ", "Ｘ"}) {
        if (text.starts_with(sign)) {
            return parse_points(text.substr(sign.size()));
        }
        if (text.ends_with(sign)) {
            return parse_points(text.substr(0, text.size() - sign.size()));
        }
    }
    return parse_points(text);
}

bool is_number(std::string_view text) {
    return std::holds_alternative<Points>(parse_amount(text));
}

constexpr const char* every_place_help =
    "each place needs one, a hand against itself too: an even match is `50%` in win rates, `1` in "
    "multipliers and `0` in payoffs";

/// Gives help for a number that is written in another way, such as `1,5` or `6-4`.
void advise_on_number(Diagnostic& bad, const yaml::Node& node) {
    const std::string typed = fold(node.text);
    const std::size_t comma = typed.find(',');
    const std::size_t dash = typed.find_first_of("-:", 1);
    if (const std::string pointed = replace_each(typed, ",", "."); is_number(pointed)) {
        bad.help = "write a decimal with a point, and a large number with no commas";
        // `1,000` may be one or a thousand, so it gets no fix.
        if (typed.size() - comma != 4) {
            offer_safe_fix(bad, {{node.span, pointed}});
        }
    } else if (is_listed(typed, "|-|--|–|—|n/a|")) {
        bad.help = every_place_help;
    } else if ((node.kind == yaml::Node::Kind::list && node.children.size() == 2) ||
               (dash != std::string::npos && is_number(typed.substr(0, dash)) &&
                is_number(typed.substr(dash + 1)))) {
        bad.help =
            "give only the row's own number; `janken import` reads a table of pairs "
            "such as `6-4`";
    }
}

void report_bad_number(const Reporter& reporter, const yaml::Node& node, NumberFault fault) {
    const std::string typed = describe_node(node);
    const auto report = [&](const std::string& message, const std::string& help) -> Diagnostic& {
        return reporter.add(Code::bad_number, node.span, {message, "", help});
    };
    if (fault == NumberFault::too_precise) {
        report(typed + " is not a decimal of at most six places",
               "scale all the numbers up: 1/3 and 2/3 play as 1 and 2 do");
    } else if (fault == NumberFault::too_large) {
        report(typed + " is past the limit of 1,000,000,000 either way from 0",
               "scale all the numbers down, which changes no result");
    } else if (fault == NumberFault::divides_by_zero) {
        report(typed + " divides by zero", "write a number such as `0`, `2` or `1/2`");
    } else if (node.kind == yaml::Node::Kind::empty) {
        report("a number is missing here",
               "put a colon, a space and a number after the name; a decimal takes a point, not a "
               "comma");
    } else {
        advise_on_number(report("a number belongs here, not " + typed,
                                "write one such as `2`, `-0.5`, `1/2` or `62%`"),
                         node);
    }
}

/// Reports a row that is written `1, 2` or `1 2` for `[1, 2]`, and says whether it did. Without the
/// space, `1,2` may be a decimal.
bool report_row_without_brackets(const Reporter& reporter, const yaml::Node& row) {
    std::istringstream text(replace_each(fold(row.text), ", ", " "));
    const std::vector<std::string> words(std::istream_iterator<std::string>{text}, {});
    if (words.size() < 2 || is_number(row.text) || !ranges::all_of(words, is_number)) {
        return false;
    }
    Diagnostic& bad = reporter.add(
        Code::bad_number, row.span,
        {"this row of numbers is not a list", "", "put it in square brackets, with commas"});
    bad.fix = {{row.span, "[" + join(words, ", ") + "]"}};
    bad.is_fix_safe = join(words, ", ") == row.text;  // `1 1/2` and `1 000` may be one number.
    return true;
}

Amount read_place_in_row(const Reporter& reporter, const yaml::Node& node) {
    if (node.kind != yaml::Node::Kind::empty) {
        return read_amount(reporter, node);
    }
    reporter.add(Code::bad_number, node.span, {"a number is missing here", "", every_place_help});
    return {.span = node.span};
}

/// Adds a row for each hand of the map. Only a chart has rows that are lists.
void read_rows(const Reporter& reporter, const yaml::Node& map, bool takes_lists,
               std::vector<NumberRow>& rows, Document& document) {
    for (const yaml::MapEntry& entry : read_map(reporter, map)) {
        const yaml::Node& value = entry.value;
        NumberRow row{read_name(reporter, entry.key)};
        bool is_sound = row.hand.has_value();
        if (value.kind == yaml::Node::Kind::map) {
            for (const yaml::MapEntry& cell : read_map(reporter, value)) {
                is_sound = read_names(reporter, std::span(&cell.key, 1), row.opponents) && is_sound;
                row.amounts.push_back(read_amount(reporter, cell.value));
            }
        } else if (value.kind == yaml::Node::Kind::list && takes_lists) {
            row.list = value.span;
            row.amounts.reserve(value.children.size());
            for (const yaml::Node& item : value.children) {
                row.amounts.push_back(read_place_in_row(reporter, item));
            }
        } else if (value.kind == yaml::Node::Kind::list) {
            report_bad_value(reporter, value, "a hand in `points`", "a number or a map",
                             "the list goes round the hands: `win: [{a: 2}, {a: {b: 5}}]`");
        } else if (takes_lists && report_row_without_brackets(reporter, value)) {
            row.amounts.push_back({.span = value.span});
        } else if (value.kind != yaml::Node::Kind::empty || !takes_lists || map.flow) {
            row.amounts.push_back(read_amount(reporter, value));
        }
        if (is_sound) {
            rows.push_back(std::move(row));
        } else {
            document.tainted_parts.emplace_back();
        }
    }
}

}  // namespace

Amount read_amount(const Reporter& reporter, const yaml::Node& node) {
    const auto parsed = parse_amount(node.text);
    if (const auto* fault = std::get_if<NumberFault>(&parsed)) {
        report_bad_number(reporter, node, *fault);
        return {.span = node.span};
    }
    const bool is_percent =
        is_ascii(node.text) ? ranges::contains(node.text, '%') : fold(node.text).ends_with('%');
    return {.points = std::get<Points>(parsed),
            .span = node.span,
            .is_tainted = false,
            .is_percent = is_percent};
}

void read_points(const Reporter& reporter, const Field& field, Document& document) {
    document.points_key = field.key_node.span;
    if (!takes_map(reporter, field.value, "`points`", "a map of `win`, `draw`, `loss` and `always`",
                   "write, for instance, `points: {win: 3, draw: 1}`")) {
        return;
    }
    const std::vector<std::string> terms = keys_within(Within::points);
    for (const Field& term : read_fields(reporter, field.value, Within::points)) {
        if (term.row == nullptr || term.repeated) {
            continue;
        }
        const auto position = ranges::find(terms, term.key()) - terms.begin();
        std::vector<NumberRow>& rows = document.points.at(static_cast<std::size_t>(position));
        for (const yaml::Node& item : one_or_more(term.value)) {
            if (item.kind == yaml::Node::Kind::map) {
                read_rows(reporter, item, false, rows, document);
            } else {
                rows.push_back({.amounts = {read_amount(reporter, item)}});
            }
        }
    }
}

void read_chart(const Reporter& reporter, const Field& field, Document& document) {
    document.chart_key = field.key_node.span;
    if (takes_map(reporter, field.value, "`chart`", "a map from each hand to its row",
                  "write a line such as `fire: {grass: 2}` or `fire: [1, 2, 1/2]` for each hand, "
                  "with no dashes")) {
        read_rows(reporter, field.value, true, document.chart, document);
    } else {
        document.tainted_parts.emplace_back();
    }
}

void read_otherwise(const Reporter& reporter, const Field& field, Document& document) {
    const yaml::Node& value = field.value;
    document.otherwise = field.key_node.span;
    const auto parsed = parse_amount(value.text);
    const auto* fault = std::get_if<NumberFault>(&parsed);
    if (fault == nullptr || *fault != NumberFault::not_a_number) {
        document.otherwise_number = read_amount(reporter, value);
    } else if (read_word(reporter, value, "`otherwise`", {"draw"})) {
        document.otherwise_draw = value.span;
    }
}

}  // namespace janken
