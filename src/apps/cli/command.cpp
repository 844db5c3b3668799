#include "apps/cli/command.hpp"

#include <charconv>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/text/prose.hpp"

namespace janken {

bool Arguments::has(std::string_view option) const {
    return options.contains(option);
}

std::vector<std::string> Arguments::values(std::string_view option) const {
    return has(option) ? options.find(option)->second : std::vector<std::string>{};
}

std::optional<std::string> Arguments::value(std::string_view option) const {
    const std::vector<std::string> given = values(option);
    return given.empty() ? std::nullopt : std::optional(given.back());
}

std::optional<std::uint64_t> Arguments::number(std::string_view option, std::uint64_t least,
                                               std::uint64_t most) const {
    const auto text = value(option);
    if (!text) {
        return std::nullopt;
    }
    std::uint64_t parsed = 0;
    const char* const last = text->data() + text->size();
    const auto [end, error] = std::from_chars(text->data(), last, parsed);
    if (error != std::errc{} || end != last || parsed < least || parsed > most) {
        throw Failure(Blame::call,
                      fmt::format("{} takes a whole number from {} to {}, not {}", option,
                                  with_commas(least), with_commas(most), backquoted(*text)));
    }
    return parsed;
}

}  // namespace janken
