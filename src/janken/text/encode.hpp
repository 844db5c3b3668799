// Text back to bytes, for writing a file in the encoding that it came in.
#pragma once

#include <string>

namespace janken {

/// From valid UTF-8 to one of the encodings that a `Decoder` finds by itself. It adds no mark.
std::string encode(std::string text, const std::string& encoding);

}  // namespace janken
