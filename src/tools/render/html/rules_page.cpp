#include "tools/render/html/rules_page.hpp"

#include <algorithm>
#include <sstream>

#include "janken/text/prose.hpp"
#include "tools/render/svg/svg.hpp"
#include "tools/render/text/judge_text.hpp"

namespace janken::web {
namespace {

/// A browser lays out a table of this size at once, and one of 4,096 hands never.
constexpr std::size_t most_tabled_hands = 128;

/// Beyond this many hands the matrix is set small, and panels take the page's whole width.
constexpr std::size_t most_roomy_hands = 20;

Html panel(std::string_view id, std::string_view heading, const Html& body) {
    return html("<section id=\"{}\"><h2>{}</h2>\n{}</section>\n", id, heading, body);
}

Html paragraph(std::string_view text) {
    return html("<p>{}</p>", text);
}

/// Text as the commands print it, which is in English.
Html preformatted(const std::string& text) {
    Html lines;
    std::istringstream stream(text.substr(0, text.find_last_not_of('\n') + 1));
    for (std::string line; std::getline(stream, line);) {
        lines += html("{}\n", line);
    }
    return html(R"(<pre lang="en" tabindex="0">{}</pre>)", lines);
}

Html too_large(const Visit& visit) {
    return paragraph(
        say(visit.language, message::too_large, with_commas(visit.ruleset.hands.size())));
}

Html matrix_cell(const Visit& visit, HandId a, HandId b) {
    const Ruleset& ruleset = visit.ruleset;
    const Outcome outcome = relation_of(ruleset)(a, b);
    const Message& decided = outcome == Outcome::win ? message::win_mark : message::loss_mark;
    return html(R"(<td class="{}" title="{}">{}</td>)", a == b ? "same" : result_word(outcome),
                say_pair(ruleset, a, b, visit.language),
                visit(outcome == Outcome::draw ? message::draw_mark : decided));
}

Html matrix(const Visit& visit) {
    const Ruleset& ruleset = visit.ruleset;
    if (ruleset.hands.size() > most_tabled_hands) {
        return too_large(visit);
    }
    Html head;
    Html rows;
    for (const HandId a : relation_of(ruleset).hands()) {
        const std::string label = hand_label(ruleset, a, visit.language);
        Html cells;
        for (const HandId b : relation_of(ruleset).hands()) {
            cells += matrix_cell(visit, a, b);
        }
        head += html(R"(<th scope="col"><span>{}</span></th>)", label);
        rows += html("<tr><th scope=\"row\">{}</th>{}</tr>\n", label, cells);
    }
    return html(R"({}<div class="scroller" tabindex="0"><table><thead><tr><td></td>{}</tr></thead>)"
                "<tbody>{}</tbody></table></div>",
                paragraph(visit(message::matrix_key)), head, rows);
}

Html share_bars(const Visit& visit, const std::vector<Fraction>& shares) {
    const Ruleset& ruleset = visit.ruleset;
    const auto less = [](const Fraction& a, const Fraction& b) { return a.value < b.value; };
    const double largest = std::max_element(shares.begin(), shares.end(), less)->value;
    Html rows;
    for (const HandId hand : relation_of(ruleset).hands()) {
        const Fraction& share = shares[index(hand)];
        rows += html(R"(<tr><th scope="row">{}</th><td><progress value="{}"></progress></td>)"
                     R"(<td>{}</td><td class="exact">{}</td></tr>)",
                     hand_label(ruleset, hand, visit.language),
                     fmt::format("{:.3f}", share.value / largest),
                     fmt::format("{:.1f}%", 100 * share.value), share.exact);
    }
    return html("<table>{}</table>", rows);
}

Html equilibrium_html(const Visit& visit, const std::optional<Equilibrium>* answer) {
    if (answer == nullptr) {
        return paragraph(visit(message::solving));
    }
    if (!answer->has_value()) {
        return too_large(visit);
    }
    const std::vector<Fraction>& shares = (*answer)->shares;
    const bool even = std::all_of(shares.begin(), shares.end(), [&](const Fraction& share) {
        return share.exact == shares.front().exact;
    });
    return html("<p>{} {}</p>{}", visit(message::equilibrium_key),
                (*answer)->unique.value_or(true) ? "" : visit(message::not_unique),
                even && shares.size() > most_roomy_hands
                    ? paragraph(say(visit.language, message::equal_shares, shares.front().exact))
                    : share_bars(visit, shares));
}

Html panels(const Visit& visit, const std::string& report, const Judge& judge,
            const std::optional<Equilibrium>* equilibrium) {
    if (visit.is_stale) {
        return panel("errors", visit(message::errors),
                     html("{}{}", paragraph(visit(message::old_rules)), preformatted(report)));
    }
    const Ruleset& ruleset = visit.ruleset;
    Html all;
    if (!report.empty()) {
        all += panel("warnings", visit(message::warnings), preformatted(report));
    }
    all += panel("diagram", visit(message::diagram), {draw_svg(ruleset, code_of(visit.language))});
    all += panel("matrix", visit(message::matrix), matrix(visit));
    all += panel("equilibrium", visit(message::equilibrium), equilibrium_html(visit, equilibrium));
    all += panel("judge", visit(message::judge), preformatted(render_judge(ruleset, judge)));
    return all;
}

}  // namespace

std::string rules_page(const Visit& visit, const std::string& report, const Judge& judge,
                       const std::optional<Equilibrium>* equilibrium, std::string_view tag) {
    const bool large = visit.ruleset.hands.size() > most_roomy_hands;
    return framed(visit, Page::rules,
                  html("<main id=\"rules\" class=\"{}\" data-tag=\"{}\">\n{}</main>",
                       large ? "large" : "small", tag, panels(visit, report, judge, equilibrium)));
}

}  // namespace janken::web
