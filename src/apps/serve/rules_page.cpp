#include "apps/serve/rules_page.hpp"

#include <algorithm>

#include "janken/text/display.hpp"
#include "janken/text/ranges.hpp"
#include "render/html/findings.hpp"
#include "render/html/prose.hpp"
#include "tools/phrases/pages.hpp"

namespace janken::web {

std::string rules_page(const Visit& visit, const Snapshot& snapshot, const RulesView& view,
                       bool reloads) {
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
    const Html main =
        html(R"(<noscript><button id="follow" form="rules-pick" name="follow" value="{}">{})"
             R"(</button></noscript><div id="findings">{}</div><div id="view">{}</div>)",
             reloads ? "" : "1", visit(reloads ? message::stop_following : message::follow),
             findings, rules_view(view));
    const Html head = html(
        R"(<link rel="stylesheet" href="/assets/rules_view.css">{})",
        reloads ? html(R"(<noscript><meta http-equiv="refresh" content="5"></noscript>)") : Html());
    return framed(visit, Page::rules, head, notice, main);
}

}  // namespace janken::web
