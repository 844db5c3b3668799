// The protocol names files by URIs.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace janken::lsp {

/// Any other than a `file:` URI, such as that of a buffer never saved, is a name and no more.
std::filesystem::path path_of(std::string_view uri);

std::string uri_of(const std::filesystem::path& path);

}  // namespace janken::lsp
