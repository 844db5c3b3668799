#include "table/stream/origin.hpp"

#include <cerrno>
#include <istream>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "janken/load/files.hpp"

namespace janken::table {
namespace {

std::optional<std::uint64_t> regular_size(int descriptor) {
    struct stat status {};
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
        return std::nullopt;
    }
    return static_cast<std::uint64_t>(status.st_size);
}

bool is_behind(const struct stat& file, int output) {
    struct stat status {};
    return fstat(output, &status) == 0 && S_ISREG(status.st_mode) && status.st_dev == file.st_dev &&
           status.st_ino == file.st_ino;
}

}  // namespace

bool is_same_file(const std::string& path, int output) {
    struct stat file {};
    return stat(path.c_str(), &file) == 0 && is_behind(file, output);
}

bool is_same_file(int input, int output) {
    struct stat file {};
    return fstat(input, &file) == 0 && is_behind(file, output);
}

Origin::Origin(const std::string& path)
    : name_(path), descriptor_(open(path.c_str(), O_RDONLY | O_CLOEXEC)), owned_(true) {
    if (descriptor_ < 0) {
        throw cannot_read(name_);
    }
    measure();
}

Origin::Origin(std::string name, int descriptor) : name_(std::move(name)), descriptor_(descriptor) {
    measure();
}

Origin::Origin(std::string name, std::istream& stream) : name_(std::move(name)), stream_(&stream) {}

Origin::~Origin() {
    if (owned_) {
        close(descriptor_);
    } else if (size_) {
        lseek(descriptor_, 0, SEEK_END);  // As if it had been read in order.
    }
}

void Origin::measure() {
    const auto whole = regular_size(descriptor_);
    const off_t start = lseek(descriptor_, 0, SEEK_CUR);
    if (whole && start >= 0 && static_cast<std::uint64_t>(start) <= *whole) {
        start_ = static_cast<std::uint64_t>(start);
        size_ = *whole - start_;
    }
}

std::size_t Origin::read(std::span<char> into, std::uint64_t offset) const {
    if (stream_ != nullptr) {
        return read_stream(into);
    }
    while (true) {
        const ssize_t got = size_ ? pread(descriptor_, into.data(), into.size(),
                                          static_cast<off_t>(start_ + offset))
                                  : ::read(descriptor_, into.data(), into.size());
        if (got == 0 && size_ && regular_size(descriptor_) < start_ + *size_) {
            throw cannot_read(name_, "it shrank while it was being read");
        }
        if (got >= 0) {
            return static_cast<std::size_t>(got);
        }
        if (errno == EAGAIN) {  // The program at the other end made the pipe non-blocking.
            pollfd readable{descriptor_, POLLIN, 0};
            poll(&readable, 1, -1);
        } else if (errno != EINTR) {
            throw cannot_read(name_);
        }
    }
}

std::size_t Origin::read_stream(std::span<char> into) const {
    std::streamsize got = stream_->read(into.data(), 1).gcount();
    if (got > 0) {
        got += stream_->readsome(into.data() + 1, static_cast<std::streamsize>(into.size() - 1));
    }
    if (stream_->bad()) {
        throw cannot_read(name_);
    }
    return static_cast<std::size_t>(got);
}

}  // namespace janken::table
