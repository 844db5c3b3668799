#include "render/html/findings.hpp"

#include <algorithm>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "render/html/prose.hpp"
#include "tools/phrases/pages.hpp"
#include "tools/phrases/pictures.hpp"

namespace janken::web {
namespace {

template <typename Item>
std::span<const Item> at_most(const std::vector<Item>& items, std::size_t count) {
    return std::span(items).first(std::min(items.size(), count));
}

Html marked_place(const Place& place, std::string_view remark) {
    return html(R"(<p class="place">{} {}</p>{})", line_html(describe(place)),
                prose_with_code(remark), place.source->text.empty() ? Html() : excerpt(place));
}

Html finding(const Diagnostic& diagnostic) {
    const CodeEntry& entry = entry_of(diagnostic.code);
    Html body =
        html("<p><b>{}[{}]</b>: {}</p>{}", severity_of(entry), entry.name,
             prose_with_code(diagnostic.message), marked_place(diagnostic.place, diagnostic.label));
    for (const Note& note : at_most(diagnostic.notes, 12)) {
        body += marked_place(note.place, note.message);
    }
    for (const std::string& detail : diagnostic.details) {
        body += html("<p>{}</p>", prose_with_code(detail));
    }
    if (!diagnostic.help.empty()) {
        body += html("<p>help: {}</p>", prose_with_code(diagnostic.help));
    }
    for (const Edit& edit : at_most(diagnostic.fix, 4)) {
        body += edited_excerpt({diagnostic.place.source, edit.span}, shorten(edit.text, 400));
    }
    return html("<li>{}</li>", body);
}

Html finding_list(const std::vector<const Diagnostic*>& found, Language language) {
    constexpr std::size_t most = 50;
    Html items;
    for (const Diagnostic* diagnostic : at_most(found, most)) {
        items += finding(*diagnostic);
    }
    return html(R"(<ul lang="en">{}</ul>{})", items,
                found.size() <= most ? Html()
                                     : html("<p>{}</p>", say(language, message::poster::more,
                                                             with_commas(found.size() - most))));
}

}  // namespace

Html findings_html(std::span<const Diagnostic> diagnostics, Language language) {
    std::vector<const Diagnostic*> errors;
    std::vector<const Diagnostic*> others;
    for (const Diagnostic& diagnostic : diagnostics) {
        (is_error(diagnostic) ? errors : others).push_back(&diagnostic);
    }
    Html all;
    if (!errors.empty()) {
        all += html(R"(<section id="errors" class="findings errors"><h2>{}</h2>{}</section>)",
                    say(language, message::errors, errors.size()), finding_list(errors, language));
    }
    if (!others.empty()) {
        all +=
            html(R"(<details id="warnings" class="findings"><summary>{}</summary>{}</details>)",
                 say(language, message::warnings, others.size()), finding_list(others, language));
    }
    return all;
}

}  // namespace janken::web
