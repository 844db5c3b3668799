// All that a command sees of the world outside, so that a test can run one with no process.
#pragma once

#include <functional>
#include <istream>
#include <optional>
#include <ostream>
#include <string>

#include "io/palette.hpp"

namespace janken {

struct Console {
    std::istream& in;
    std::ostream& out;                 ///< Results. `run` reports a failed write, at the end.
    std::ostream& err;                 ///< Everything else.
    std::optional<int> in_descriptor;  ///< For readers that bypass the stream `in`.
    std::optional<int> out_descriptor;
    std::optional<int> err_descriptor;
    bool in_is_terminal = false;
    bool out_is_terminal = false;
    bool err_is_terminal = false;
    std::size_t columns = 100;  ///< The terminal's width, if `out` is one.
    /// An environment variable, or "" if it is not set.
    std::function<std::string(const char*)> variable = [](const char*) { return std::string(); };
    Palette out_palette;
    Palette err_palette;
};

/// Runs `work`, and stops it at the first failed write, returning false. Outside this function a
/// command runs on after its pipe is closed, so that the pipe never changes its exit status.
bool until_output_fails(Console& console, const std::function<void()>& work);

void print_error(Console& console, const std::string& message);

}  // namespace janken
