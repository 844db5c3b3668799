// The formats of `show`. A new one is a function and a row in formats.cpp.
#pragma once

#include <span>

#include "render/view/view.hpp"

namespace janken {

struct ShowFormat {
    std::string_view name;
    std::string (*write)(const View& view);
};

std::span<const ShowFormat> show_formats();

}  // namespace janken
