#include "render/diagnostics/diagnostic_text.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/format.h>

#include "io/options.hpp"
#include "io/text_table.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"

namespace janken {
namespace {

constexpr std::size_t page_width = 100;
constexpr std::size_t most_shown_notes = 12;
constexpr std::size_t most_shown_fixed_lines = 6;

/// Something to point at in an excerpt.
struct Pointer {
    Span span;
    std::string label;
    Ink ink;
    char stroke;
    std::size_t line = 0;
};

std::string shown_text(std::string_view text) {
    return printable(replace_each(text, "\t", " "));
}

/// The part of a line to show: all of it, or of a long one, what surrounds `focus`.
Span window_around(const Source& source, Span line, std::uint32_t focus) {
    constexpr std::uint32_t longest = 160;
    constexpr std::uint32_t lead = 40;
    if (line.end - line.begin <= longest) {
        return line;
    }
    Span window{focus - line.begin > 2 * lead ? focus - lead : line.begin, 0};
    window.end = std::min(line.end, window.begin + 3 * lead);
    while (is_continuation_byte(source.text[window.begin])) {
        --window.begin;
    }
    while (is_continuation_byte(source.text[window.end])) {
        ++window.end;
    }
    return window;
}

/// The body of a diagnostic: rows beside a gutter of line numbers.
struct Snippet {
    Palette palette;
    std::size_t gutter;
    std::string text;

    void add_row(std::string_view number, std::string_view row, char bar = '|') {
        text += palette(Ink::blue, fmt::format("{:>{}} {}", number, gutter, bar));
        text += row.empty() ? "\n" : fmt::format(" {}\n", row);
    }

    void add_fact(const std::string& fact) {
        const std::string indent(gutter + 5, ' ');
        const std::string wrapped = wrap(fact, page_width, indent, gutter + 3);
        const std::size_t topic = wrapped.find(':') + 1;
        add_row("", palette(Ink::bold, wrapped.substr(0, topic)).append(wrapped.substr(topic)),
                '=');
    }
};

void add_excerpt(Snippet& snippet, const Source& source, std::vector<Pointer> pointers) {
    ranges::stable_sort(
        pointers, [](const Pointer& a, const Pointer& b) { return a.span.begin < b.span.begin; });
    std::size_t last_line = 0;
    Span window;
    for (const Pointer& pointer : pointers) {
        const Span line = line_span(source, pointer.line);
        if (pointer.line != last_line ||
            (pointer.span.begin >= window.end && window.end < line.end)) {
            if (last_line != 0 && pointer.line > last_line + 1) {
                snippet.text += snippet.palette(Ink::blue, "...") + '\n';
            }
            window = window_around(source, line, pointer.span.begin);
            snippet.add_row(std::to_string(pointer.line), (window.begin > line.begin ? "…" : "") +
                                                              shown_text(text_of(source, window)) +
                                                              (window.end < line.end ? "…" : ""));
            last_line = pointer.line;
        }
        const auto width = [&](std::uint32_t begin, std::uint32_t end) {
            return display_width(shown_text(
                text_of(source, {begin, std::clamp(end, begin, std::max(begin, window.end))})));
        };
        const std::size_t indent =
            width(window.begin, pointer.span.begin) + (window.begin > line.begin ? 1 : 0);
        const std::string strokes(
            std::max<std::size_t>(width(pointer.span.begin, pointer.span.end), 1), pointer.stroke);
        snippet.add_row("", std::string(indent, ' ') +
                                snippet.palette(pointer.ink, pointer.label.empty()
                                                                 ? strokes
                                                                 : strokes + ' ' + pointer.label));
    }
}

/// An excerpt for each file that is pointed into, the first place's file first.
Snippet snippet_of(const std::vector<Note>& places, Ink ink, Palette palette) {
    std::vector<std::pair<Place, std::vector<Pointer>>> files;
    std::size_t last_line = 1;
    for (const Note& note : places) {
        auto file = ranges::find_if(
            files, [&](const auto& known) { return known.first.source == note.place.source; });
        if (file == files.end()) {
            file = files.insert(file, {note.place, {}});
        }
        const bool is_main = &note == places.data();
        const std::size_t line = line_of(*note.place.source, note.place.span.begin);
        file->second.push_back(
            {note.place.span, note.message, is_main ? ink : Ink::blue, is_main ? '^' : '-', line});
        last_line = std::max(last_line, line);
    }
    Snippet snippet{palette, std::to_string(last_line).size(), ""};
    for (const auto& [place, pointers] : files) {
        snippet.text += fmt::format("{:{}}{} {}\n", "", snippet.gutter,
                                    palette(Ink::blue, snippet.text.empty() ? "-->" : ":::"),
                                    printable(describe(place)));
        if (!place.source->text.empty()) {
            snippet.add_row("", "");
            add_excerpt(snippet, *place.source, pointers);
        }
    }
    return snippet;
}

/// The lines that the fix changes or adds, as they would then be.
void add_fix(Snippet& snippet, const Diagnostic& diagnostic) {
    std::vector<Edit> edits = diagnostic.fix;
    ranges::stable_sort(edits,
                        [](const Edit& a, const Edit& b) { return a.span.begin < b.span.begin; });
    edits.resize(std::min<std::size_t>(edits.size(), 200));
    const Source& source = *diagnostic.place.source;
    std::vector<std::string> rows;
    for (auto edit = edits.begin(); edit != edits.end() && rows.size() <= most_shown_fixed_lines;) {
        if (edit->text.starts_with('\n')) {
            rows.push_back("+ " + shown_text(std::string_view((edit++)->text).substr(1)));
            continue;
        }
        Span rest = line_span(source, line_of(source, edit->span.begin));
        std::string lines;
        for (; edit != edits.end() && edit->span.begin <= rest.end && !edit->text.starts_with('\n');
             ++edit) {
            lines.append(text_of(source, {rest.begin, std::max(rest.begin, edit->span.begin)}))
                .append(edit->text);
            rest = {edit->span.end, line_span(source, line_of(source, edit->span.end)).end};
        }
        std::istringstream stream(lines.append(text_of(source, rest)) + '\n');
        for (std::string row; std::getline(stream, row);) {
            if (row.size() > 2 * page_width) {
                return;
            }
            rows.push_back("~ " + shown_text(row));
        }
    }
    if (rows.size() > most_shown_fixed_lines) {
        rows.resize(most_shown_fixed_lines);
        rows.emplace_back("~ ...");
    }
    for (const std::string& row : rows) {
        snippet.text += fmt::format("{:{}} {}\n", "", snippet.gutter,
                                    snippet.palette(Ink::green, shorten(row, 2 * page_width)));
    }
}

Ink ink_of(const CodeEntry& entry) {
    return std::array{Ink::red, Ink::yellow, Ink::cyan}.at(
        static_cast<std::size_t>(entry.severity));
}

/// "error[gap]".
std::string heading_of(const CodeEntry& entry, Palette palette) {
    return palette(ink_of(entry), fmt::format("{}[{}]", severity_of(entry), entry.name));
}

std::string render_diagnostic(const Diagnostic& diagnostic, Palette palette) {
    const CodeEntry& entry = entry_of(diagnostic.code);
    std::vector<Note> places{{diagnostic.label, diagnostic.place}};
    const std::size_t shown = std::min(diagnostic.notes.size(), most_shown_notes);
    std::copy_n(diagnostic.notes.begin(), shown, std::back_inserter(places));
    Snippet snippet = snippet_of(places, ink_of(entry), palette);
    if (!diagnostic.details.empty() || !diagnostic.help.empty()) {
        snippet.add_row("", "");
    }
    if (shown < diagnostic.notes.size()) {
        snippet.add_fact(fmt::format("note: `{}` has {}", as_flag({"format", "json"}),
                                     count_of(diagnostic.notes.size() - shown, "more place")));
    }
    for (const std::string& detail : diagnostic.details) {
        snippet.add_fact(detail);
    }
    if (!diagnostic.help.empty()) {
        snippet.add_fact("help: " + diagnostic.help);
    }
    add_fix(snippet, diagnostic);
    return fmt::format("{}{}\n{}\n", heading_of(entry, palette),
                       palette(Ink::bold, ": " + diagnostic.message), snippet.text);
}

}  // namespace

std::string render_diagnostics(std::span<const Diagnostic> diagnostics, Palette palette) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        text += render_diagnostic(diagnostic, palette);
    }
    return text;
}

std::string render_explanation(const CodeEntry& entry, Palette palette) {
    const auto indented = [](std::string_view yaml) {
        return replace_each(yaml.substr(0, yaml.size() - 1), "\n", "\n    ");
    };
    return fmt::format("{}: {}\n\n{}\n\nFor example:\n\n    {}\n\nFixed:\n\n    {}\n",
                       heading_of(entry, palette), entry.summary, wrap(entry.explanation, 80),
                       indented(entry.failing), indented(entry.fixed));
}

std::string render_catalogue() {
    std::vector<std::vector<std::string>> rows;
    for (const CodeEntry& entry : catalogue()) {
        rows.push_back(
            {std::string(entry.name), std::string(severity_of(entry)), std::string(entry.summary)});
    }
    return text_table(rows, {.alignments = "<<<", .indent = 0});
}

std::string sum_up_diagnostics(std::span<const Diagnostic> diagnostics, bool strict) {
    std::vector<std::string> counts;
    const CodeEntry* gravest = nullptr;
    for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
        const auto has_it = [&](const Diagnostic& one) {
            return entry_of(one.code).severity == severity;
        };
        const auto first = ranges::find_if(diagnostics, has_it);
        if (first == diagnostics.end()) {
            continue;
        }
        const CodeEntry& entry = entry_of(first->code);
        const auto count = static_cast<std::size_t>(ranges::count_if(diagnostics, has_it));
        counts.push_back(count_of(count, severity_of(entry)));
        if (strict && severity == Severity::warning) {
            counts.back() += fmt::format(", which {} refuses", as_flag({"strict"}));
        }
        gravest = gravest == nullptr ? &entry : gravest;
    }
    return gravest == nullptr
               ? ""
               : fmt::format("{}; `janken explain {}` says more\n", list_of(counts), gravest->name);
}

std::string render_place(const Place& place, const std::string& label, Palette palette) {
    return snippet_of({{label, place}}, Ink::cyan, palette).text;
}

}  // namespace janken
