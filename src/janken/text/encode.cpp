#include "janken/text/encode.hpp"

#include <cstdint>

#include <iconv.h>

#include "janken/diag/failure.hpp"

namespace janken {

std::string encode(std::string text, const std::string& encoding) {
    std::string bytes(4 * text.size(), '\0');
    char* in = text.data();
    char* out = bytes.data();
    std::size_t in_left = text.size();
    std::size_t out_left = bytes.size();
    iconv_t opened = iconv_open(encoding.c_str(), "UTF-8");
    if (reinterpret_cast<std::intptr_t>(opened) != -1) {
        iconv(opened, &in, &in_left, &out, &out_left);
        iconv_close(opened);
    }
    if (in_left > 0) {
        throw Failure(Blame::call, "this system cannot write text as " + encoding);
    }
    bytes.resize(bytes.size() - out_left);
    return bytes;
}

}  // namespace janken
