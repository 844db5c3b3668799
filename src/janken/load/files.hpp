// File access is passed in, so that a caller can watch it, confine it or fake it.
#pragma once

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>

#include "janken/diag/failure.hpp"

namespace janken {

/// The failure "cannot read `name`: cause". Without a `cause`, it takes that of `errno`.
Failure cannot_read(const std::string& name, const std::string& cause);
Failure cannot_read(const std::string& name);

/// Gives a file's bytes, or throws a `Failure` that says why it cannot.
using ReadFile = std::function<std::string(const std::filesystem::path&)>;

/// Reading stops one byte past the limit on a ruleset's size, which is enough to refuse it.
std::string read_bounded(std::istream& stream, const std::string& name);
std::string read_from_disk(const std::filesystem::path& path);

struct FileStatus {
    std::filesystem::file_type type = std::filesystem::file_type::not_found;
    std::filesystem::path real;  ///< Absolute, and through no link.
};

FileStatus status_on_disk(const std::filesystem::path& path);

/// All that loading asks of a file system. By default it is the disk.
struct Files {
    ReadFile read = read_from_disk;
    std::function<FileStatus(const std::filesystem::path&)> status = status_on_disk;
};

/// A file system without files. Reading fails with `why`.
Files no_files(const std::string& why);

}  // namespace janken
