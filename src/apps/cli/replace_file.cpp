#include "apps/cli/replace_file.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <system_error>

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "janken/load/files.hpp"
#include "janken/text/display.hpp"

namespace janken {
namespace {

Failure cannot_replace(const std::filesystem::path& path, const std::string& cause) {
    return {Blame::call, fmt::format("cannot write `{}`, which is unchanged: {}",
                                     printable(path.string()), cause)};
}

bool fill_like(int descriptor, const struct stat& old, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
        if (written < 0) {
            return false;
        }
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    // Only root may give a file away; anyone else's becomes their own, as in an editor.
    if (::fchown(descriptor, old.st_uid, old.st_gid) != 0) {
        [[maybe_unused]] const int ignored = ::fchown(descriptor, ::geteuid(), old.st_gid);
    }
    return ::fchmod(descriptor, old.st_mode & 07777U) == 0 && ::fsync(descriptor) == 0;
}

}  // namespace

void replace_file(const std::filesystem::path& path, std::string_view old_bytes,
                  std::string_view bytes) {
    const std::filesystem::path real = status_on_disk(path).real;
    struct stat old {};
    if (::stat(real.c_str(), &old) != 0 || ::access(real.c_str(), W_OK) != 0) {
        throw cannot_replace(path, std::generic_category().message(errno));
    }
    if (!S_ISREG(old.st_mode)) {
        throw cannot_replace(path, "it is not an ordinary file");
    }
    if (read_from_disk(real) != old_bytes) {
        throw cannot_replace(path, "another program saved it in the meantime");
    }
    std::string beside = real.parent_path() / ".janken-XXXXXX";
    const int descriptor = ::mkstemp(beside.data());
    if (descriptor < 0) {
        throw cannot_replace(path, std::generic_category().message(errno));
    }
    // Past a limit on the size of files, the write should fail, and not end the program.
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    const bool done =
        fill_like(descriptor, old, bytes) && std::rename(beside.c_str(), real.c_str()) == 0;
    const int cause = errno;
    std::signal(SIGXFSZ, handler);
    ::close(descriptor);
    if (!done) {
        ::unlink(beside.c_str());
        throw cannot_replace(path, std::generic_category().message(cause));
    }
}

}  // namespace janken
