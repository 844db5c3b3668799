// The author's second screen: what the file means now, and what is wrong with it.
#pragma once

#include "apps/serve/frame.hpp"
#include "apps/serve/watcher.hpp"
#include "render/html/rules_view.hpp"

namespace janken::web {

/// `view` is of the snapshot's draft if it has one, and else of its last sound rules.
/// `reloads` is how a browser without scripts follows the file. The forms are then hidden, since a
/// reload would clear them.
std::string rules_page(const Visit& visit, const Snapshot& snapshot, const RulesView& view,
                       bool reloads);

}  // namespace janken::web
