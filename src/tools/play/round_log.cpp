#include "tools/play/round_log.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "tools/phrases/sentences.hpp"
#include "tools/render/output/escape.hpp"

namespace janken {
namespace {

constexpr std::string_view log_header = "you,computer,result";

/// An editor may since have added a byte-order mark or quotes, or taken the header out.
bool starts_like_a_log(std::istream& file) {
    std::string line(4096, '\0');
    file.read(line.data(), static_cast<std::streamsize>(line.size()));
    line.resize(static_cast<std::size_t>(file.gcount()));
    line = trim(line);
    line = fold(line.substr(0, line.find_first_of("\r\n")));
    std::erase_if(line, [](char byte) { return byte == '"' || byte == ' '; });
    return line == log_header || line.ends_with(",win") || line.ends_with(",loss") ||
           line.ends_with(",draw");
}

/// What must be written before the first new row.
std::string log_opening(const std::filesystem::path& path) {
    std::error_code unknown;
    if (!std::filesystem::is_regular_file(path, unknown) ||
        std::filesystem::is_empty(path, unknown)) {
        return fmt::format("{}\n", log_header);
    }
    std::ifstream file(path, std::ios::binary);
    if (!starts_like_a_log(file)) {
        throw Failure(Blame::call,
                      fmt::format("cannot add rounds to `{}`: it is not a UTF-8 log that starts "
                                  "with `{}`; name a new file",
                                  printable(path.string()), log_header));
    }
    file.clear();
    const int last = file.seekg(-1, std::ios::end).get();
    return last == '\n' || last == '\r' ? "" : "\n";
}

}  // namespace

RoundLog::RoundLog(std::filesystem::path path) : path_(std::move(path)) {
    const std::string opening = log_opening(path_);
    file_.open(path_, std::ios::binary | std::ios::app);
    write(opening);
}

void RoundLog::add(const Hands& hands, const PlayedRound& round) {
    write(fmt::format("{},{},{}\n", csv_cell(hands[round.player].name),
                      csv_cell(hands[round.computer].name), result_word(round.outcome)));
}

void RoundLog::write(std::string_view text) {
    if (!(file_ << text << std::flush)) {
        throw Failure(Blame::call, fmt::format("cannot write `{}`: {}", printable(path_.string()),
                                               std::generic_category().message(errno)));
    }
}

}  // namespace janken
