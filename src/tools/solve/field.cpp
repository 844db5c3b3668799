#include "tools/solve/field.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// One `hand` or `hand=weight` of a field's text.
struct FieldItem {
    HandId hand;
    std::optional<std::string_view> weight;
    std::size_t length;
};

Failure bad_field(Blame blame, const std::string& cause) {
    return {blame, compose("{}: {}", {Option{"against"}, cause})};
}

std::string_view name_in_item(std::string_view item) {
    return item.substr(0, item.rfind('='));
}

/// The longest item that `text` starts with, since a comma may be part of a hand's spelling.
FieldItem first_item(const Hands& hands, std::string_view text) {
    std::optional<FieldItem> longest;
    const std::size_t first_end = std::min(text.find(','), text.size());
    for (std::size_t end = first_end; end <= std::min(text.size(), first_end + limits::name_bytes);
         ++end) {
        if (end < text.size() && text[end] != ',') {
            continue;
        }
        const std::string_view item = text.substr(0, end);
        const std::string_view name = name_in_item(item);
        const std::string_view weight = item.substr(std::min(name.size() + 1, end));
        if (const auto whole = find_hand(hands, item)) {
            longest = {*whole, std::nullopt, end};
        } else if (const auto hand = find_hand(hands, name);
                   hand && weight.find(',') == std::string_view::npos) {
            longest = {*hand, trim(weight), end};
        }
    }
    if (!longest) {
        throw bad_field(Blame::input,
                        not_a_hand(hands, trim(name_in_item(text.substr(0, first_end)))));
    }
    return *longest;
}

Points weight_of(const Hands& hands, const FieldItem& item) {
    const auto parsed = parse_points(item.weight.value_or("1"));
    const Points* const weight = std::get_if<Points>(&parsed);
    if (weight == nullptr || *weight < Points{}) {
        throw bad_field(Blame::call, "the weight of " + backquoted(hands[item.hand].name) + " is " +
                                         backquoted(item.weight.value_or("")) +
                                         "; give a number from 0 to 1,000,000,000, with at most "
                                         "six decimal places");
    }
    return *weight;
}

}  // namespace

Field read_field(const Hands& hands, std::string_view text) {
    const std::string typed = normalise(text);
    Field field;
    std::vector<bool> is_named(hands.size());
    std::size_t weights = 0;
    std::size_t percentages = 0;
    for (std::string_view rest = typed; !rest.empty();) {
        const FieldItem item = first_item(hands, rest);
        if (is_named[index(item.hand)]) {
            throw bad_field(Blame::call, backquoted(hands[item.hand].name) + " is named twice");
        }
        is_named[index(item.hand)] = true;
        field.push_back({item.hand, weight_of(hands, item)});
        weights += item.weight ? 1U : 0U;
        percentages += item.weight.value_or("").ends_with('%') ? 1U : 0U;
        rest.remove_prefix(std::min(item.length + 1, rest.size()));
    }
    if (weights != 0 && weights != field.size()) {
        throw bad_field(Blame::call, "give every hand a weight, as in `a=38,b=27.5`, or none");
    }
    if (percentages != 0 && percentages != field.size()) {
        throw bad_field(Blame::call, "write every weight as a percentage, or none");
    }
    if (ranges::all_of(field, [](const FieldEntry& entry) { return entry.weight == Points{}; })) {
        throw bad_field(Blame::call, "the field needs a hand with a weight above 0");
    }
    return field;
}

}  // namespace janken
