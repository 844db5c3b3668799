// The site's routes. The site remembers no visitor: see standing.hpp.
#pragma once

#include "apps/serve/launch.hpp"
#include "apps/serve/request.hpp"
#include "apps/serve/watcher.hpp"

namespace janken::web {

/// Safe to call from many threads. `watcher` must have had sound rules.
Response respond(const Request& request, Watcher& watcher, const Launch& launch);

}  // namespace janken::web
