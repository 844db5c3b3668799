// What the readers of logs and tables ask of janken/text/encoding.hpp.
#pragma once

#include <string>
#include <string_view>

#include "janken/text/encoding.hpp"

namespace janken::records {

using janken::is_workbook;
using Transcoder = Decoder;

struct Encoding {
    std::string name;  ///< Empty if the bytes do not tell.
    std::string_view mark;
};

inline Encoding detect_encoding(std::string_view start) {
    if (start.starts_with("\uFEFF")) {
        return {"UTF-8", "\uFEFF"};
    }
    Decoder decoder;
    decoder.convert(start.substr(0, 4), true);
    return {decoder.encoding() == "UTF-8" ? "" : decoder.encoding()};
}

inline bool may_start_mark(std::string_view start) {
    return Decoder().convert(start, false).text.empty();
}

inline Decoded decode_as(std::string_view bytes, const std::string& encoding) {
    return decode(bytes, encoding);
}

}  // namespace janken::records
