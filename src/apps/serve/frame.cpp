#include "apps/serve/frame.hpp"

#include "tools/phrases/pages.hpp"

namespace janken::web {
namespace {

std::string_view path_of(Page page) {
    return page == Page::game ? "/" : "/rules";
}

std::string with_language(std::string_view path, Language language) {
    return fmt::format("{}?lang={}", path, code_of(language));
}

Html page_links(const Visit& visit, Page current) {
    Html links;
    for (const Page page : {Page::game, Page::rules}) {
        links += html(R"(<a href="{}" aria-current="{}">{}</a>)", visit.link(path_of(page)),
                      page == current ? "page" : "false",
                      visit(page == Page::game ? message::play : message::rules));
    }
    return links;
}

Html language_links(const Visit& visit, Page page) {
    Html links;
    for (const Language language : languages) {
        links += html(R"(<a href="{}" lang="{}" aria-current="{}">{}</a>)",
                      with_language(path_of(page), language), code_of(language),
                      language == visit.language ? "true" : "false",
                      message::language_name.in(language));
    }
    return links;
}

}  // namespace

std::string Visit::link(std::string_view path) const {
    return keeps_language ? with_language(path, language) : std::string(path);
}

std::string framed(const Visit& visit, Page page, const Html& head, const Html& notices,
                   const Html& main) {
    return html(R"(<!DOCTYPE html>
<html lang="{0}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{1}</title>
<link rel="icon" href="/assets/icon.svg">
<link rel="stylesheet" href="/assets/theme.css">
<link rel="stylesheet" href="/assets/frame.css">
{3}
<script type="module" src="/assets/{2}.js"></script>
</head>
<body>
<header>
<h1 id="title" dir="auto">{1}</h1>
<nav class="pages">{4}</nav>
<nav class="languages" aria-label="{5}">{6}</nav>
</header>
<aside aria-live="polite"><p id="offline" hidden>{7}</p><div id="notices" data-tag="{8}">{9}</div>
</aside>
<main id="{2}">{10}</main>
</body>
</html>
)",
                code_of(visit.language), title_of(visit.ruleset, visit.language),
                page == Page::game ? "game" : "rules", head, page_links(visit, page),
                visit(message::language), language_links(visit, page), visit(message::offline),
                visit.tag, notices, main)
        .markup;
}

}  // namespace janken::web
