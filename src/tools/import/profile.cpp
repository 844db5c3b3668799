#include "tools/import/profile.hpp"

#include "janken/diag/failure.hpp"
#include "janken/format/keys.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "table/dialect.hpp"

namespace janken::importer {
namespace {

/// The place of a view into the source's text.
Span span_in(const Source& source, std::string_view part) {
    const auto begin = static_cast<std::size_t>(part.data() - source.text.data());
    return span_of(begin, begin + part.size());
}

std::string_view without_bullet(std::string_view line) {
    if (line.empty()) {
        return line;
    }
    const CodePoint first = first_code_point(line);
    if (std::u32string_view(U"•・·◦▪").find(first.value) != std::u32string_view::npos) {
        return trim(line.substr(first.size));
    }
    // Dashes, stars and numbers may also start a name, so they need a space after them.
    std::size_t size = std::u32string_view(U"-*+–—").find(first.value) != std::u32string_view::npos
                           ? first.size
                           : 0;
    const std::size_t digits = line.find_first_not_of("0123456789");
    if (digits > 0 && digits < line.size() && (line[digits] == '.' || line[digits] == ')')) {
        size = digits + 1;
    }
    const bool spaced = size < line.size() && is_space(first_code_point(line.substr(size)).value);
    return spaced ? trim(line.substr(size)) : line;
}

std::vector<Snippet> split_lines(const Source& source) {
    std::vector<Snippet> lines;
    for (std::size_t number = 1; number <= source.line_starts.size(); ++number) {
        const std::string_view line =
            without_bullet(trim(text_of(source, line_span(source, number))));
        const bool is_underline = line.find_first_not_of("-=_*\x1A") == std::string_view::npos;
        if (!is_underline) {
            lines.push_back({line, span_in(source, line)});
        }
    }
    return lines;
}

bool looks_like_markup(const Source& source, const std::vector<Snippet>& lines) {
    std::size_t keys = 0;
    std::size_t content = 0;
    for (const Snippet& line : lines) {
        if (is_remark(line.text)) {
            continue;
        }
        if (content++ == 0 && (line.text.starts_with('{') || line.text.starts_with('['))) {
            return true;
        }
        const std::string text = normalise(line.text);
        keys += text.ends_with(':') || text.find(": ") != std::string::npos ? 1U : 0U;
    }
    const std::string name = fold(source.name);
    return name.ends_with(".json") || name.ends_with(".yaml") || name.ends_with(".yml") ||
           2 * keys > content;
}

/// The source with every remark as a comment of YAML's own, and every byte in its place.
SourcePtr with_yaml_comments(const Source& source, const std::vector<Snippet>& lines) {
    std::string text = source.text;
    for (const Snippet& line : lines) {
        const std::size_t before = text.find_last_not_of(" \t", line.span.begin - std::size_t{1});
        const bool leads =
            line.span.begin == 0 || before == std::string::npos || text[before] == '\n';
        if (leads && is_remark(line.text)) {
            text[line.span.begin] = '#';
        }
    }
    return make_source(source.name, std::move(text));
}

}  // namespace

Span Grid::span(const Row& row) const {
    return span_in(*source, row.raw);
}

Snippet Grid::cell(const Row& row, std::size_t column) const {
    return {row.text(column),
            span_in(*source, column < row.cells.size() ? row.cells[column].raw : row.raw)};
}

bool Grid::is_spaced() const {
    return delimiter == table::spaces || delimiter == "　";
}

std::string Grid::separation() const {
    return delimiter.empty() ? "" : " (separated by " + table::delimiter_name(delimiter) + ')';
}

std::size_t filled_cells(const Row& row) {
    return static_cast<std::size_t>(
        ranges::count_if(row.cells, [](const table::Cell& cell) { return !cell.text.empty(); }));
}

Profile profile_of(const SourcePtr& source) {
    if (trim(source->text).empty()) {
        throw Failure(Blame::input, printable(source->name) + " is empty");
    }
    Profile profile{source, split_lines(*source)};
    if (profile.lines.size() > limits::values) {
        stop_at_limit(source, profile.lines[limits::values].span,
                      with_commas(limits::values) + " lines");
    }
    profile.is_markup = looks_like_markup(*source, profile.lines);
    if (profile.is_markup ||
        ranges::any_of(profile.lines, [](const Snippet& line) { return is_heading(line.text); })) {
        Diagnostics syntax;
        profile.tree =
            yaml::parse(with_yaml_comments(*source, profile.lines), vocabulary(), syntax);
        if (profile.is_markup && !profile.tree) {
            profile.syntax = std::move(syntax);
        }
    }
    // Plain lines are YAML too: one long scalar.
    if (profile.tree && profile.tree->root.children.empty()) {
        profile.tree.reset();
    }
    if (!profile.is_markup || !profile.tree) {
        const table::Dialect dialect = table::guess_dialect(source->text);
        profile.grid = std::make_shared<Grid>(
            Grid{source, dialect.delimiter, table::read_rows(source->text, dialect)});
    }
    return profile;
}

void Unreadable::add(Code code, std::string message, Place place, std::string help) {
    constexpr std::size_t most_shown = 10;
    if (++count <= most_shown) {
        shown.push_back({.code = code,
                         .message = std::move(message),
                         .place = std::move(place),
                         .help = std::move(help)});
    }
}

void Unreadable::add(const Unreadable& more) {
    shown.insert(shown.end(), more.shown.begin(), more.shown.end());
    count += more.count;
}

Snippet snippet_of(const Node& node) {
    return {trim(node.text), node.span};
}

bool is_remark(std::string_view line) {
    return line.starts_with('#') || line.starts_with("//") || line.starts_with("```");
}

bool is_heading(std::string_view line) {
    return is_remark(line) || line.ends_with(':') || line.ends_with("：");
}

std::string place_of(const SourcePtr& source, Span span) {
    return printable(describe({source, span}));
}

void stop_at_limit(const SourcePtr& source, Span span, const std::string& limit) {
    throw Failure(Blame::input,
                  place_of(source, span) + ": the source passes the limit of " + limit);
}

}  // namespace janken::importer
