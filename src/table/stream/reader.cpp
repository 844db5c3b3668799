#include "table/stream/reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/unicode.hpp"

namespace janken::table {
namespace {

/// In strides, so that a file without one kind of line end is not searched to its end for it.
std::size_t find_line_end(std::string_view text) {
    constexpr std::size_t stride = 512;
    for (std::size_t at = 0; at < text.size(); at += stride) {
        const std::string_view part = text.substr(at, stride);
        const std::size_t feed = part.find('\n');
        const std::size_t end = std::min(feed, part.substr(0, feed).find('\r'));
        if (end != std::string_view::npos) {
            return at + end;
        }
    }
    return std::string_view::npos;
}

std::string_view after_json_spaces(std::string_view text) {
    return text.substr(std::min(text.size(), text.find_first_not_of(json_spaces)));
}

bool starts_with_one_of(std::string_view text, std::string_view bytes) {
    return !text.empty() && bytes.find(text[0]) != std::string_view::npos;
}

std::vector<Syntax> syntaxes_of_object(std::string_view start) {
    const std::string_view first_line = start.substr(0, find_line_end(start));
    const char last = first_line[first_line.find_last_not_of(json_spaces)];
    const bool open_ended = std::string_view("[{,:").find(last) != std::string_view::npos;
    // This holds even where the first line is broken.
    if (!open_ended && after_json_spaces(start.substr(first_line.size())).starts_with('{')) {
        return {Syntax::json_lines};
    }
    const auto end = json_value_end(start);
    if (!end) {
        return {Syntax::json_document};
    }
    const Syntax one_by_one = *end <= first_line.size() ? Syntax::json_lines : Syntax::json_values;
    if (after_json_spaces(start.substr(*end)).starts_with('{')) {
        return {one_by_one};
    }
    return {Syntax::json_document, one_by_one};
}

}  // namespace

std::vector<Syntax> json_syntaxes(std::string_view start) {
    start = after_json_spaces(start);
    if (!starts_with_one_of(start, "[{")) {
        return {};
    }
    const std::string_view inside = after_json_spaces(start.substr(1));
    if (start[0] == '{') {
        return syntaxes_of_object(start);
    }
    if (inside.empty() || starts_with_one_of(inside, "{[]")) {
        return {Syntax::json_document};
    }
    // A list of scalars is one round, but "[12:00] rock paper" is text.
    const std::size_t end = inside.find_first_not_of("0123456789.- ");
    if (inside.starts_with('"') || inside.starts_with("null") ||
        (end != std::string_view::npos && inside[end] == ',')) {
        const bool one_line = json_value_end(start).value_or(0) <= find_line_end(start);
        return {one_line ? Syntax::json_lines : Syntax::json_values};
    }
    return {};
}

Failure failure_at(const std::string& file, std::uint64_t line, const Message& cause,
                   std::vector<Offer> offers) {
    return {Blame::input, fmt::format("{}:{}: ", printable(file), line) + cause, std::move(offers)};
}

Reader::Reader(Input& input, const Format& format, Mode mode)
    : input_(input),
      syntax_(format.syntax),
      dialect_(format.dialect),
      mode_(mode),
      walk_(format.syntax == Syntax::json_document) {
    if (syntax_ != Syntax::delimited) {
        json_.emplace(format.json);
    }
}

bool Reader::next(Row& row) {
    for (std::string_view rest = ahead(); !rest.empty(); rest = ahead()) {
        const bool whole = input_.ended() && !input_.fault() && rest.size() <= longest_row;
        rest = rest.substr(0, longest_row);
        row.line = line_;
        const Found found = syntax_ == Syntax::delimited    ? delimited_row(rest, whole, row)
                            : syntax_ == Syntax::json_lines ? json_line(rest, whole, row)
                                                            : json_step(rest, whole, row);
        if (found == Found::row) {
            return true;
        }
        if (found == Found::no_row) {
            continue;
        }
        if (text().size() > longest_row) {
            const bool one_line = find_line_end(rest) == std::string_view::npos;
            throw failure(fmt::format("the row is longer than the limit of 1 MiB{}",
                                      one_line ? "" : "; is a quote or a bracket left open?"));
        }
        if (!read_more()) {
            return false;
        }
    }
    if (input_.ended() && !walk_.may_end()) {
        throw failure("the JSON is cut off before its closing bracket");
    }
    return false;
}

std::string_view Reader::ahead() {
    while (true) {
        const std::string_view rest = text();
        if (rest.empty()) {
            if (!read_more()) {
                return rest;
            }
        } else if (after_return_ && rest[0] == '\n') {
            pass({1, 0});
        } else {
            return rest;
        }
    }
}

void Reader::pass(Extent extent) {
    if (extent.bytes == 0) {
        return;
    }
    after_return_ = text()[extent.bytes - 1] == '\r';
    line_ += extent.lines;
    if (mode_ == Mode::peek) {
        peeked_ += extent.bytes;
    } else {
        input_.consume(extent.bytes);
    }
}

void Reader::pass_line() {
    for (std::string_view rest = ahead(); !rest.empty(); rest = ahead()) {
        if (const std::size_t end = find_line_end(rest); end != std::string_view::npos) {
            pass({end + 1, 1});
            return;
        }
        pass({rest.size(), 0});
    }
}

void Reader::seek(std::uint64_t offset, std::uint64_t until, std::uint64_t line) {
    input_.seek(offset, until);
    line_ = line;
    after_return_ = false;
    if (json_) {
        json_->forget_lines();
    }
}

Reader::Found Reader::delimited_row(std::string_view text, bool whole, Row& row) {
    const auto extent = split_row(text, dialect_, whole, row);
    if (!extent) {
        return Found::need_more;
    }
    pass(*extent);
    return Found::row;
}

Reader::Found Reader::json_line(std::string_view text, bool whole, Row& row) {
    if (const std::size_t bytes = json_->read_line(text, row); bytes > 0) {
        pass({bytes, 1});
        return Found::row;
    }
    const std::string_view content = text.substr(0, find_line_end(text));
    if (content.size() == text.size() && !whole) {
        return Found::need_more;
    }
    pass({std::min(text.size(), content.size() + 1), 1});
    if (!content.starts_with('{') && after_json_spaces(content).empty()) {
        return Found::no_row;
    }
    json_->read(content, row);
    return Found::row;
}

Reader::Found Reader::json_step(std::string_view text, bool whole, Row& row) {
    const auto pass_text = [&](std::size_t bytes) {
        pass({bytes, count_line_ends(text.substr(0, bytes))});
    };
    if (const std::size_t gap = text.size() - after_json_spaces(text).size(); gap > 0) {
        pass_text(gap);
        return Found::no_row;
    }
    const auto step = walk_.step(text);
    if (!step && whole) {
        throw failure("the JSON value that starts here is cut off, or lacks a closing bracket");
    }
    if (!step) {
        return Found::need_more;
    }
    if (step->kind == JsonWalk::Kind::fault) {
        throw failure(fmt::format("this is not valid JSON: expected {}, but found {}",
                                  step->expected,
                                  backquoted(text.substr(0, first_code_point(text).size))));
    }
    // A broken value may have swallowed any number of rows, so it cannot count as one bad row.
    if (step->kind != JsonWalk::Kind::punctuation &&
        !json_->read(text.substr(0, step->bytes), row)) {
        throw failure(row.fault);
    }
    row.array = walk_.array();
    pass_text(step->bytes);
    return step->kind == JsonWalk::Kind::row ? Found::row : Found::no_row;
}

bool Reader::read_more() {
    if (input_.fault()) {
        throw failure_at(input_.origin().name(), line_ + count_line_ends(text()), *input_.fault());
    }
    if (mode_ == Mode::peek || input_.ended()) {
        return false;
    }
    input_.more();
    return true;
}

Failure Reader::failure(const Message& cause) const {
    return failure_at(input_.origin().name(), line_, cause);
}

}  // namespace janken::table
