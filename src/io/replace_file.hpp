// Writing over a user's file, so that it is whole at every moment.
#pragma once

#include <filesystem>
#include <string_view>

namespace janken {

/// Writes a new file beside the real one, with its mode and owner, and renames it into place. So a
/// link to it stays a link. Throws a `Failure`, also if the file no longer holds `old_bytes`.
void replace_file(const std::filesystem::path& path, std::string_view old_bytes,
                  std::string_view bytes);

/// Whether there is an ordinary file with exactly these bytes. Throws a `Failure` if there is one
/// that cannot be read.
bool file_holds(const std::filesystem::path& path, std::string_view bytes);

/// Creates a file, or replaces it as `replace_file` does, whatever it held. A file that holds the
/// bytes already is not touched, so that nothing that depends on it is built again.
void update_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace janken
