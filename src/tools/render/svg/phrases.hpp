// The poster's own words.
#pragma once

#include <string_view>

namespace janken::emit {

/// `{}` stands for a number.
struct PosterPhrases {
    std::string_view arrows;
    std::string_view tiers;
    std::string_view no_arrow;
    std::string_view clockwise;
    std::string_view ladder;
    std::string_view level;
    std::string_view row_wins;
    std::string_view row_draws;
    std::string_view row_loses;
    std::string_view onwards;
    std::string_view blocks;
    std::string_view more;
};

/// English, unless `language` is Japanese or Chinese.
const PosterPhrases& poster_phrases(std::string_view language);

}  // namespace janken::emit
