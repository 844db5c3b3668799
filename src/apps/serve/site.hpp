// The routes, with no socket in sight. The site remembers no visitor: a score travels in its form.
#pragma once

#include "apps/serve/watcher.hpp"
#include "apps/serve/launch.hpp"
#include "apps/serve/request.hpp"

namespace janken::web {

/// Safe to call from many threads. `follower` must have had sound rules.
Response respond(const Request& request, Follower& follower, const Launch& launch);

}  // namespace janken::web
