// Output that may be too long to hold, such as a line for each of a million rounds.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

namespace janken {

/// Takes the pieces of a text, in order.
using Sink = std::function<void(std::string_view)>;

/// Moves `text` to the sink, if it has grown long enough to be worth a write.
inline void drain_if_full(std::string& text, const Sink& sink) {
    constexpr std::size_t full = std::size_t{256} << 10U;
    if (text.size() > full) {
        sink(text);
        text.clear();
    }
}

}  // namespace janken
