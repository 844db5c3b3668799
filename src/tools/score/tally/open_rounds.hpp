// Rounds that take several rows, which wait here until their last row comes.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "tools/score/tally/round.hpp"

namespace janken::score {

/// Called with the line of each row that is still waiting, and the number of rows that wait with
/// it, itself included.
using Leftover = std::function<void(std::uint64_t line, std::size_t rows)>;

/// Joins the rows of a log that has a row for each player.
class PlayerRows {
public:
    /// So many complete rounds are remembered, to notice a row too many.
    static constexpr std::size_t remembered = 32768;

    enum class Step { waits, completes, spare, twice };

    /// With `may_lack_rows`, rounds can also be completed by `take_oldest`.
    explicit PlayerRows(bool may_lack_rows) : may_lack_rows_(may_lack_rows) {}

    /// `row` is a round of one seat, and `key` tells its round from the others. If that then has a
    /// row for each seat of `whole`, it is complete, and `whole` is filled.
    Step add(const std::string& key, const Round& row, Round& whole);

    /// Completes the first open round of a match, if it has so many `hands`; the rest are absent.
    bool take_oldest(Key match, std::size_t hands, Round& whole);

    void for_each_left(const Leftover& call) const;

private:
    struct Open {
        std::vector<Seated> seats;  ///< None once it is complete.
        Key match;
        Key group;
        Key other_group = no_key;
    };

    using Entry = std::pair<const std::string, Open>;

    void complete(Entry& entry, Round& whole);

    bool may_lack_rows_;
    std::unordered_map<std::string, Open> rounds_;
    std::map<std::pair<Key, std::uint64_t>, Entry*> open_by_match_;  ///< And by first line.
    std::deque<const std::string*> complete_;  ///< Their keys, the oldest first.
};

/// Joins the rows of a log that has every round twice, once from each side.
class MirroredRows {
public:
    /// With `keeps_order`, a round is held back while an earlier row of its match waits.
    explicit MirroredRows(bool keeps_order) : keeps_order_(keeps_order) {}

    /// If `row` mirrors an earlier one, fills `whole` with that one's round, and gives true unless
    /// it is held back.
    bool add(const Round& row, Round& whole);

    /// The next round of a match that need be held back no longer, if there is one.
    bool take_next(Key match, Round& whole);

    /// Like `take_next` for any match, once the rows that still wait are given up.
    bool take_rest(Round& whole);

    void for_each_left(const Leftover& call) const;

private:
    /// The match, the group, and each seat's player, move and `is_second_side`.
    using Half = std::tuple<Key, Move, bool>;
    using Signature = std::tuple<Key, Key, Half, Half>;

    struct Waiting {
        std::uint64_t line;
        Key recorded;
        std::uint64_t number;  ///< Lines cannot give the order: JSON may have only one.
    };

    bool keeps_order_;
    std::uint64_t earlier_rows_ = 0;
    /// Held-back rounds by match and number. A round has no seats while its earlier row waits.
    std::map<std::pair<Key, std::uint64_t>, Round> queue_;
    std::multimap<Signature, Waiting> waiting_;  ///< Equal ones stay in the order of their lines.
};

}  // namespace janken::score
