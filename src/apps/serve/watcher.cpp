#include "apps/serve/watcher.hpp"

#include <chrono>
#include <utility>

#include "api/show.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/ranges.hpp"

namespace janken::web {

Watcher::Watcher(Launch launch, std::string input, ReadFile read_file, Progress progress)
    : launch_(std::move(launch)),
      input_(std::move(input)),
      read_file_(std::move(read_file)),
      progress_(std::move(progress)) {
    reload();
    std::error_code unknown;
    if (std::filesystem::is_regular_file(launch_.ruleset, unknown)) {
        identity_ = std::filesystem::absolute(launch_.ruleset, unknown).lexically_normal();
    } else if (snapshot_->game) {
        identity_ = launch_.ruleset + ' ' + snapshot_->game->digest;
    }
}

std::shared_ptr<const Snapshot> Watcher::latest() {
    const std::scoped_lock lock(mutex_);
    if (has_changed()) {
        reload();
    }
    return snapshot_;
}

Watcher::Reading Watcher::read(const std::filesystem::path& path) const {
    // A pipe, as in `serve <(janken new a b c)`, gives its bytes only once.
    std::error_code unknown;
    if (readings_.contains(path) && std::filesystem::is_other(path, unknown)) {
        return readings_.at(path);
    }
    try {
        return {true, read_file_(path)};
    } catch (const Failure& failure) {
        return {false, failure.what()};
    }
}

bool Watcher::has_changed() const {
    return ranges::any_of(readings_,
                          [this](const auto& entry) { return read(entry.first) != entry.second; });
}

void Watcher::reload() {
    std::map<std::filesystem::path, Reading> readings;
    const auto read_and_note = [&](const std::filesystem::path& path) {
        const Reading& reading = readings[path] = read(path);
        if (!reading.succeeded) {
            throw Failure(Blame::call, reading.text);
        }
        return reading.text;
    };
    const LoadOptions options{.warnings = Warnings::all, .files = {.read = read_and_note}};

    Snapshot next{.id = std::to_string(std::chrono::system_clock::now().time_since_epoch().count()),
                  .game = snapshot_ ? snapshot_->game : nullptr};
    try {
        Loaded loaded = launch_.ruleset == "-" ? load_bytes(input_, "<stdin>", options)
                                               : load_ruleset(launch_.ruleset, options);
        if (loaded.ruleset) {
            next.game = std::make_shared<ServedGame>(std::move(*loaded.ruleset), launch_, progress_,
                                                     next.game ? next.game->seat : Seat::first);
            next.is_sound = true;
        } else if (is_showable(loaded)) {
            next.draft = std::make_shared<ServedGame>(std::move(*loaded.draft), launch_, progress_);
        }
        next.diagnostics = std::move(loaded.diagnostics);
    } catch (const Failure& failure) {
        next.failure = failure.what();
    }
    readings_ = std::move(readings);
    snapshot_ = std::make_shared<const Snapshot>(std::move(next));
}

}  // namespace janken::web
