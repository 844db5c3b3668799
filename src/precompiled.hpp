// The headers that the build precompiles. No file includes this one: each names what it uses.
#pragma once

#include <algorithm>
#include <array>
#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <variant>
#include <vector>

#include <fmt/format.h>

namespace janken::precompiled {

/// Makes the compiler instantiate the formatting templates here, once.
inline std::string formatted(const std::string& text, std::string_view view, std::size_t count) {
    return fmt::format("{} {} {}", text, view, count);
}

}  // namespace janken::precompiled
