// The author's second screen: what the file means now, or what is wrong with it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "apps/serve/frame.hpp"
#include "tools/solve/equilibrium.hpp"

namespace janken::web {

/// `equilibrium` is as `ServedGame` gives it. The page asks for itself again until its `tag`
/// changes.
std::string rules_page(const Visit& visit, const std::optional<Equilibrium>* equilibrium,
                       std::string_view tag);

}  // namespace janken::web
