#include "janken/yaml/rewriter.hpp"

#include <algorithm>

#include "janken/yaml/lookalikes.hpp"

namespace janken {

std::uint32_t source_offset(const Rewritten& copy, std::size_t offset) {
    offset = std::min(offset, copy.text.size());
    const auto next = std::partition_point(copy.shifts.begin(), copy.shifts.end(),
                                           [&](Shift shift) { return shift.offset <= offset; });
    const Shift shift = *(next - 1);
    const auto in_step = static_cast<std::uint32_t>(shift.source_offset + offset - shift.offset);
    return next == copy.shifts.end() ? in_step : std::min(in_step, next->source_offset);
}

bool is_one_of(char32_t c, std::u32string_view set) {
    return set.find(c) != std::u32string_view::npos;
}

bool is_separator(char32_t c) {
    return c == end_of_text || is_space(c);
}

bool is_blank(char32_t c) {
    return c != '\n' && (is_space(c) || is_invisible(c));
}

std::size_t columns_of(char32_t blank) {
    if (is_invisible(blank)) {
        return 0;
    }
    return blank == ideographic_space ? 2 : 1;
}

std::size_t Rewriter::after_blanks(std::size_t offset) const {
    while (is_blank(code_point(offset).value)) {
        offset += code_point(offset).size;
    }
    return offset;
}

std::size_t Rewriter::after_spaces(std::size_t offset) const {
    for (offset = after_blanks(offset); code_point(offset).value == '\n';) {
        offset = after_blanks(offset + 1);
    }
    return offset;
}

void Rewriter::take() {
    const CodePoint next = code_point(at);
    if (next.value < ' ' && next.value != '\n' && next.value != '\t' && next.size > 0) {
        reporter.stop(Code::syntax, here(),
                      {"the control character " + name_character(next.value) + " is not text", "",
                       "delete it"});
    }
    rewrite(next.size, text.substr(at, next.size));
    if (next.value == '\n') {
        line_start = copy.text.size();
    }
}

void Rewriter::take_line() {
    while (peek() != '\n' && peek() != end_of_text) {
        take();
    }
}

void Rewriter::rewrite(std::size_t bytes, std::string_view meant) {
    copy.text += meant;
    at += bytes;
    if (bytes != meant.size()) {
        copy.shifts.push_back(
            {static_cast<std::uint32_t>(copy.text.size()), static_cast<std::uint32_t>(at)});
    }
}

void Rewriter::go_back(std::size_t offset, std::size_t size) {
    while (copy.shifts.back().offset > size) {
        copy.shifts.pop_back();
    }
    copy.text.resize(size);
    line_start = std::min(line_start, size);
    at = offset;
}

}  // namespace janken
