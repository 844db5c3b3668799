#include "render/view/labels.hpp"

#include <functional>
#include <map>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"

namespace janken::emit {
namespace {

/// One way to shorten a label. `number` is the hand's position, from 1.
using LabelForm = std::function<std::string(std::string_view label, std::size_t number)>;

/// Every label takes the first form, and those that then look alike go on to the next.
std::vector<std::string> told_apart(std::span<const std::string> labels,
                                    const std::vector<LabelForm>& forms) {
    std::vector<std::string> texts(labels.size());
    std::vector<std::size_t> next_form(labels.size());
    for (bool changed = true; changed;) {
        changed = false;
        std::map<std::string, std::size_t> uses;
        for (const std::string& text : texts) {
            ++uses[fold(text)];
        }
        for (std::size_t i = 0; i < labels.size(); ++i) {
            if (next_form[i] == 0 || (uses[fold(texts[i])] > 1 && next_form[i] < forms.size())) {
                texts[i] = forms[next_form[i]++](labels[i], i + 1);
                changed = true;
            }
        }
    }
    return texts;
}

/// The size in bytes of as many of these letters as fit in `width` cells.
template <typename Letters>
std::size_t bytes_within(Letters letter, const Letters& end, std::size_t width) {
    std::size_t bytes = 0;
    for (std::size_t used = 0; letter != end && (used += display_width(*letter)) <= width;) {
        bytes += (letter++)->size();
    }
    return bytes;
}

std::string_view start_of(std::string_view label, std::size_t width) {
    const std::vector<std::string_view> letters = graphemes(label);
    return label.substr(0, bytes_within(letters.begin(), letters.end(), width));
}

std::string_view end_of(std::string_view label, std::size_t width) {
    const std::vector<std::string_view> letters = graphemes(label);
    return label.substr(label.size() - bytes_within(letters.rbegin(), letters.rend(), width));
}

}  // namespace

std::vector<std::string> short_labels(std::span<const std::string> labels, std::size_t width) {
    return told_apart(labels,
                      {[&](std::string_view label, std::size_t) { return shorten(label, width); },
                       [&](std::string_view label, std::size_t) {
                           return fmt::format("{}…{}", start_of(label, (width - 1) / 2),
                                              end_of(label, width / 2));
                       },
                       [&](std::string_view label, std::size_t number) {
                           const std::string digits = std::to_string(number);
                           return fmt::format("{}…{}", start_of(label, width - 1 - digits.size()),
                                              digits);
                       }});
}

std::vector<std::string> initials_of(std::span<const std::string> labels) {
    const auto start = [](std::size_t width) -> LabelForm {
        return [=](std::string_view label, std::size_t) {
            return std::string(start_of(label, is_ascii(label) ? width : 2 * width - 2));
        };
    };
    const auto ends = [](std::string_view label, std::size_t) {
        const std::vector<std::string_view> letters = graphemes(label);
        return letters.size() < 2 ? std::string(label)
                                  : fmt::format("{}{}", letters.front(), letters.back());
    };
    const auto place = [](std::string_view, std::size_t number) { return std::to_string(number); };
    return told_apart(labels, {start(2), start(3), ends, place});
}

bool stands_upright(std::string_view label) {
    const std::vector<std::string_view> letters = graphemes(label);
    return ranges::all_of(letters, [](std::string_view letter) {
        return letter == "…" || (letter.size() == 3 && letter >= "々" && letter < "ꀀ");
    });
}

}  // namespace janken::emit
