// Match results, added up by pair. Nothing here depends on the shape or the order of the rows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "janken/diag/message.hpp"
#include "janken/model/hands.hpp"

namespace janken::estimate {

constexpr std::size_t most_hands = 500;

/// Counts are whole, or halves and quarters that averaging left, so they add up exactly.
struct Record {
    double wins = 0;
    double losses = 0;
    double draws = 0;

    double games() const { return wins + losses + draws; }

    /// The same games from the opponent's side.
    Record reversed() const { return {losses, wins, draws}; }

    Record& operator+=(const Record& more) {
        wins += more.wins;
        losses += more.losses;
        draws += more.draws;
        return *this;
    }

    bool operator==(const Record&) const = default;
};

/// A count with commas between thousands: "1,200", or "2.5".
std::string count_text(double count);

/// "5-6-1", or "5-6" if there are no draws.
std::string record_text(const Record& record);

/// A value for each hand against each hand.
template <class Value>
struct Square {
    std::size_t size = 0;
    std::vector<Value> cells = std::vector<Value>(size * size);

    Value& operator()(std::size_t a, std::size_t b) { return cells[a * size + b]; }
    const Value& operator()(std::size_t a, std::size_t b) const { return cells[a * size + b]; }
};

/// Rows that hold no game, by reason.
struct LeftOut {
    std::uint64_t byes = 0;
    std::uint64_t same_hand = 0;
    std::uint64_t filtered = 0;  ///< By the option `where`.
    std::uint64_t skipped = 0;   ///< By the option `values`.
    std::uint64_t bad = 0;
};

struct Results {
    Hands hands;  ///< Those that have played, in the order of their folded names.
    Square<Record> records;
    LeftOut left_out;
    std::vector<Message> account;  ///< How each file was read, and the first bad rows.

    std::size_t size() const { return hands.size(); }
    const std::string& name(std::size_t hand) const { return hands.list[hand].name; }

    Record record_of(std::size_t hand) const;
    double games() const;
    std::size_t pairs_never_met() const;

    /// How many groups the hands fall into, such that no game links two groups.
    std::size_t groups() const;
};

}  // namespace janken::estimate
