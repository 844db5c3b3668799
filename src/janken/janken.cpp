#include "janken/janken.hpp"

#include <array>
#include <functional>
#include <stdexcept>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/judge/rounds.hpp"
#include "janken/judge/throw.hpp"
#include "janken/load/load.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"

namespace janken {

struct Game::Parts {
    Ruleset ruleset;
    Judge compiled;
    std::vector<Problem> notes;
};

namespace {

Location location_of(const Place& place) {
    const Position position = position_of(*place.source, place.span.begin);
    return {place.source->name, position.line, position.column};
}

std::string location_text(const Location& location) {
    const std::string file = printable(location.file);
    return location.line == 0 ? file
                              : fmt::format("{}:{}:{}", file, location.line, location.column);
}

Problem problem_of(const Diagnostic& diagnostic) {
    Problem problem{.code = std::string(entry_of(diagnostic.code).name),
                    .is_error = is_error(diagnostic),
                    .message = diagnostic.message,
                    .location = location_of(diagnostic.place),
                    .details = diagnostic.details,
                    .help = diagnostic.help,
                    .pairs = diagnostic.pairs};
    for (const Note& note : diagnostic.notes) {
        problem.related.push_back({note.message, location_of(note.place)});
    }
    return problem;
}

/// Loads and compiles, and turns what either would throw into a problem with the whole of `file`.
LoadResult load_game(const std::string& file, Engine engine, const std::function<Loaded()>& read) {
    LoadResult result;
    const auto add_problem = [&](const char* code, const Failure& failure) {
        result.problems.push_back({.code = code, .message = failure.what(), .location = {file}});
    };
    Loaded loaded;
    try {
        loaded = read();
    } catch (const Failure& failure) {
        add_problem("unreadable", failure);
    }
    std::vector<Problem> notes;
    for (const Diagnostic& diagnostic : loaded.diagnostics) {
        const bool is_note = entry_of(diagnostic.code).severity == Severity::note;
        (is_note ? notes : result.problems).push_back(problem_of(diagnostic));
    }
    if (loaded.ruleset) {
        try {
            Judge compiled = compile_judge(*loaded.ruleset, engine);
            result.game.emplace(std::make_shared<const Game::Parts>(
                Game::Parts{std::move(*loaded.ruleset), std::move(compiled), std::move(notes)}));
        } catch (const Failure& failure) {
            add_problem("no-formula", failure);
        }
    }
    return result;
}

}  // namespace

inline namespace v1 {

std::string to_string(const Problem& problem) {
    const auto code = find_code(problem.code);
    const bool is_note = code && entry_of(*code).severity == Severity::note;
    const char* const lesser = is_note ? "note" : "warning";
    std::string text =
        fmt::format("{}: {}[{}]: {}", location_text(problem.location),
                    problem.is_error ? "error" : lesser, problem.code, problem.message);
    for (const Problem::Related& related : problem.related) {
        text += fmt::format("\n  {}: {}", location_text(related.location), related.message);
    }
    for (const std::string& detail : problem.details) {
        text += "\n  " + detail;
    }
    return problem.help.empty() ? text : text + "\n  help: " + problem.help;
}

const std::string& Game::title() const {
    return title_of(parts_->ruleset);
}

Engine Game::engine() const {
    return parts_->compiled.formula ? Engine::formula : Engine::table;
}

std::size_t Game::size() const {
    return parts_->ruleset.hands.size();
}

std::optional<HandId> Game::find(std::string_view spelling) const {
    return find_hand(parts_->ruleset.hands, spelling);
}

const std::string& Game::name(HandId hand) const {
    require_hands(parts_->compiled, std::array{hand});
    return parts_->ruleset.hands[hand].name;
}

const std::string& Game::label(HandId hand, std::string_view language) const {
    require_hands(parts_->compiled, std::array{hand});
    return label_of(parts_->ruleset.hands[hand], fold(language));
}

std::vector<Game::Side> Game::sides() const {
    const Seats& seats = parts_->ruleset.seats();
    std::vector<Side> both;
    for (const Seat seat : std::span(both_seats).first(seats.sides().size())) {
        both.push_back({seats.name(seat), seats.hands_of(seat)});
    }
    return both;
}

bool Game::can_meet(HandId first, HandId second) const {
    require_hands(parts_->compiled, std::array{first, second});
    return parts_->compiled.table.can_meet(first, second);
}

std::array<double, 2> Game::points(HandId first, HandId second) const {
    require_cell(parts_->compiled, first, second);
    const PointPair earned = parts_->compiled.table.cell(first, second).points;
    return {to_double(earned[0]), to_double(earned[1])};
}

const std::vector<Problem>& Game::notes() const {
    return parts_->notes;
}

std::string Game::describe(HandId first, HandId second) const {
    require_cell(parts_->compiled, first, second);
    return describe_pair(parts_->ruleset, first, second);
}

Outcome Game::judge(HandId first, HandId second) const {
    require_cell(parts_->compiled, first, second);
    return janken::judge(parts_->compiled, first, second);
}

void Game::judge(std::span<const HandId> first, std::span<const HandId> second,
                 std::span<Outcome> outcomes) const {
    judge_rounds(parts_->compiled, first, second, outcomes);
}

std::vector<std::size_t> Game::winners(std::span<const HandId> thrown) const {
    require_hands(parts_->compiled, thrown);
    if (thrown.size() == 2) {
        require_cell(parts_->compiled, thrown[0], thrown[1]);
    } else if (const auto why = why_only_two_play(parts_->ruleset)) {
        throw std::invalid_argument("this game is for two players: " + *why);
    }
    return winners_of(parts_->compiled, thrown);
}

LoadResult load(std::string_view name, Engine engine) {
    const std::string file(name);
    return load_game(file, engine, [&] { return load_ruleset(file, {.warnings = Warnings::all}); });
}

LoadResult load_file(const std::filesystem::path& path, Engine engine) {
    return load_game(path.string(), engine, [&] {
        return load_bytes(read_from_disk(path), path, {.warnings = Warnings::all});
    });
}

LoadResult load_text(std::string_view yaml, Engine engine) {
    const Files files = no_files("a ruleset given as text can extend only a built-in");
    return load_game("<text>", engine, [&] {
        return load_bytes(yaml, "<text>", {.warnings = Warnings::all, .files = files});
    });
}

}  // namespace v1
}  // namespace janken
