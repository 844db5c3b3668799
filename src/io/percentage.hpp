// A share as every table and page prints it.
#pragma once

#include <string>

#include <fmt/format.h>

namespace janken {

/// "33.3%" for a third. A share too small for one decimal keeps its digits: "0.0421%".
inline std::string percentage(double share) {
    return share == 0 || share >= 0.001 ? fmt::format("{:.1f}%", share * 100)
                                        : fmt::format("{:.3g}%", share * 100);
}

}  // namespace janken
