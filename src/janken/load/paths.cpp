#include "janken/load/paths.hpp"

#include <algorithm>
#include <cctype>
#include <string_view>

namespace janken {
namespace {

bool starts_with_drive(std::string_view text) {
    return text.size() >= 2 && text[1] == ':' &&
           std::isalpha(static_cast<unsigned char>(text[0])) != 0;
}

std::string from_last_root(std::string_view text) {
    for (std::size_t at = text.size(); at > 0; --at) {
        const std::string_view rest = text.substr(at);
        if (text[at - 1] == '/' && (starts_with_drive(rest) || rest.starts_with("\\\\"))) {
            return std::string(rest);
        }
    }
    return std::string(text);
}

std::string with_slashes(std::string text) {
    std::replace(text.begin(), text.end(), '\\', '/');
    return text;
}

}  // namespace

std::filesystem::path portable_path(const std::filesystem::path& given) {
    if (path_style == PathStyle::posix) {
        return given;
    }
    std::string text = with_slashes(from_last_root(given.string()));
    if (text.starts_with("//")) {
        text[0] = text[1] = '\\';
        if (const std::size_t after_host = text.find('/'); after_host != std::string::npos) {
            text[after_host] = '\\';
        }
    }
    return text;
}

std::string uri_path(const std::filesystem::path& path) {
    const std::string text = portable_path(path).string();
    if (path_style == PathStyle::windows && text.starts_with('\\')) {
        return with_slashes(text);
    }
    if (path_style == PathStyle::windows && starts_with_drive(text)) {
        return "///" + text;
    }
    return text.starts_with('/') ? "//" + text : "";
}

}  // namespace janken
