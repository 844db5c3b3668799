#include "table/logs.hpp"

#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/encoding.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"

namespace janken::table {

Condition parse_condition(const std::string& text) {
    const std::size_t sign = text.find('=', 1);
    if (sign == std::string::npos) {
        throw Failure(Blame::call, compose("{} takes COLUMN=VALUE, as in `league=north`, not {}",
                                           {Option{"where"}, backquoted(text)}));
    }
    return {text.substr(0, sign), text.substr(sign + 1)};
}

bool Filter::accepts(std::string_view cell) const {
    cell = trim(cell);
    const std::string text = composed(cell);
    const auto number = whole_number(cell);
    return ranges::any_of(values, [&](const std::string& value) {
        return value == text || (number && cell.find_first_of(".,") != std::string_view::npos &&
                                 value == std::to_string(*number));
    });
}

void add_filter(std::vector<Filter>& filters, std::size_t column, std::string_view value) {
    auto same =
        ranges::find_if(filters, [&](const Filter& filter) { return filter.column == column; });
    if (same == filters.end()) {
        same = filters.insert(same, {column});
    }
    same->values.push_back(composed(trim(value)));
}

std::string parse_delimiter(const std::string& text) {
    if (text.empty()) {
        return text;
    }
    if (text == "tab" || text == "\\t") {
        return "\t";
    }
    const CodePoint first = first_code_point(text);
    if (!first.valid || first.size != text.size() ||
        text.find_first_of("\"\r\n") != std::string::npos) {
        throw Failure(Blame::call, compose("{} takes one character other than a quote or a line "
                                           "end, or `tab`, or '' for none; not {}",
                                           {Option{"delimiter"}, backquoted(text)}));
    }
    return text;
}

void require_text(const std::string& file, std::string_view start) {
    using namespace std::string_view_literals;
    start = start.substr(0, 512);
    const auto refuse = [&](const Message& cause) {
        throw Failure(Blame::input, printable(file) + ": " + cause);
    };
    if (is_workbook(start)) {
        refuse("this is a workbook or an archive, not text; save the sheet as CSV");
    }
    for (const auto magic : {"\x1F\x8B"sv, "\x28\xB5\x2F\xFD"sv, "\xFD\x37zXZ"sv, "BZh91AY"sv}) {
        if (start.starts_with(magic)) {
            refuse("this file is compressed; unpack it into a pipe, as `zcat FILE | janken ...`");
        }
    }
    if (start.substr(0, start.find('\n')).find('\0') != std::string_view::npos) {
        refuse("a zero byte shows that this is not text; if it is, name it with " +
               Message(Option{"encoding"}));
    }
}

Message encoding_hint() {
    return compose("name the log's encoding, as with `{}`, `GBK` or `windows-1252`",
                   {Option{"encoding", "Shift_JIS"}});
}

}  // namespace janken::table
