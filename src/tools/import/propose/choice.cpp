#include "tools/import/propose/choice.hpp"

#include "janken/model/matchups.hpp"
#include "janken/text/ranges.hpp"
#include "table/columns.hpp"

namespace janken::importer {

bool uses(const Choice& choice, std::size_t column) {
    return column == choice.first || ranges::any_of(choice.opponents, [&](const Opponents& each) {
               return column == each.column || column == each.value ||
                      column == each.second_score || column == each.phrase;
           });
}

std::optional<std::size_t> place_of_key(std::string_view key, const Options& options) {
    constexpr std::array<std::size_t, 3> places{1, 2, 0};
    const auto outcome = key.empty() ? std::nullopt : outcome_of_key(key, options);
    return outcome ? std::optional(places.at(loss_draw_win(*outcome))) : std::nullopt;
}

Option keys_option(std::string_view name, const Keys& keys) {
    std::vector<std::string> items{std::string(name)};
    items.insert(items.end(), keys.begin(), keys.end());
    while (items.size() > 2 && items.back().empty()) {
        items.pop_back();
    }
    return {"keys", table::join_list(items)};
}

Option columns_option(const Table& table, const Places& columns) {
    return {"columns", table::references_to(table.titles, columns)};
}

}  // namespace janken::importer
