#include "janken/check/classic.hpp"

#include <initializer_list>

namespace janken {
namespace {

std::optional<HandId> first_known(const Hands& hands,
                                  std::initializer_list<const char*> spellings) {
    for (const char* spelling : spellings) {
        if (const auto hand = find_hand(hands, spelling)) {
            return hand;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::array<HandId, 3>> classic_hands(const Hands& hands) {
    const auto rock =
        first_known(hands, {"rock", "stone", "グー", "ぐー", "石头", "石頭", "✊", "🪨"});
    const auto paper = first_known(hands, {"paper", "パー", "ぱー", "布", "✋", "📄"});
    const auto scissors =
        first_known(hands, {"scissors", "scissor", "チョキ", "ちょき", "剪刀", "✌", "✂"});
    if (rock && paper && scissors) {
        return std::array{*rock, *paper, *scissors};
    }
    return std::nullopt;
}

std::optional<std::array<HandId, 3>> reversed_classic(const Hands& hands,
                                                      const Relation& relation) {
    const auto classic = classic_hands(hands);
    if (!classic) {
        return std::nullopt;
    }
    const auto [rock, paper, scissors] = *classic;
    const bool backwards = relation.beats(rock, paper) && relation.beats(paper, scissors) &&
                           relation.beats(scissors, rock);
    return backwards ? classic : std::nullopt;
}

}  // namespace janken
