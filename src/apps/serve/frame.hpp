// What both pages have around them: the head, the title, links to each other and the languages,
// and the notices.
#pragma once

#include <string>
#include <string_view>

#include "render/html/html.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken::web {

/// One request for a page: the rules that it shows, and the visitor's language.
struct Visit {
    const Ruleset& ruleset;
    std::string tag;  ///< The ETag. An open page polls until it changes.
    Language language;
    bool keeps_language;  ///< The address has `?lang=`, so the page's links do too.

    std::string_view operator()(const Phrase& message) const { return message.in(language); }
    Locale locale() const { return Locale(language).isolating(); }
    std::string link(std::string_view path) const;
};

enum class Page { game, rules };

/// `notices` stay in view, and a screen reader announces a change to them.
std::string framed(const Visit& visit, Page page, const Html& head, const Html& notices,
                   const Html& main);

}  // namespace janken::web
