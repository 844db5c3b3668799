#include "tools/import/question.hpp"

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/quote.hpp"

namespace janken::importer {
namespace {

std::string as_option_word(std::string_view title) {
    return replace_each(replace_each(replace_each(title, ",", ""), "，", ""), "\n", " ");
}

}  // namespace

std::string typed_option(std::string_view option, const std::vector<std::string>& words) {
    std::string list;
    for (const std::string& word : words) {
        list += printable(as_option_word(word)) + ',';
    }
    list.pop_back();
    const bool is_bare = list.find_first_of(" !\"#$&'()*;<>?[\\]^`{|}~") == std::string::npos;
    return fmt::format("{} {}", option,
                       is_bare ? list : "'" + replace_each(list, "'", "'\\''") + "'");
}

bool names_title(std::string_view word, std::string_view title) {
    return !word.empty() && fold(as_option_word(word)) == fold(as_option_word(title));
}

}  // namespace janken::importer
