// janken for a program of your own: load a ruleset, read its problems, and judge.
//
// This header and the two that it includes are all that is installed, and later releases only add
// to them. The library never prints, exits or reads the environment.
#pragma once

#include <array>
#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "janken/engine.hpp"
#include "janken/hand.hpp"

namespace janken {  // NOLINT(modernize-concat-nested-namespaces)
inline namespace v1 {

/// Lines and columns start at 1, and columns count code points. Both are 0 for a whole file.
struct Location {
    std::string file;
    std::size_t line = 0;
    std::size_t column = 0;
};

/// An error, a warning or a note, as `janken check` would report it.
struct Problem {
    /// Another place that is involved.
    struct Related {
        std::string message;
        Location location;
    };

    /// A code that `janken explain` knows, such as "gap"; or "unreadable", or "no-formula".
    std::string code;
    bool is_error = true;
    std::string message;
    Location location;
    std::vector<Related> related;
    std::vector<std::string> details;
    std::string help;
    /// The names of the first 1,000 pairs at fault.
    std::vector<std::pair<std::string, std::string>> pairs;
};

/// "file:line:column: error[code]: message", then a line for each further fact. No last line end.
std::string to_string(const Problem& problem);

/// A sound ruleset and its compiled judge. It never changes, so any number of threads may use one
/// at once, and copies are cheap. A `HandId` that is not below `size()` throws `std::out_of_range`,
/// and two hands that cannot meet throw `std::invalid_argument`.
class Game {
public:
    struct Parts;

    struct Side {
        std::string name;
        std::vector<HandId> hands;
    };

    /// Games come from `load`, `load_file` and `load_text`.
    explicit Game(std::shared_ptr<const Parts> parts) : parts_(std::move(parts)) {}

    // A move copies, so that no game is ever empty.
    Game(const Game&) = default;
    Game& operator=(const Game&) = default;

    /// The ruleset's `name`, or else what it was loaded as.
    const std::string& title() const;

    /// `Engine::formula` or `Engine::table`.
    Engine engine() const;

    /// The hands are `hand_id(0)` to `hand_id(size() - 1)`, in the ruleset's order.
    std::size_t size() const;

    /// The hand that answers to this name, alias, label or code, in any case or width.
    std::optional<HandId> find(std::string_view spelling) const;

    const std::string& name(HandId hand) const;

    /// The hand's label in a language such as "ja", or else its name.
    const std::string& label(HandId hand, std::string_view language) const;

    /// The sides: none; or two, of which the first is the first player's.
    std::vector<Side> sides() const;

    /// Whether the first player may play `first` and the second `second`.
    bool can_meet(HandId first, HandId second) const;

    /// What the first player earns, and the second. In a game without numbers a win is worth 1.
    std::array<double, 2> points(HandId first, HandId second) const;

    /// The ruleset's notes. They never fail a strict check, so they are not among its problems.
    const std::vector<Problem>& notes() const;

    /// "spock vaporizes rock", with the winner first, or "rock draws with rock".
    std::string describe(HandId first, HandId second) const;

    Outcome judge(HandId first, HandId second) const;

    /// Many rounds at once. Throws `std::invalid_argument` unless the three sizes are equal. After
    /// an exception, `outcomes` may be partly written.
    void judge(std::span<const HandId> first, std::span<const HandId> second,
               std::span<Outcome> outcomes) const;

    /// One throw of any number of players: the winners' positions, from 0. None means a draw.
    /// Throws `std::invalid_argument` for a group in a game with sides, a chart, or points that
    /// name an opponent.
    std::vector<std::size_t> winners(std::span<const HandId> thrown) const;

private:
    std::shared_ptr<const Parts> parts_;
};

struct LoadResult {
    std::optional<Game> game;  ///< Absent exactly when one of the problems is an error.
    std::vector<Problem> problems;
};

/// A built-in ruleset's name, or else a file.
LoadResult load(std::string_view name, Engine engine = Engine::automatic);

/// A file, even if a built-in has its name.
LoadResult load_file(const std::filesystem::path& path, Engine engine = Engine::automatic);

/// YAML, called "<text>" in its problems. It may extend a built-in, and no file is ever read.
LoadResult load_text(std::string_view yaml, Engine engine = Engine::automatic);

}  // namespace v1
}  // namespace janken
