// Writing over a user's file, so that it is whole at every moment.
#pragma once

#include <filesystem>
#include <string_view>

namespace janken {

/// Writes a new file beside the real one, with its mode and owner, and renames it into place. So a
/// link to it stays a link. Throws a `Failure`, also if the file no longer holds `old_bytes`.
void replace_file(const std::filesystem::path& path, std::string_view old_bytes,
                  std::string_view bytes);

}  // namespace janken
