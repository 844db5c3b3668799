// The protocol names files by URIs.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace janken::lsp {

/// A URI that is no `file:` URI, such as that of an unsaved buffer, is kept whole as a name.
std::filesystem::path path_of(std::string_view uri);

std::string uri_of(const std::filesystem::path& path);

}  // namespace janken::lsp
