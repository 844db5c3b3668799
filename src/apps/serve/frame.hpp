// What both pages have around them: the head, the title, links to each other and the languages,
// and the notices.
#pragma once

#include <string>
#include <string_view>

#include "render/html/html.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken::web {

/// Who is looking at what.
struct Visit {
    const Ruleset& ruleset;
    std::string tag;  ///< An open page asks for itself again until this changes.
    Language language;
    bool keeps_language;  ///< It was asked for by `?lang=`, which links then carry on.

    std::string_view operator()(const Phrase& message) const { return message.in(language); }
    std::string link(std::string_view path) const;
};

enum class Page { game, rules };

/// `notices` stay in view, and a screen reader announces a change to them.
std::string framed(const Visit& visit, Page page, const Html& notices, const Html& main);

}  // namespace janken::web
