#include "tools/editor/problems.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"

namespace janken::editor {
namespace {

Span span_of_extends(const Buffer& buffer) {
    const auto& extends = buffer.loaded.document.extends;
    return extends ? extends->span : Span{};
}

std::string whole_message(const Diagnostic& diagnostic) {
    std::vector<std::string> lines{diagnostic.message};
    if (!diagnostic.label.empty()) {
        lines.push_back(diagnostic.label);
    }
    lines.insert(lines.end(), diagnostic.details.begin(), diagnostic.details.end());
    if (!diagnostic.help.empty()) {
        lines.push_back("help: " + diagnostic.help);
    }
    return join(lines, "\n");
}

/// A title that says what the fix does. The help will not do: it may name several ways out.
std::string title_of_fix(const Source& source, const std::vector<Edit>& fix) {
    std::vector<std::string> steps;
    for (const Edit& edit : fix) {
        const std::string old = replace_each(trim(text_of(source, edit.span)), "\n", " ");
        const std::string now = replace_each(trim(edit.text), "\n", " ");
        if (old == now) {
            continue;
        }
        std::string step = fmt::format("change {} to {}", backquoted(old), backquoted(now));
        if (old.empty() || now.empty()) {
            step = old.empty() ? "add " + backquoted(now) : "delete " + backquoted(old);
        }
        if (!ranges::contains(steps, step) && steps.size() < 3) {
            steps.push_back(std::move(step));
        }
    }
    std::string title = steps.empty() ? "fix the spacing" : list_of(steps);
    title[0] = static_cast<char>(title[0] - 'a' + 'A');
    return title;
}

}  // namespace

std::vector<Problem> problems_of(const Buffer& buffer) {
    std::vector<Problem> problems;
    for (const Diagnostic& found : buffer.loaded.diagnostics) {
        Problem problem{found.code, found.place.span, whole_message(found), found.notes};
        if (found.place.source != buffer.loaded.source) {
            problem.span = span_of_extends(buffer);
            problem.message += "\nin: " + printable(describe(found.place));
            problem.related.insert(problem.related.begin(), {found.message, found.place});
        } else {
            for (const std::vector<Edit>* const fix : {&found.fix, &found.other_fix}) {
                if (!fix->empty()) {
                    problem.fixes.push_back(
                        {title_of_fix(buffer.source(), *fix), *fix, found.is_fix_safe});
                }
            }
        }
        for (Note& note : problem.related) {
            if (const Place place = openable(buffer, note.place); !(place == note.place)) {
                note = {fmt::format("{}: {}", describe(note.place), note.message), place};
            }
        }
        problems.push_back(std::move(problem));
    }
    return problems;
}

Place openable(const Buffer& buffer, const Place& place) {
    return place.source != buffer.loaded.source && is_builtin(*place.source)
               ? Place{buffer.loaded.source, span_of_extends(buffer)}
               : place;
}

Edit edit_towards(const Buffer& buffer, std::string_view text) {
    std::string_view old = buffer.source().text;
    std::size_t begin = 0;
    while (!old.empty() && text.starts_with(old.substr(0, first_code_point(old).size))) {
        const std::size_t size = first_code_point(old).size;
        old.remove_prefix(size);
        text.remove_prefix(size);
        begin += size;
    }
    auto same = static_cast<std::size_t>(
        std::mismatch(old.rbegin(), old.rend(), text.rbegin(), text.rend()).first - old.rbegin());
    while (same > 0 && is_continuation_byte(old[old.size() - same])) {
        --same;
    }
    return {span_of(begin, begin + old.size() - same),
            std::string(text.substr(0, text.size() - same))};
}

}  // namespace janken::editor
