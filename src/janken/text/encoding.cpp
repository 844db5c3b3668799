#include "janken/text/encoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <utility>

#include <fmt/format.h>
#include <iconv.h>

#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"

namespace janken {
namespace {

using namespace std::string_view_literals;
using Row = std::pair<std::string_view, const char*>;

// These two tables are all that janken knows of encodings. iconv has a name for everything else.

/// The encoding that a file's first bytes show, after YAML 1.2, section 5.2. The first row that
/// fits wins, and `?` is any byte but zero.
constexpr auto first_bytes = std::to_array<Row>({{"\xEF\xBB\xBF"sv, "UTF-8"},
                                                 {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                 {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                 {"\xFF\xFE"sv, "UTF-16LE"},
                                                 {"\xFE\xFF"sv, "UTF-16BE"},
                                                 {"?\0?\0"sv, "UTF-16LE"},
                                                 {"\0?\0?"sv, "UTF-16BE"}});

/// Files that go by these names were nearly all written by Windows, which adds characters to each.
/// The names are folded, and have no `-` or `_`.
constexpr auto aliases = std::to_array<Row>(
    {{"shiftjis", "CP932"}, {"latin1", "CP1252"}, {"gb2312", "GBK"}, {"utf8sig", "UTF-8"}});

/// Null if the system's iconv lacks either encoding.
std::shared_ptr<void> open_iconv(const std::string& to, const std::string& from) {
    iconv_t opened = iconv_open(to.c_str(), from.c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        return nullptr;
    }
    return {opened, iconv_close};
}

std::shared_ptr<void> open_converter(const std::string& encoding) {
    std::string bare = fold(encoding);
    std::erase_if(bare, [](char letter) { return letter == '-' || letter == '_'; });
    const auto* alias = ranges::find_if(aliases, [&](const Row& row) { return row.first == bare; });
    const std::string name = alias == aliases.end() ? encoding : alias->second;
    // A suffix such as //IGNORE would drop bytes silently, and no name at all means the locale's.
    if (!name.empty() && name.find('/') == std::string::npos) {
        if (auto converter = open_iconv("UTF-8", name)) {
            return converter;
        }
    }
    if (alias != aliases.end()) {
        throw Failure(Blame::call,
                      fmt::format("{} stands for {}, which this system's iconv lacks; convert the "
                                  "file to UTF-8 first",
                                  backquoted(encoding), name));
    }
    throw Failure(Blame::call,
                  fmt::format("{} is not an encoding; common ones are Shift_JIS, GBK, Big5 and "
                              "windows-1252, and `iconv -l` lists all",
                              backquoted(encoding)));
}

std::string not_text(char byte, std::string_view encoding) {
    return fmt::format("byte 0x{:02X} is not {} text", static_cast<unsigned char>(byte),
                       printable(encoding));
}

/// Converts `bytes`, and leaves in them a character that is not yet whole.
Decoded run_iconv(void* converter, const std::string& encoding, std::string& bytes, bool last) {
    Decoded decoded;
    char* in = bytes.data();
    std::size_t in_left = bytes.size();
    const auto run = [&](char** source) {
        std::array<char, 16384> block;
        char* out = block.data();
        std::size_t out_left = block.size();
        const auto done = iconv(static_cast<iconv_t>(converter), source, &in_left, &out, &out_left);
        const int error = done == static_cast<std::size_t>(-1) ? errno : 0;
        decoded.text.append(block.data(), out);
        return error;
    };
    int error = E2BIG;
    while (error == E2BIG) {
        error = run(&in);
    }
    if (error == EILSEQ) {
        decoded.fault = not_text(*in, encoding);
    } else if (error != 0 && last) {
        decoded.fault = fmt::format("the text ends inside a {} character", printable(encoding));
    } else if (last) {
        run(nullptr);  // Some encodings hold a letter back, in case an accent follows.
    }
    bytes.erase(0, bytes.size() - in_left);
    return decoded;
}

}  // namespace

Decoder::Decoder(const std::optional<std::string>& named)
    : encoding_(named.value_or("UTF-8")), converter_(named ? open_converter(*named) : nullptr) {}

/// Waits only for bytes that can change the answer, since a bot in a pipe may send no more.
bool Decoder::choose_encoding(bool last) {
    const auto fits = [](char wanted, char byte) {
        return wanted == '?' ? byte != 0 : byte == wanted;
    };
    for (const auto& [pattern, name] : first_bytes) {
        const auto [unmatched, byte] =
            std::mismatch(pattern.begin(), pattern.end(), pending_.begin(), pending_.end(), fits);
        if (unmatched == pattern.end()) {
            encoding_ = name;
            converter_ = encoding_ == "UTF-8" ? nullptr : open_converter(encoding_);
            break;
        }
        if (byte == pending_.end() && !last) {
            return false;
        }
    }
    return true;
}

Decoded Decoder::convert(std::string_view bytes, bool last) {
    pending_ += bytes;
    chosen_ = chosen_ || choose_encoding(last);
    if (!chosen_) {
        return {};
    }
    Decoded decoded = converter_ ? run_iconv(converter_.get(), encoding_, pending_, last)
                                 : Decoded{std::exchange(pending_, {})};
    if (!decoded.text.empty() && !std::exchange(started_, true) &&
        decoded.text.starts_with("\uFEFF")) {
        decoded.text.erase(0, 3);
    }
    return decoded;
}

Decoded decode(std::string_view bytes, const std::optional<std::string>& named) {
    Decoded decoded = Decoder(named).convert(bytes, true);
    std::string& text = decoded.text;
    if (const auto bad = std::min(find_invalid_utf8(text), text.find('\0')); bad < text.size()) {
        decoded.fault = text[bad] == 0 ? "a zero byte shows that this is not a text file"
                                       : not_text(text[bad], "UTF-8");
        text.resize(bad);
    }
    std::size_t size = 0;
    for (char previous = 0; const char byte : text) {
        if (std::exchange(previous, byte) != '\r' || byte != '\n') {
            text[size++] = byte == '\r' ? '\n' : byte;
        }
    }
    text.resize(size);
    return decoded;
}

std::string encode(std::string text, const std::string& encoding) {
    const auto converter = open_iconv(encoding, "UTF-8");
    Decoded bytes = converter ? run_iconv(converter.get(), "UTF-8", text, true) : Decoded{};
    if (!converter || bytes.fault) {
        throw Failure(Blame::call, "this system cannot write text as " + encoding);
    }
    return std::move(bytes.text);
}

bool is_workbook(std::string_view start) {
    return start.starts_with("PK\x03\x04") || start.starts_with("\xD0\xCF\x11\xE0");
}

}  // namespace janken
