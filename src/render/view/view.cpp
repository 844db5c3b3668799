#include "render/view/view.hpp"

#include <algorithm>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"

namespace janken::emit {

std::vector<std::string_view> lines_of(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
    }
    return lines;
}

std::string one_line(std::string_view text) {
    std::string line;
    for (const char byte : trim(text)) {
        if (std::string_view(" \t\r\n").find(byte) == std::string_view::npos) {
            line += byte;
        } else if (!line.ends_with(' ')) {
            line += ' ';
        }
    }
    return printable(line);
}

}  // namespace janken::emit
