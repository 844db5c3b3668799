#include "apps/cli/progress_line.hpp"

#include <fmt/format.h>

#include "janken/text/prose.hpp"

namespace janken {
namespace {

constexpr std::string_view erase_progress = "\r\x1b[K";
constexpr std::chrono::milliseconds progress_pause{100};

}  // namespace

ProgressLine::ProgressLine(Console& console, bool is_long)
    : console_(console),
      next_(std::chrono::steady_clock::now() + progress_pause * (is_long ? 0 : 3)) {}

ProgressLine::~ProgressLine() {
    if (shows_) {
        console_.err << erase_progress << std::flush;
    }
}

Progress ProgressLine::progress() {
    if (!console_.err_is_terminal || console_.variable("TERM") == "dumb") {
        return no_progress;
    }
    return [this](std::string_view stage, std::size_t steps) {
        if (const auto now = std::chrono::steady_clock::now(); now >= next_) {
            next_ = now + progress_pause;
            shows_ = true;
            console_.err << fmt::format("{}{}…{}", erase_progress, stage,
                                        steps == 0 ? "" : " step " + with_commas(steps))
                         << std::flush;
        }
    };
}

}  // namespace janken
