#include "janken/load/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/format.h>

#include "janken/load/paths.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"

namespace janken {
Failure cannot_read(const std::string& name, const std::string& cause) {
    return {Blame::call, fmt::format("cannot read `{}`: {}", printable(name), cause)};
}

Failure cannot_read(const std::string& name) {
    return cannot_read(name, std::generic_category().message(errno));
}

std::string read_bounded(std::istream& stream, const std::string& name) {
    std::string bytes;
    std::array<char, 8192> block{};
    while (stream && bytes.size() <= limits::file_bytes) {
        stream.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (stream.bad()) {
        throw cannot_read(name);
    }
    bytes.resize(std::min(bytes.size(), limits::file_bytes + 1));
    return bytes;
}

std::string read_from_disk(const std::filesystem::path& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw cannot_read(path.string());
    }
    return read_bounded(file, path.string());
}

FileStatus status_on_disk(const std::filesystem::path& path) {
    std::error_code error;
    const auto type = std::filesystem::status(path, error).type();
    const auto real = std::filesystem::weakly_canonical(portable_path(path), error);
    return {type == std::filesystem::file_type::none ? std::filesystem::file_type::not_found : type,
            error ? path.lexically_normal() : real};
}

Files no_files(const std::string& why) {
    return {[why](const auto&) -> std::string { throw Failure(Blame::call, why); },
            [](const auto& path) { return FileStatus{.real = path.lexically_normal()}; }};
}

}  // namespace janken
