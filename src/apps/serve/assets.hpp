// The files of assets/, embedded at build time.
#pragma once

#include <optional>
#include <string_view>

#include "apps/serve/request.hpp"

namespace janken::web {

/// `path` is "/assets/style.css" or the like.
std::optional<Response> find_asset(std::string_view path);

}  // namespace janken::web
