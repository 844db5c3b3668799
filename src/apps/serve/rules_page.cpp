#include "apps/serve/rules_page.hpp"

#include <algorithm>

#include "janken/text/display.hpp"
#include "janken/text/ranges.hpp"
#include "render/html/findings.hpp"
#include "render/html/prose.hpp"
#include "tools/phrases/pages.hpp"

namespace janken::web {

std::string rules_page(const Visit& visit, const Snapshot& snapshot, const RulesView& view) {
    const Diagnostics& found = snapshot.diagnostics;
    Html notice;
    Html findings = findings_html(found, visit.language);
    if (snapshot.failure) {
        findings =
            html(R"(<section id="errors" class="findings errors"><h2>{}</h2>)"
                 R"(<p lang="en">{}</p></section>)",
                 say(visit.language, message::errors, 1), prose_with_code(*snapshot.failure));
    }
    if (!snapshot.is_sound) {
        const auto first = ranges::find_if(found, is_error);
        const auto errors = snapshot.failure ? 1 : std::count_if(first, found.end(), is_error);
        notice =
            html(R"(<p><a href="#errors">{}</a> {}<span class="spoken" lang="en">{}</span></p>)",
                 say(visit.language, message::errors, errors),
                 visit(snapshot.draft ? message::shows_draft : message::shows_old),
                 shorten(snapshot.failure ? *snapshot.failure : first->message, 200));
    }
    return framed(
        visit, Page::rules, notice,
        html(R"(<div id="findings">{}</div><div id="view">{}</div>)", findings, rules_view(view)));
}

}  // namespace janken::web
