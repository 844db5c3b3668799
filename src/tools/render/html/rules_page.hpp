// The author's second screen: what the file means now, or what is wrong with it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "janken/judge/judge.hpp"
#include "tools/render/html/frame.hpp"
#include "tools/solve/equilibrium.hpp"

namespace janken::web {

/// `report` is the diagnostics as text, and `equilibrium` null while it is sought. The page asks
/// for itself again until its `tag` changes.
std::string rules_page(const Visit& visit, const std::string& report, const Judge& judge,
                       const std::optional<Equilibrium>* equilibrium, std::string_view tag);

}  // namespace janken::web
