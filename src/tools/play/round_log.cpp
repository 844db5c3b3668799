#include "tools/play/round_log.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <fstream>
#include <system_error>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "io/escape.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "tools/phrases/sentences.hpp"

namespace janken {
namespace {

/// With sides, `score` needs the first side's hand first, whoever played it.
std::string_view log_header(bool has_sides) {
    return has_sides ? "first,second,result,you" : "you,computer,result";
}

/// Recognises a log even if an editor has added a byte-order mark or quotes, or removed the header.
bool starts_like_a_log(std::istream& file, bool has_sides) {
    std::string line(4096, '\0');
    file.read(line.data(), static_cast<std::streamsize>(line.size()));
    line.resize(static_cast<std::size_t>(file.gcount()));
    line = trim(line);
    line = fold(line.substr(0, line.find_first_of("\r\n")));
    std::erase_if(line, [](char byte) { return byte == '"' || byte == ' '; });
    if (has_sides) {
        return line == log_header(true) || line.ends_with(",first") || line.ends_with(",second");
    }
    return line == log_header(false) || line.ends_with(",win") || line.ends_with(",loss") ||
           line.ends_with(",draw");
}

/// What must be written before the first new row.
std::string log_opening(const std::filesystem::path& path, bool has_sides) {
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(path, unknown) ||
        std::filesystem::is_empty(path, unknown)) {
        return fmt::format("{}\n", log_header(has_sides));
    }
    std::ifstream file(path, std::ios::binary);
    if (!starts_like_a_log(file, has_sides)) {
        throw Failure(Blame::call,
                      fmt::format("cannot add rounds to `{}`: it is not a UTF-8 log that starts "
                                  "with `{}`; name a new file",
                                  printable(path.string()), log_header(has_sides)));
    }
    file.clear();
    const int last = file.seekg(-1, std::ios::end).get();
    return last == '\n' || last == '\r' ? "" : "\n";
}

Failure cannot_write_log(const std::filesystem::path& path, int cause) {
    return Failure(Blame::call, fmt::format("cannot write `{}`: {}", printable(path.string()),
                                            std::generic_category().message(cause)));
}

/// Locks the log, so that other games wait to write. It uses fcntl and not `flock`, because the
/// script that started this game may hold an `flock` on the same file.
class LogLock {
public:
    explicit LogLock(int descriptor) : descriptor_(descriptor) { set(F_WRLCK); }
    LogLock(const LogLock&) = delete;
    LogLock& operator=(const LogLock&) = delete;
    ~LogLock() { set(F_UNLCK); }

private:
    void set(short type) const {
        struct flock whole_file {};
        whole_file.l_type = type;
        fcntl(descriptor_, F_OFD_SETLKW, &whole_file);
    }

    int descriptor_;
};

}  // namespace

RoundLog::Descriptor::Descriptor(const std::filesystem::path& path) {
    const int lowest = open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
    if (lowest < 0) {
        throw cannot_write_log(path, errno);
    }
    number = fcntl(lowest, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    const int cause = errno;
    close(lowest);
    if (number < 0) {
        throw cannot_write_log(path, cause);
    }
}

RoundLog::Descriptor::~Descriptor() {
    close(number);
}

RoundLog::RoundLog(std::filesystem::path path, const Ruleset& ruleset)
    : path_(std::move(path)), ruleset_(&ruleset), file_(path_) {
    const LogLock lock(file_.number);
    append(log_opening(path_, ruleset.seats().has_sides()));
}

void RoundLog::add(const PlayedRound& round) {
    const auto [first, second] = round.by_seat();
    const Matchups& matchups = ruleset_->matchups;
    std::string row = fmt::format("{},{},{}", csv_cell(ruleset_->hands[first].name),
                                  csv_cell(ruleset_->hands[second].name),
                                  result_word(matchups.result(first, second)));
    if (matchups.seats().has_sides()) {
        row += round.seat == Seat::first ? ",first" : ",second";
    }
    const LogLock lock(file_.number);
    append(row + '\n');
}

/// Writes all of the text, or takes back what was written and throws.
void RoundLog::append(std::string_view text) const {
    const off_t end = lseek(file_.number, 0, SEEK_END);
    while (!text.empty()) {
        const ssize_t written = write(file_.number, text.data(), text.size());
        if (written < 0) {
            const int cause = errno;
            // This fails for a pipe or a device, from which nothing can be taken back.
            std::ignore = ftruncate(file_.number, end);
            throw cannot_write_log(path_, cause);
        }
        text.remove_prefix(static_cast<std::size_t>(written));
    }
}

bool is_open_on(int descriptor, const std::filesystem::path& path) {
    struct stat opened {};
    struct stat named {};
    return fstat(descriptor, &opened) == 0 && stat(path.c_str(), &named) == 0 &&
           S_ISREG(named.st_mode) && opened.st_dev == named.st_dev && opened.st_ino == named.st_ino;
}

}  // namespace janken
