// The author's second screen: what the file means now, and what is wrong with it.
#pragma once

#include "apps/serve/frame.hpp"
#include "apps/serve/watcher.hpp"
#include "render/html/rules_view.hpp"

namespace janken::web {

/// `view` is of the snapshot's draft if it has one, and else of its last sound rules.
std::string rules_page(const Visit& visit, const Snapshot& snapshot, const RulesView& view);

}  // namespace janken::web
