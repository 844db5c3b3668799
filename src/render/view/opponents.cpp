#include "render/view/opponents.hpp"

#include "tools/phrases/pages.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken {

std::array<Opponents, 4> opponents_of(const Ruleset& ruleset, Seat seat, HandId own) {
    std::array<Opponents, 4> groups{{{"beats", "win", message::wins_against},
                                     {"loses_to", "loss", message::loses_to},
                                     {"draws_with", "draw", message::draws_against},
                                     {"undecided", "undecided", message::open_against, {}, false}}};
    auto& [beaten, beating, level, open] = groups;
    for (const HandId opposed : ruleset.matchups.hands_of(other(seat))) {
        if (ruleset.seats().is_forced_draw(own, opposed)) {
            continue;
        }
        const bool is_open = seat == Seat::first ? !is_decided(ruleset, own, opposed)
                                                 : !is_decided(ruleset, opposed, own);
        const Outcome result = ruleset.matchups.cell_for(seat, own, opposed).result;
        Opponents& unequal = result == Outcome::win ? beaten : beating;
        Opponents& decided = result == Outcome::draw ? level : unequal;
        (is_open ? open : decided).hands.push_back(opposed);
    }
    return groups;
}

std::string seated_label(const Ruleset& ruleset, const Locale& locale, Seat seat, HandId hand) {
    const std::string label = hand_label(ruleset, hand, locale);
    const std::string side = side_label(ruleset, seat, locale);
    return side.empty() || side == label ? label
                                         : say(locale.language, message::on_side, label, side);
}

}  // namespace janken
