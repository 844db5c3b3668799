// Where a log's bytes come from. Files are read, never mapped: a mapped file that shrinks kills
// its reader.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>

namespace janken::table {

class Origin {
public:
    /// Throws a `Failure` if the file cannot be opened.
    explicit Origin(const std::string& path);
    Origin(std::string name, int descriptor);
    Origin(std::string name, std::istream& stream);
    Origin(const Origin&) = delete;
    Origin& operator=(const Origin&) = delete;
    ~Origin();

    const std::string& name() const { return name_; }

    /// Only a regular file has a size, and can be read at any offset, by any thread.
    std::optional<std::uint64_t> size() const { return size_; }

    /// Waits for at least one byte, and gives 0 at the end. Throws a `Failure` if reading fails,
    /// or if the file has shrunk.
    std::size_t read(std::span<char> into, std::uint64_t offset) const;

private:
    void measure();
    std::size_t read_stream(std::span<char> into) const;

    std::string name_;
    std::istream* stream_ = nullptr;
    int descriptor_ = -1;
    bool owned_ = false;
    std::uint64_t start_ = 0;  ///< A script may have read part of standard input already.
    std::optional<std::uint64_t> size_;
};

/// Whether what is written to `output` lands in the regular file at `path`, or behind `input`.
bool is_same_file(const std::string& path, int output);
bool is_same_file(int input, int output);

}  // namespace janken::table
