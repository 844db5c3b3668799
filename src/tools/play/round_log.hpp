// The log of a game that is played: a CSV row for each round, written at once so that no exit loses
// one. The file holds only whole rounds, even if several games write to it or a write fails.
#pragma once

#include <filesystem>
#include <string_view>

#include "janken/model/ruleset.hpp"
#include "tools/play/round.hpp"

namespace janken {

class RoundLog {
public:
    /// Starts the file or goes on with it. Throws a `Failure` if it holds anything but such a log.
    /// `ruleset` must outlive it.
    RoundLog(std::filesystem::path path, const Ruleset& ruleset);

    void add(const PlayedRound& round);

private:
    /// An open file that never takes the number of a closed standard stream.
    struct Descriptor {
        explicit Descriptor(const std::filesystem::path& path);
        Descriptor(const Descriptor&) = delete;
        Descriptor& operator=(const Descriptor&) = delete;
        ~Descriptor();

        int number = -1;
    };

    void append(std::string_view text) const;

    std::filesystem::path path_;
    const Ruleset* ruleset_;
    Descriptor file_;
};

/// Whether `descriptor` is open on the regular file at `path`.
bool is_open_on(int descriptor, const std::filesystem::path& path);

}  // namespace janken
