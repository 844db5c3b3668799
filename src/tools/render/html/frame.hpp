// What both pages have around them: the head, the title, and links to each other and the languages.
#pragma once

#include <string>
#include <string_view>

#include "tools/phrases/pages.hpp"
#include "tools/phrases/play.hpp"
#include "tools/phrases/sentences.hpp"
#include "tools/phrases/verdicts.hpp"
#include "tools/render/html/html.hpp"

namespace janken::web {

/// Who is looking at what.
struct Visit {
    const Ruleset& ruleset;
    std::string_view version;  ///< Of the files.
    bool is_stale;             ///< They have errors, and `ruleset` is the last sound one.
    Language language;
    bool keeps_language;  ///< It was asked for by `?lang=`, which links then carry on.

    std::string_view operator()(const Message& message) const { return message.in(language); }
    std::string link(std::string_view path) const;
};

enum class Page { game, rules };

std::string framed(const Visit& visit, Page page, const Html& main);

}  // namespace janken::web
