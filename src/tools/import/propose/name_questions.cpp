// The doubts about whether a name is a hand.
#include <fmt/format.h>

#include "janken/text/prose.hpp"
#include "tools/import/propose/questions.hpp"

namespace janken::importer {

void report_fused_names(Claims& claims) {
    for (const HandId hand : claims.hands()) {
        const HandName name = claims.names()[index(hand)];
        const auto is_other = [&](const std::string& part) {
            return claims.find_hand(part).value_or(hand) != hand;
        };
        for (const std::string_view part :
             name.has_entry ? std::vector<std::string_view>{} : listed_names(name.text, is_other)) {
            const HandId held = claims.find_hand(part).value_or(hand);
            // With a number for empty cells, every pair has a result.
            if (held != hand && (claims.options.blank || !(claims.results().decides(hand, held) ||
                                                           claims.results().decides(held, hand)))) {
                claims.report(Code::bad_value,
                              fmt::format("{} would be one hand, but holds the name of {}",
                                          backquoted(name.text), backquoted(claims.name(held))),
                              name.span,
                              "list each hand by itself; if it is one hand, say how the two fare");
                break;
            }
        }
    }
}

void ask_about_strays(const Plan& plan, const Claims& claims) {
    std::vector<std::size_t> mentions(claims.names().size());
    std::vector<bool> is_sure(claims.names().size());
    const bool is_turned = plan.options.transpose == true;
    for_each_triple(plan, [&](const Triple& triple) {
        is_sure[index(claims.find_hand((is_turned ? triple.second : triple.first).text).value())] =
            true;
        ++mentions[index(
            claims.find_hand((is_turned ? triple.first : triple.second).text).value())];
    });
    std::vector<std::string> sure;
    std::size_t cells = 0;
    for (const HandId hand : claims.hands()) {
        is_sure[index(hand)] = is_sure[index(hand)] || claims.names()[index(hand)].has_entry;
        if (is_sure[index(hand)]) {
            sure.push_back(claims.name(hand));
            cells += mentions[index(hand)];
        }
    }
    const bool is_full = sure.size() > 1 && cells >= sure.size() * (sure.size() - 1);
    std::vector<std::string> strays;
    std::string hint;
    for (const HandId hand : claims.hands()) {
        if (!is_sure[index(hand)] && mentions[index(hand)] < sure.size()) {
            const std::string meant = did_you_mean(claims.name(hand), sure);
            hint = hint.empty() ? meant : hint;
            if (is_full || !meant.empty()) {
                strays.push_back(claims.name(hand));
            }
        }
    }
    if (!strays.empty()) {
        throw Question(
            claims.names()[index(claims.find_hand(strays[0]).value())].span,
            fmt::format("{} has no entry of its own, so it may be no hand; if it is one, "
                        "give it an entry{}",
                        backquoted(strays[0]), hint),
            {{drop_option(strays)}});
    }
}

}  // namespace janken::importer
