// Seats, their meetings, and the table that they shape.
#include "ruleset/loading.hpp"

namespace janken::test {
namespace {

/// "01 02" for the meetings (0, 1) and (0, 2).
std::string meetings_text(const Seats& seats) {
    std::string text;
    for (const auto [first, second] : seats.meetings()) {
        EXPECT_TRUE(seats.is_meeting(first, second));
        text += (text.empty() ? "" : " ") + std::to_string(index(first)) +
                std::to_string(index(second));
    }
    return text;
}

TEST(Seats, WithoutSidesTwoHandsMeetOnce) {
    const Seats seats(3);
    EXPECT_EQ(meetings_text(seats), "00 01 02 11 12 22");
    EXPECT_FALSE(seats.is_meeting(hand_id(1), hand_id(0)));
    EXPECT_TRUE(seats.can_meet(hand_id(1), hand_id(0)));
    EXPECT_TRUE(seats.is_forced_draw(hand_id(1), hand_id(1)));
    EXPECT_EQ(seats.contest_count(), 3);
    EXPECT_EQ(seats.distinct().size(), 1);
    EXPECT_EQ(seats.name(Seat::second), "player 2");
    EXPECT_EQ(seats.side_name(Seat::second), "");
    EXPECT_EQ(meetings_text(Seats()), "");
}

TEST(Seats, WithSidesEveryCellIsAMeetingInTheOrderOfTheSides) {
    const Ruleset game =
        ruleset_of("hands: [a, b, c]\nsides: [us: [b, a], them: [c, a, b]]\notherwise: draw");
    const Seats& seats = game.seats();
    EXPECT_EQ(meetings_text(seats), "12 10 11 02 00 01");
    EXPECT_FALSE(seats.is_meeting(hand_id(2), hand_id(0)));
    EXPECT_FALSE(seats.is_forced_draw(hand_id(1), hand_id(1)));
    EXPECT_EQ(seats.contest_count(), 6);
    EXPECT_EQ(seats.distinct().size(), 2);
    EXPECT_EQ(seats.name(Seat::second), "them");
    EXPECT_EQ(meetings_text(Seats(2, {{{hand_id(0)}, {}}})), "");
}

TEST(Seats, ATableIsARelationOnlyIfNoResultDependsOnTheSide) {
    const std::string sided = "extends: classic\nsides: [us, them]\n";
    EXPECT_EQ(relation_of(ruleset_of(sided)), relation_of(builtin("classic")));
    for (const std::string& yaml : {
             sided + "mirror-winner: us",
             sided + "overrides: [{beats: {scissors: rock}, as: us}]",
             std::string("hands: [a, b]\nsides: [us: a, them]\notherwise: draw"),
         }) {
        EXPECT_EQ(ruleset_of(yaml).matchups.symmetric(), nullptr) << yaml;
    }
}

}  // namespace
}  // namespace janken::test
