// All that needs to see the rounds one by one and in order, and so goes by the general path.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>

#include "tools/score/tally/echo.hpp"
#include "tools/score/tally/matches.hpp"
#include "tools/score/tally/standings.hpp"

namespace janken::score {

/// Where lines go as they are found, so that none is kept.
struct Sinks {
    std::ostream& rows;
    std::ostream& mismatches;
    EchoStyle style;
};

/// Each part is there if the options ask for it.
class Tallies {
public:
    Tallies(const Hands& hands, const Options& options, const Sinks& sinks);

    bool any() const { return standings || matches || mismatches || echo_; }

    /// `layout` must last until the next call.
    void start_file(const Layout& layout);

    void enter(const records::Row& row, const Round& round);
    void enter_bad(const records::Row& row);

    std::optional<Standings> standings;
    std::optional<Matches> matches;
    std::optional<std::uint64_t> mismatches;

private:
    void list_mismatch(const records::Row& row, const Round& round);

    const Hands& hands_;
    std::ostream& mismatch_lines_;
    std::optional<Echo> echo_;
    const Layout* layout_ = nullptr;
};

}  // namespace janken::score
