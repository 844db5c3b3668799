// Windows paths, for the WebAssembly build, whose std::filesystem knows only POSIX ones. There a
// path has slashes, and its root is one name: `C:/games/a.yaml`, or `\\host\share/a.yaml`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace janken {

enum class PathStyle : std::uint8_t { posix, windows };

/// The system that the process runs on. Only its start-up code may set this.
inline PathStyle path_style = PathStyle::posix;

/// A path as a user or a file gives it, in a form that std::filesystem can take apart. On Windows
/// a root discards what stands before it, and elsewhere nothing changes.
std::filesystem::path portable_path(const std::filesystem::path& given);

/// What follows `file:` in the URI of an absolute path, before escaping: `///C:/games` or
/// `//host/share/games`. It is empty for a relative path.
std::string uri_path(const std::filesystem::path& path);

}  // namespace janken
