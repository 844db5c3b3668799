// The Language Server Protocol 3.17, on one thread. A change only stores the text; checking waits
// until the client falls silent or asks something, so a burst of changes costs one check.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <iosfwd>

namespace janken::lsp {

struct Connection {
    std::istream& in;
    std::ostream& out;
    /// Waits that long at most, and says whether input, or its end, has come.
    std::function<bool(std::chrono::milliseconds)> input_within;
    std::function<bool(std::int64_t process)> is_running;
};

/// Serves until the client exits or is gone. True if it asked for a shutdown first.
bool serve(const Connection& connection);

}  // namespace janken::lsp
