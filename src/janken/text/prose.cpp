#include "janken/text/prose.hpp"

#include <algorithm>
#include <numeric>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/unicode.hpp"

namespace janken {
namespace {

/// The word folded, and without the separators that people put between words at will.
std::u32string letters_of(std::string_view word) {
    const std::string folded = fold(word);
    std::u32string letters;
    for (std::string_view rest = folded; !rest.empty();) {
        const CodePoint next = first_code_point(rest);
        if (next.value != ' ' && next.value != '-' && next.value != '_') {
            letters += next.value;
        }
        rest.remove_prefix(next.size);
    }
    return letters;
}

/// The edit distance, counting a swap of neighbours as one edit; at most `bound`.
std::size_t edit_distance(std::u32string_view a, std::u32string_view b, std::size_t bound) {
    if (a.size() >= b.size() + bound || b.size() >= a.size() + bound) {
        return bound;
    }
    // Further than `bound` from the diagonal, no cell can matter.
    std::vector<std::size_t> older(b.size() + 1, bound);
    std::vector<std::size_t> old(b.size() + 1, bound);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        const std::size_t first = i > bound ? i - bound : 1;
        std::size_t least = row[first - 1] = i;
        for (std::size_t j = first; j <= std::min(b.size(), i + bound); ++j) {
            const std::size_t replace = old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, replace});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
            least = std::min(least, row[j]);
        }
        if (least >= bound) {
            return bound;
        }
    }
    return std::min(row.back(), bound);
}

}  // namespace

std::string with_commas(std::uint64_t number) {
    return fmt::to_string(fmt::group_digits(number));
}

std::string count_of(std::uint64_t number, std::string_view noun, std::string_view plural) {
    if (number != 1 && !plural.empty()) {
        return fmt::format("{} {}", with_commas(number), plural);
    }
    return fmt::format("{} {}{}", with_commas(number), noun, number == 1 ? "" : "s");
}

std::string backquoted(std::string_view text) {
    return fmt::format("`{}`", shorten(printable(text.substr(0, 1024)), 80));
}

std::string join(std::span<const std::string> items, std::string_view separator) {
    return fmt::to_string(fmt::join(items, separator));
}

std::string list_of(std::span<const std::string> items, std::string_view conjunction,
                    std::size_t most) {
    if (items.size() < 2) {
        return join(items, "");
    }
    // "and 1 more" would take the room of the item itself.
    if (items.size() > most + 1) {
        return fmt::format("{} {} {} more", join(items.first(most), ", "), conjunction,
                           with_commas(items.size() - most));
    }
    return fmt::format("{} {} {}", join(items.first(items.size() - 1), ", "), conjunction,
                       items.back());
}

std::optional<std::size_t> near_miss(std::string_view word,
                                     std::span<const std::string> candidates) {
    const std::u32string letters = letters_of(word);
    std::size_t bound = std::min<std::size_t>(letters.size() / 3, 3) + 1;
    std::optional<std::size_t> nearest;
    for (std::size_t i = 0; i < candidates.size() && bound > 0; ++i) {
        const std::size_t distance = edit_distance(letters, letters_of(candidates[i]), bound);
        if (distance < bound) {
            bound = distance;
            nearest = i;
        }
    }
    return nearest;
}

bool is_sure_typo(std::string_view word, std::span<const std::string> candidates) {
    const std::u32string letters = letters_of(word);
    return near_miss(word, candidates) &&
           std::count_if(candidates.begin(), candidates.end(), [&](const std::string& candidate) {
               return edit_distance(letters, letters_of(candidate), 2) < 2;
           }) == 1;
}

std::string did_you_mean(std::string_view word, std::span<const std::string> candidates) {
    const auto nearest = near_miss(word, candidates);
    return nearest ? fmt::format("; did you mean {}?", backquoted(candidates[*nearest])) : "";
}

}  // namespace janken
