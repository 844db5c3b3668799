// What apps/npm calls, and the parts of the C library that it supplies itself.
#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <iostream>

#include "api/jobs/jobs.hpp"
#include "janken/load/paths.hpp"

// apps/npm/file_calls.ts writes these.
static_assert(sizeof(struct stat) == 88 && offsetof(struct stat, st_mode) == 12 &&
                  offsetof(struct stat, st_size) == 40 && offsetof(struct stat, st_ino) == 80 &&
                  offsetof(dirent, d_reclen) == 16 && offsetof(dirent, d_name) == 19,
              "the npm package needs emscripten 3.1.6, which Debian 12 has");

namespace {

/// libc++'s own buffer for `cin` hides both a failed read and the bytes that it holds.
class StandardInput : public std::streambuf {
    int underflow() override {
        const ssize_t count = read(STDIN_FILENO, bytes_.data(), bytes_.size());
        if (count < 0) {
            throw std::ios::failure("cannot read");
        }
        setg(bytes_.data(), bytes_.data(), bytes_.data() + count);
        return count == 0 ? EOF : traits_type::to_int_type(bytes_[0]);
    }

    std::array<char, 65536> bytes_{};
};

/// The host's functions give an error's number negated.
int checked(int result) {
    errno = result < 0 ? -result : errno;
    return result < 0 ? -1 : 0;
}

}  // namespace

int command_main(int count, char** words);  // cli/main.cpp, under this name.

extern "C" {

void use_windows_paths() {
    janken::path_style = janken::PathStyle::windows;
}

int run_command(int count, char** words) {
    static StandardInput input;
    static std::array<char, 65536> output;
    std::cin.rdbuf(&input);
    std::setvbuf(stdout, output.data(), _IOFBF, output.size());
    return command_main(count, words);
}

/// The reply is JSON, and lasts until the next call.
const char* answer(const char* request, const char* bytes, std::size_t size) {
    static janken::Workspace workspace;
    static janken::JsonValue reply;
    reply = janken::run_job(workspace, request, {bytes, size});
    return reply.text().c_str();
}

// Emscripten only pretends to have the functions below. The linker sends their calls here.

int host_realpath(const char* path, char* real);
int host_kill(pid_t process, int signal);
mode_t host_umask();
uid_t host_user();
void host_handle(int signal, void (*handler)(int));
void host_hold_signals();

char* __wrap_realpath(const char* path, char* real) {
    std::array<char, PATH_MAX> found;
    if (checked(host_realpath(path, found.data())) != 0) {
        return nullptr;
    }
    return real == nullptr ? strdup(found.data()) : std::strcpy(real, found.data());
}

int __wrap_kill(pid_t process, int signal) {
    return checked(host_kill(process, signal));
}

/// janken only asks for the mask, and then puts it back.
mode_t __wrap_umask(mode_t /*mask*/) {
    return host_umask();
}

uid_t __wrap_geteuid() {
    return host_user();
}

/// janken never sets one handler over another.
int __wrap_sigaction(int signal, const struct sigaction* action, struct sigaction* earlier) {
    if (earlier != nullptr) {
        *earlier = {};
    }
    host_handle(signal, action->sa_handler);
    return 0;
}

int __wrap_pthread_sigmask(int how, const sigset_t* /*signals*/, sigset_t* /*earlier*/) {
    if (how == SIG_BLOCK) {
        host_hold_signals();
    }
    return 0;
}

/// apps/npm/interactive.ts sets its own timer at a signal.
unsigned __wrap_alarm(unsigned /*seconds*/) {
    return 0;
}
}
