#include "tools/records/transcode.hpp"

#include <array>
#include <cerrno>
#include <cstdint>

#include <fmt/format.h>
#include <iconv.h>

#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"

namespace janken::records {
namespace {

/// Files that go by these names were nearly all written by Windows, which adds characters to each.
std::string iconv_name(const std::string& encoding) {
    std::string bare = fold(encoding);
    std::erase_if(bare, [](char letter) { return letter == '-' || letter == '_'; });
    if (bare == "shiftjis" || bare == "sjis") {
        return "CP932";
    }
    if (bare == "latin1" || bare == "iso88591") {
        return "CP1252";
    }
    if (bare == "utf8sig") {
        return "UTF-8";
    }
    return bare == "gb2312" ? "GBK" : encoding;
}

void* open_converter(const std::string& encoding) {
    // A suffix such as //IGNORE would drop bytes silently, and no name at all means the locale's.
    if (!encoding.empty() && encoding.find('/') == std::string::npos) {
        iconv_t converter = iconv_open("UTF-8", iconv_name(encoding).c_str());
        if (reinterpret_cast<std::intptr_t>(converter) != -1) {
            return converter;
        }
    }
    throw Failure(Blame::call,
                  fmt::format("{} is not an encoding; common ones are Shift_JIS, GBK, Big5 and "
                              "windows-1252, and `iconv -l` lists all",
                              backquoted(encoding)));
}

}  // namespace

Transcoder::Transcoder(const std::string& encoding)
    : encoding_(encoding), converter_(open_converter(encoding), [](void* converter) {
          iconv_close(static_cast<iconv_t>(converter));
      }) {}

Decoded Transcoder::convert(std::string_view bytes, bool last) {
    pending_ += bytes;
    Decoded decoded;
    char* in = pending_.data();
    std::size_t in_left = pending_.size();
    int error = 0;
    const auto run = [&](char** source) {
        std::array<char, 16384> block{};
        char* out = block.data();
        std::size_t out_left = block.size();
        const std::size_t result =
            iconv(static_cast<iconv_t>(converter_.get()), source, &in_left, &out, &out_left);
        error = result == static_cast<std::size_t>(-1) ? errno : 0;
        decoded.text.append(block.data(), out);
    };
    do {
        run(&in);
    } while (error == E2BIG);
    if (error == EILSEQ) {
        decoded.fault = fmt::format("byte 0x{:02X} is not {} text", static_cast<unsigned char>(*in),
                                    printable(encoding_));
    } else if (error != 0 && last) {
        decoded.fault = fmt::format("the text ends inside a {} character", printable(encoding_));
    } else if (last) {
        run(nullptr);  // Some encodings hold a letter back, in case an accent follows.
    }
    pending_.erase(0, pending_.size() - in_left);
    return decoded;
}

Decoded decode_as(std::string_view bytes, const std::string& encoding) {
    Transcoder transcoder(encoding);
    if (!detect_encoding(bytes).mark.empty()) {
        return decode(bytes);
    }
    const Decoded converted = transcoder.convert(bytes, true);
    Decoded decoded = decode(converted.text);
    if (!decoded.fault) {
        decoded.fault = converted.fault;
    }
    return decoded;
}

bool is_workbook(std::string_view start) {
    return start.starts_with("PK\x03\x04") || start.starts_with("\xD0\xCF\x11\xE0");
}

}  // namespace janken::records
