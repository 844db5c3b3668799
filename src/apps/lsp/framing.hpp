// The base protocol: headers, an empty line, and as many bytes of JSON as `Content-Length` says.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace janken::lsp {

/// JSON-RPC's codes, and the protocol's own.
enum class ErrorCode : std::int32_t {
    parse_error = -32700,
    invalid_request = -32600,
    method_not_found = -32601,
    invalid_params = -32602,
    internal_error = -32603,
    server_not_initialized = -32002,
    request_failed = -32803,
};

struct ProtocolError : std::runtime_error {
    ProtocolError(ErrorCode error_code, const std::string& message)
        : std::runtime_error(message), code(error_code) {}

    ErrorCode code;
};

/// The largest ruleset fits, even if each of its bytes is escaped.
constexpr std::size_t most_message_bytes = std::size_t{32} << 20U;

/// The next message's body, or nothing once the input has ended. Throws a `ProtocolError` for a
/// message that has no length, is too long or is not in UTF-8, after which the next can be read.
std::optional<std::string> read_message(std::istream& in);

void write_message(std::ostream& out, std::string_view body);

}  // namespace janken::lsp
