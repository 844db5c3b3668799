#include "apps/lsp/uri.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include <fmt/format.h>

#include "janken/load/paths.hpp"

namespace janken::lsp {

std::filesystem::path path_of(std::string_view uri) {
    if (!uri.starts_with("file:")) {
        return uri;
    }
    uri.remove_prefix(std::string_view("file:").size());
    // Only Windows can reach a file by its host's name.
    const bool is_here =
        path_style == PathStyle::posix || uri.starts_with("///") || uri.starts_with("//localhost/");
    if (uri.starts_with("//") && is_here) {
        uri.remove_prefix(std::min(uri.find('/', 2), uri.size()));
    }
    std::string path;
    while (!uri.empty()) {
        unsigned char byte = 0;
        const bool is_escape =
            uri.size() >= 3 && uri[0] == '%' &&
            std::from_chars(uri.data() + 1, uri.data() + 3, byte, 16).ptr == uri.data() + 3;
        path += is_escape ? static_cast<char>(byte) : uri[0];
        uri.remove_prefix(is_escape ? 3 : 1);
    }
    return portable_path(path);
}

std::string uri_of(const std::filesystem::path& path) {
    std::string uri = "file:";
    for (const char letter : uri_path(path)) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool is_plain = std::isalnum(byte) != 0 || std::string_view("/-._~").find(letter) < 5;
        uri += is_plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
    }
    return uri;
}

}  // namespace janken::lsp
