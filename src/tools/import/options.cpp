#include "tools/import/options.hpp"

#include <array>
#include <set>

#include "janken/diag/failure.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "table/columns.hpp"
#include "table/lexicon.hpp"

namespace janken::importer {
namespace {

[[noreturn]] void stop_at_value(const Option& option, std::string_view usage) {
    throw Failure(Blame::call,
                  compose("{} takes {}, not {}",
                          {Option{option.name}, usage, backquoted(option.value.value_or(""))}));
}

struct ListRule {
    std::size_t fewest;
    std::size_t most;
    std::size_t most_empty;
    std::string_view usage;
};

/// The items of an option's list, which must all differ.
std::vector<std::string> option_items(const Option& option, ListRule rule) {
    std::vector<std::string> items =
        table::split_list(replace_each(option.value.value_or(""), "，", ","))
            .value_or(std::vector<std::string>{});
    std::set<std::string> different;
    for (const std::string& item : items) {
        different.insert(fold(item));
    }
    different.erase("");
    const auto empty = static_cast<std::size_t>(ranges::count(items, ""));
    if (items.size() < rule.fewest || items.size() > rule.most || empty > rule.most_empty ||
        different.size() + empty != items.size()) {
        stop_at_value(option, rule.usage);
    }
    return items;
}

Number option_number(const Option& option) {
    const auto number = read_number(option.value.value_or(""));
    if (!number || number->is_too_large) {
        stop_at_value(option, "a number such as 1, 0 or 50%");
    }
    return *number;
}

std::optional<Meaning> parse_meaning(std::string_view text) {
    if (const auto number = read_number(text)) {
        return *number;
    }
    if (const auto outcome = table::parse_result(text)) {
        return *outcome;
    }
    return fold(text) == "skip" ? std::optional<Meaning>(Skip{}) : std::nullopt;
}

/// A `text` of nothing is `*`.
void add_value(Options& options, const std::optional<std::string>& text, const Meaning& meaning,
               bool may_be_verb) {
    const auto is_same = [&](const Value& value) { return value.text == fold(*text); };
    if (text ? ranges::any_of(options.values, is_same) : options.other_values.has_value()) {
        throw Failure(Blame::call, compose("{} gives {} two meanings",
                                           {Option{"values"}, backquoted(text.value_or("*"))}));
    }
    if (text) {
        options.values.push_back({fold(*text), read_number(*text), meaning, may_be_verb});
    } else {
        options.other_values = meaning;
    }
    options.maps_outcomes |= std::holds_alternative<Outcome>(meaning);
    options.maps_numbers |= std::holds_alternative<Number>(meaning);
}

/// The size of the item that `list` starts with. A comma inside its opening quotes is text.
std::size_t first_item_size(std::string_view list) {
    std::size_t at = 0;
    while (list.substr(at).starts_with('"') && list.find('"', at + 1) != std::string_view::npos) {
        at = list.find('"', at + 1) + 1;
    }
    return std::min(list.find(',', at), list.size());
}

void add_values(Options& options, const Option& option) {
    const std::string whole = option.value.value_or("");
    std::string_view list = trim(whole);
    do {
        const std::string_view item = list.substr(0, first_item_size(list));
        list = trim(list.substr(std::min(item.size() + 1, list.size())));
        const std::size_t mark = item.rfind('=');
        const auto meaning =
            mark == std::string_view::npos ? std::nullopt : parse_meaning(item.substr(mark + 1));
        if (!meaning) {
            stop_at_value({option.name, std::string(item)},
                          "items such as `twice=2`, each with win, loss, draw, skip or a number");
        }
        const std::string_view text = trim(item.substr(0, mark));
        if (text.size() > 1 && text.starts_with('"') && text.ends_with('"')) {
            add_value(options, replace_each(text.substr(1, text.size() - 2), "\"\"", "\""),
                      *meaning, true);
        } else {
            add_value(options, text == "*" ? std::nullopt : std::optional<std::string>(text),
                      *meaning, true);
        }
    } while (!list.empty());
}

void add_words(Options& options, const Option& option) {
    constexpr std::array outcomes{Outcome::win, Outcome::loss, Outcome::draw};
    const auto words = option_items(
        option, {3, 3, 1, "three different words for a win, a loss and a draw, as in 1,-1,0"});
    for (std::size_t i = 0; i < words.size(); ++i) {
        add_value(options, words[i], outcomes.at(i), false);
    }
}

void add_dropped(Options& options, const Option& option) {
    for (const std::string& name : option_items(option, {1, table::most_cells, 0, "names"})) {
        options.drop.push_back(fold(name));
    }
}

void set_ring(Options& options, const Option& option) {
    if (option.value != "next" && option.value != "previous") {
        stop_at_value(option, "next or previous");
    }
    options.ring = option.value == "next" ? RingDirection::next : RingDirection::previous;
}

void set_transpose(Options& options, const Option& option) {
    const bool transpose = option.name == "transpose";
    if (options.transpose == !transpose) {
        throw Failure(Blame::call, compose("give either {} or {}, not both",
                                           {Option{"transpose"}, Option{"no-transpose"}}));
    }
    options.transpose = transpose;
}

struct Setter {
    std::string_view name;
    void (*set)(Options&, const Option&);
};

constexpr auto setters = std::to_array<Setter>({
    {"encoding", [](Options& all, const Option& one) { all.encoding = one.value; }},
    {"at", [](Options& all, const Option& one) { all.at = one.value; }},
    {"columns",
     [](Options& all, const Option& one) {
         all.columns = option_items(
             one, {2, 4, 0, "two to four different titles or numbers, as in 1,2,score"});
     }},
    {"keys",
     [](Options& all, const Option& one) {
         all.keys = option_items(one, {2, 4, 2, "two to four different keys, as in id,counters"});
     }},
    {"beats", set_ring},
    {"drop", add_dropped},
    {"transpose", set_transpose},
    {"no-transpose", set_transpose},
    {"reverse", [](Options& all, const Option&) { all.reverse = true; }},
    {"values", add_values},
    {"words", add_words},
    {"chart", [](Options& all, const Option&) { all.chart = true; }},
    {"larger-wins", [](Options& all, const Option&) { all.larger_wins = true; }},
    {"blank", [](Options& all, const Option& one) { all.blank = option_number(one); }},
    {"even", [](Options& all, const Option& one) { all.even = option_number(one); }},
    {"sides",
     [](Options& all, const Option& one) {
         all.sides = option_items(one, {2, 2, 0, "two different names, as in attacker,defender"});
     }},
});

}  // namespace

bool Options::drops(std::string_view name) const {
    return !drop.empty() && ranges::contains(drop, fold(name));
}

bool Options::skips(std::string_view text) const {
    const Value* const value = text.empty() ? nullptr : value_of(text);
    return value != nullptr && std::holds_alternative<Skip>(value->meaning);
}

const Value* Options::value_of(std::string_view text) const {
    if (values.empty()) {
        return nullptr;
    }
    const std::string folded = fold(text);
    auto found = ranges::find_if(values, [&](const Value& value) { return value.text == folded; });
    if (const auto number = found == values.end() ? read_number(text) : std::nullopt) {
        found = ranges::find_if(values, [&](const Value& value) {
            return value.number && value.number->value == number->value;
        });
    }
    return found == values.end() ? nullptr : &*found;
}

void set_option(Options& options, const Option& option) {
    const auto setter =
        ranges::find_if(setters, [&](const Setter& known) { return known.name == option.name; });
    if (setter == setters.end()) {
        throw Failure(Blame::call, "import has no option " + backquoted(option.name));
    }
    setter->set(options, option);
    if (option.name != "values" && option.name != "drop") {
        std::erase_if(options.given, [&](const Option& old) { return old.name == option.name; });
    }
    options.given.push_back(option);
}

void require_consistent(const Options& options) {
    const auto exclude = [](bool has_both, const Message& one, const Message& other) {
        if (has_both) {
            throw Failure(Blame::call, compose("give either {} or {}, not both", {one, other}));
        }
    };
    const Option for_numbers{options.chart ? "chart" : "larger-wins"};
    exclude(options.maps_outcomes && options.has_numbers(), "words for wins and losses",
            options.maps_numbers ? Message("numbers") : for_numbers);
    exclude(!options.columns.empty() && !options.keys.empty(), Option{"columns"}, Option{"keys"});
    if ((options.blank || options.even) && !options.has_numbers()) {
        throw Failure(Blame::call,
                      compose("{} goes with {} or {}", {Option{options.blank ? "blank" : "even"},
                                                        Option{"larger-wins"}, Option{"chart"}}));
    }
}

Option drop_option(const std::vector<std::string>& names) {
    return {"drop", table::join_list(names)};
}

std::string value_item(std::string_view text, std::string_view meaning) {
    const bool is_plain = text != "*" && text.find_first_of(",\"") == std::string_view::npos;
    return (is_plain ? std::string(text) : '"' + replace_each(text, "\"", "\"\"") + '"') + '=' +
           std::string(meaning);
}

}  // namespace janken::importer
