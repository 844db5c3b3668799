#include "tools/balance/chart_options.hpp"

#include <algorithm>

#include "janken/diag/failure.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

Points read_option_number(const std::string& option, std::string_view text, const char* example) {
    const auto parsed = parse_points(trim(text));
    if (const auto* number = std::get_if<Points>(&parsed)) {
        return *number;
    }
    throw Failure(Blame::call,
                  compose("{} is not a number that a chart can hold; write, for instance, {}",
                          {backquoted(text), Option{option, example}}));
}

std::vector<Points> read_levels(std::string_view text) {
    constexpr std::size_t most_levels = 21;
    std::vector<Points> levels;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = std::min(text.find(',', begin), text.size());
        levels.push_back(read_option_number("levels", text.substr(begin, end - begin), "1/2,1,2"));
        begin = end + 1;
    }
    ranges::sort(levels);
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());
    if (levels.size() < 2 || levels.size() > most_levels) {
        throw Failure(Blame::call,
                      compose("{} takes 2 to {} different numbers, with commas between",
                              {Option{"levels"}, with_commas(most_levels)}));
    }
    return levels;
}

}  // namespace

ChartOptions read_chart_options(const std::optional<std::string>& levels,
                                const std::optional<std::string>& least, bool per_hand) {
    ChartOptions options{.per_hand = per_hand};
    if (levels) {
        options.levels = read_levels(*levels);
    }
    if (least) {
        const Points share = read_option_number("least", *least, "1%");
        if (share < Points{} || share >= whole_points(1)) {
            throw Failure(Blame::call, compose("{} takes a share below 100%, such as {}",
                                               {Option{"least"}, Option{"least", "1%"}}));
        }
        options.least = share;
    }
    return options;
}

std::optional<Option> first_given(const ChartOptions& options) {
    if (!options.levels.empty() || options.least) {
        return Option{options.least ? "least" : "levels"};
    }
    return options.per_hand ? std::optional(Option{"per-hand"}) : std::nullopt;
}

std::string chart_number(Points entry, bool as_percent) {
    return as_percent ? to_string(Points{entry.millionths * 100}) + '%' : to_string(entry);
}

}  // namespace janken
