#include "apps/lsp/framing.hpp"

#include <istream>
#include <ostream>

#include <fmt/format.h>

#include "janken/text/fold.hpp"

namespace janken::lsp {
namespace {

/// The last bytes of the next line, folded. After a bad message, its rest may precede a header on
/// the same line, so the start of a long line is dropped.
std::optional<std::string> read_header(std::istream& in) {
    constexpr std::size_t kept = 256;
    std::string line;
    for (char byte = 0; in.get(byte);) {
        if (byte == '\n') {
            return fold(line);
        }
        line.erase(0, line.size() == 2 * kept ? kept : 0);
        line += byte;
    }
    return std::nullopt;
}

std::optional<std::string_view> value_after(std::string_view header, std::string_view name) {
    const std::size_t at = header.rfind(name);
    if (at == std::string_view::npos) {
        return std::nullopt;
    }
    header.remove_prefix(at + name.size());
    return trim(header.substr(0, header.find(';')));
}

}  // namespace

std::optional<std::string> read_message(std::istream& in) {
    std::int64_t length = -1;
    bool is_utf8 = true;
    for (bool any = false;;) {
        const auto header = read_header(in);
        if (!header) {
            return std::nullopt;
        }
        if (header->empty() && any) {
            break;
        }
        any = !header->empty();
        if (const auto digits = value_after(*header, "content-length:")) {
            length = whole_number(*digits).value_or(-1);
        } else if (const auto charset = value_after(*header, "charset=")) {
            is_utf8 = *charset == "utf-8" || *charset == "utf8" || *charset == "\"utf-8\"";
        }
    }
    if (length < 0) {
        throw ProtocolError(ErrorCode::parse_error, "a message has no valid Content-Length");
    }
    if (static_cast<std::uint64_t>(length) > most_message_bytes) {
        in.ignore(length - 1).get();  // `ignore` would wait to see the byte after its last.
        throw ProtocolError(
            ErrorCode::invalid_request,
            fmt::format("a message is larger than the limit of {} MiB", most_message_bytes >> 20U));
    }
    std::string body(static_cast<std::size_t>(length), '\0');
    if (!in.read(body.data(), length)) {
        return std::nullopt;
    }
    if (!is_utf8) {
        throw ProtocolError(ErrorCode::parse_error, "a message's charset must be utf-8");
    }
    return body;
}

void write_message(std::ostream& out, std::string_view body) {
    out << fmt::format("Content-Length: {}\r\n\r\n", body.size()) << body << std::flush;
}

}  // namespace janken::lsp
