// `show --format json`: all the data of a game that an engine needs.
#pragma once

#include "render/view/view.hpp"

namespace janken {

std::string game_json(const View& view);

}  // namespace janken
