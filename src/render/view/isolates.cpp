#include "render/view/isolates.hpp"

#include "io/escape.hpp"
#include "janken/text/bidi.hpp"

namespace janken::emit {

std::string markup_with_isolates(std::string_view text, const IsolateMarkup& markup) {
    std::string all;
    std::size_t depth = 0;
    std::size_t written = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view mark = text.substr(at, isolate::end.size());
        const bool opens = mark == isolate::own_direction || mark == isolate::rightwards;
        if (!opens && mark != isolate::end) {
            continue;
        }
        all += markup_text(text.substr(written, at - written));
        written = at + mark.size();
        if (opens) {
            all += mark == isolate::rightwards ? markup.rightwards : markup.own_direction;
            ++depth;
        } else if (depth > 0) {
            all += markup.end;
            --depth;
        }
    }
    all += markup_text(text.substr(written));
    for (; depth > 0; --depth) {
        all += markup.end;
    }
    return all;
}

}  // namespace janken::emit
