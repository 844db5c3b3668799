// Follows a ruleset as it is saved. Whenever it is asked, it compares the bytes of the files that
// the last load read, so it misses no save, however quick and by whatever kind of editor.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "apps/serve/launch.hpp"
#include "apps/serve/served_game.hpp"
#include "janken/load/load.hpp"

namespace janken::web {

/// The files as they stood at one moment.
struct Snapshot {
    std::string id;                     ///< Differs between snapshots, and between runs.
    std::shared_ptr<ServedGame> game;   ///< The last sound rules; null if there never were any.
    std::shared_ptr<ServedGame> draft;  ///< The rules as they are, if they are only unfinished.
    bool is_sound = false;
    Diagnostics diagnostics;
    std::optional<std::string> failure;  ///< Why the ruleset could not be read at all.
};

class Watcher {
public:
    /// `input` holds the bytes of a ruleset named "-". Each game's solver reports to `progress`.
    explicit Watcher(Launch launch, std::string input = "", ReadFile read_file = read_from_disk,
                     Progress progress = no_progress);

    /// Loads the files again if they have changed. It is safe to call from any thread.
    std::shared_ptr<const Snapshot> latest();

    /// Tells this game from another that is served later: a file by its whole path, and any other
    /// ruleset by its rules.
    const std::string& identity() const { return identity_; }

private:
    struct Reading {
        bool succeeded;
        std::string text;  ///< The file's bytes, or why there are none.

        bool operator==(const Reading&) const = default;
    };

    Reading read(const std::filesystem::path& path) const;
    bool has_changed() const;
    void reload();

    Launch launch_;
    std::string input_;
    std::string identity_;
    ReadFile read_file_;
    Progress progress_;
    std::mutex mutex_;
    std::map<std::filesystem::path, Reading> readings_;
    std::shared_ptr<const Snapshot> snapshot_;
};

}  // namespace janken::web
