#include "io/options.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "io/text_table.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"

namespace janken {
namespace {

std::string shell_word(const std::string& word) {
    const bool is_bare =
        !word.empty() && word.find_first_of(" !\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos;
    return is_bare ? word : fmt::format("'{}'", replace_each(word, "'", "'\\''"));
}

}  // namespace

std::string as_flag(const Option& option) {
    return option.value ? fmt::format("--{} {}", option.name, shell_word(printable(*option.value)))
                        : "--" + option.name;
}

std::string as_flags(const std::vector<Option>& options) {
    std::vector<std::string> flags(options.size());
    std::transform(options.begin(), options.end(), flags.begin(), as_flag);
    return join(flags, " ");
}

std::string with_flags(const Message& message) {
    return worded(message, as_flag);
}

std::string with_flags(const Failure& failure) {
    std::vector<std::vector<std::string>> offers;
    offers.reserve(failure.offers.size());
    for (const Offer& offer : failure.offers) {
        offers.push_back({as_flags(offer.options), offer.effect});
    }
    std::string text = with_flags(failure.message) + '\n' + text_table(offers, {"<<"});
    text.pop_back();
    return text;
}

}  // namespace janken
