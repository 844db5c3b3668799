#include "tools/estimate/options.hpp"

#include <charconv>

#include "janken/diag/failure.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "table/columns.hpp"

namespace janken::estimate {
namespace {

/// By `Role`.
constexpr auto role_names = std::to_array<std::string_view>(
    {"hands", "winner", "scores", "wins", "losses", "draws", "games", "rate"});

Failure wrong_value(const Option& option, std::string_view usage) {
    return {Blame::call, compose("{} takes {}, not {}", {Option{option.name}, usage,
                                                         backquoted(option.value.value_or(""))})};
}

Failure not_both(const std::string& one, const std::string& other) {
    return {Blame::call, compose("give either {} or {}, not both", {Option{one}, Option{other}})};
}

std::vector<std::string> references_in(const Option& option, Role role) {
    const std::string text = option.value.value_or("");
    if (role != Role::hands && role != Role::scores) {
        const auto quoted = table::split_list(text);
        return quoted && quoted->size() == 1 ? *quoted : std::vector{text};
    }
    const auto items = table::split_list(text);
    if (!items || items->size() != 2) {
        throw wrong_value(option, "two columns, by title or number, as in `a,b`");
    }
    return *items;
}

std::uint64_t number_in(const Option& option) {
    const std::string text = option.value.value_or("");
    std::uint64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size()) {
        throw wrong_value(option, "a whole number from 0");
    }
    return number;
}

void set_switch(std::optional<bool>& setting, const std::string& name, bool is_on) {
    if (setting == !is_on) {
        throw not_both(name, "no-" + name);
    }
    setting = is_on;
}

void set_one(Options& options, const Option& option) {
    const std::string& name = option.name;
    if (const auto known = ranges::find(role_names, name); known != role_names.end()) {
        const auto role = static_cast<Role>(known - role_names.begin());
        options.columns[role] = references_in(option, role);
    } else if (name == "values") {
        importer::set_option(options.words, option);
        if (options.words.maps_numbers) {
            throw wrong_value(option, "only win, loss, draw and skip as meanings");
        }
    } else if (name == "where") {
        options.where.push_back(table::parse_condition(option.value.value_or("")));
    } else if (name == "delimiter") {
        options.delimiter = table::parse_delimiter(option.value.value_or(""));
    } else if (name == "encoding") {
        options.encoding = option.value;
    } else if (name == "mirrored" || name == "no-mirrored") {
        set_switch(options.mirrored, "mirrored", name == "mirrored");
    } else if (name == "multiline" || name == "no-multiline") {
        set_switch(options.multiline, "multiline", name == "multiline");
    } else if (name == "skip-bad") {
        options.skip_bad = true;
    } else if (name == "against") {
        options.against = option.value.value_or("");
    } else if (name == "min-games") {
        options.min_games = number_in(option);
    } else if (name == "seed") {
        options.seed = number_in(option);
    } else {
        throw Failure(Blame::call, "estimate has no option " + backquoted(name));
    }
}

bool go_together(Role earlier, Role later) {
    return earlier == Role::hands || earlier == Role::draws || earlier == Role::games ||
           (earlier >= Role::wins && later != Role::rate);
}

}  // namespace

std::string name_of(Role role) {
    return std::string(role_names.at(static_cast<std::size_t>(role)));
}

Options parse_options(const std::vector<Option>& given) {
    Options options;
    for (const Option& option : given) {
        set_one(options, option);
    }
    for (const auto& one : options.columns) {
        for (const auto& other : options.columns) {
            if (one.first < other.first && !go_together(one.first, other.first)) {
                throw not_both(name_of(one.first), name_of(other.first));
            }
        }
    }
    return options;
}

}  // namespace janken::estimate
