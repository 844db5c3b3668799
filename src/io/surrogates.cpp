#include "io/surrogates.hpp"

#include <charconv>

namespace janken {

std::string without_lone_surrogates(std::string_view json) {
    constexpr std::size_t escape_size = 6;
    constexpr unsigned high = 0xD800;
    constexpr unsigned low = 0xDC00;
    const auto half_at = [&](std::size_t at) {
        unsigned unit = 0;
        if (at + escape_size <= json.size() && json.substr(at).starts_with("\\u")) {
            std::from_chars(json.data() + at + 2, json.data() + at + escape_size, unit, 16);
        }
        return unit & 0xFC00U;
    };
    std::string mended(json);
    for (std::size_t at = json.find('\\'); at != std::string::npos; at = json.find('\\', at + 2)) {
        if (half_at(at) == high && half_at(at + escape_size) == low) {
            at += escape_size;
        } else if (half_at(at) == high || half_at(at) == low) {
            mended.replace(at, escape_size, "\\ufffd");
        }
    }
    return mended;
}

}  // namespace janken
