#include "io/replace_file.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <optional>
#include <system_error>

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

#include "janken/load/files.hpp"
#include "janken/text/display.hpp"

namespace janken {
namespace {

Failure cannot_replace(const std::filesystem::path& path, const std::string& cause) {
    return {Blame::call, fmt::format("cannot write `{}`, which is unchanged: {}",
                                     printable(path.string()), cause)};
}

/// Copies the extended attributes. They hold the ACL, without which the same mode could give other
/// users more access.
bool copy_attributes([[maybe_unused]] const std::filesystem::path& from, [[maybe_unused]] int to) {
#ifdef __linux__
    ::fremovexattr(to, "system.posix_acl_access");  // Inherited from the folder.
    std::string names(XATTR_LIST_MAX, '\0');
    std::string value(XATTR_SIZE_MAX, '\0');
    const ssize_t listed = ::listxattr(from.c_str(), names.data(), names.size());
    for (const char* name = names.data(); name - names.data() < listed;
         name += std::strlen(name) + 1) {
        const ssize_t size = ::getxattr(from.c_str(), name, value.data(), value.size());
        const bool is_copied = size >= 0 && ::fsetxattr(to, name, value.data(),
                                                        static_cast<std::size_t>(size), 0) == 0;
        // SELinux and its like label a new file themselves, and may forbid copying a label.
        if (!is_copied && !std::string_view(name).starts_with("security.")) {
            return false;
        }
    }
#endif
    return true;
}

/// Blocks the signals that end a program, so that none leaves a half-written file behind. It also
/// ignores SIGXFSZ, so that a write past the limit on file size fails like any other.
class HeldSignals {
public:
    HeldSignals() {
        sigset_t held;
        sigemptyset(&held);
        for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
            sigaddset(&held, signal);
        }
        ::pthread_sigmask(SIG_BLOCK, &held, &before_);
    }
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals() {
        std::signal(SIGXFSZ, on_file_size_);
        ::pthread_sigmask(SIG_SETMASK, &before_, nullptr);
    }

private:
    sigset_t before_{};
    void (*on_file_size_)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    return true;
}

bool copy_access(const std::filesystem::path& model, const struct stat& old, int descriptor) {
    // Only root may change a file's owner. Other users become the owner, as with an editor.
    if (::fchown(descriptor, old.st_uid, old.st_gid) != 0) {
        [[maybe_unused]] const int ignored = ::fchown(descriptor, ::geteuid(), old.st_gid);
    }
    return copy_attributes(model, descriptor) && ::fchmod(descriptor, old.st_mode & 07777U) == 0;
}

/// `mkstemp` makes a private file. This gives it the mode of any other new file.
bool give_usual_access(int descriptor) {
    const mode_t mask = ::umask(0);
    ::umask(mask);
    return ::fchmod(descriptor, 0666U & ~mask) == 0;
}

/// Throws a `Failure` unless the path is an ordinary file that may be written.
struct stat status_of_writable(const std::filesystem::path& path) {
    struct stat old {};
    if (::stat(path.c_str(), &old) != 0 || ::access(path.c_str(), W_OK) != 0) {
        throw cannot_replace(path, std::generic_category().message(errno));
    }
    if (!S_ISREG(old.st_mode)) {
        throw cannot_replace(path, "it is not an ordinary file");
    }
    return old;
}

/// `old` is the status of the file that is replaced, or nothing for a new file.
void write_and_rename(const std::filesystem::path& path, const std::optional<struct stat>& old,
                      std::string_view bytes) {
    std::filesystem::path real = status_on_disk(path).real;
    while (std::filesystem::is_symlink(real)) {  // A link to a file that does not exist yet.
        real = real.parent_path() / std::filesystem::read_symlink(real);
    }
    const HeldSignals held;
    std::string beside = real.parent_path() / ".janken-XXXXXX";
    const int descriptor = ::mkstemp(beside.data());
    if (descriptor < 0) {
        throw cannot_replace(path, std::generic_category().message(errno));
    }
    const bool done = write_all(descriptor, bytes) &&
                      (old ? copy_access(real, *old, descriptor) : give_usual_access(descriptor)) &&
                      ::fsync(descriptor) == 0 && std::rename(beside.c_str(), real.c_str()) == 0;
    const int cause = errno;
    ::close(descriptor);
    if (!done) {
        ::unlink(beside.c_str());
        throw cannot_replace(path, std::generic_category().message(cause));
    }
}

}  // namespace

void replace_file(const std::filesystem::path& path, std::string_view old_bytes,
                  std::string_view bytes) {
    const struct stat old = status_of_writable(path);
    if (!file_holds(path, old_bytes)) {
        throw cannot_replace(path, "another program saved it in the meantime");
    }
    write_and_rename(path, old, bytes);
}

bool file_holds(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code not_a_file;
    if (std::filesystem::file_size(path, not_a_file) != bytes.size()) {
        return false;
    }
    std::string held(bytes.size(), '\0');
    if (!std::ifstream(path, std::ios::binary).read(held.data(), std::ssize(held))) {
        throw cannot_read(path.string());
    }
    return held == bytes;
}

void update_file(const std::filesystem::path& path, std::string_view bytes) {
    if (::access(path.c_str(), F_OK) != 0 && errno == ENOENT) {
        write_and_rename(path, std::nullopt, bytes);
    } else if (!file_holds(path, bytes)) {
        write_and_rename(path, status_of_writable(path), bytes);
    }
}

}  // namespace janken
