// A source as lines, as a grid of cells and as a JSON or YAML tree. It is parsed once, however many
// plans are tried on it.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "janken/diag/diagnostic.hpp"
#include "janken/yaml/tree.hpp"
#include "table/row.hpp"

namespace janken::importer {

using table::Row;
using yaml::Node;

/// A cell, a scalar or some words of the source. The text belongs to a `Profile` or a `Part`.
struct Snippet {
    std::string_view text;
    Span span;
};

struct Column {
    Snippet title;
    std::optional<Snippet> outer;  ///< In JSON, the key above the items that it is a field of.
    bool is_list = false;          ///< In JSON, its cells were the items of a list.
};

/// Rows of cells, from delimited text or from JSON.
struct Grid {
    SourcePtr source;
    std::string delimiter;  ///< Empty in JSON and YAML.
    std::vector<Row> rows;
    std::vector<Column> columns;  ///< Only for flattened records, whose first row is their header.
    bool is_keyed = false;        ///< The first column holds the keys of a map.

    Span span(const Row& row) const;

    /// Past the row's end, an empty text at the row's place.
    Snippet cell(const Row& row, std::size_t column) const;

    /// Whether its cells are words with spaces between them, as those of any text are.
    bool is_spaced() const;

    /// " (separated by commas)", or nothing.
    std::string separation() const;
};

using GridPtr = std::shared_ptr<const Grid>;

std::size_t filled_cells(const Row& row);

struct Profile {
    SourcePtr source;
    std::vector<Snippet> lines;  ///< Those that hold anything, without bullets and numbers.
    bool is_markup = false;      ///< It is JSON or YAML by its name, first bracket or many keys.
    std::optional<yaml::Tree> tree;  ///< If it parses as a list or a map.
    Diagnostics syntax;              ///< Why it does not parse, if it `is_markup`.
    GridPtr grid;                    ///< Unless it `is_markup` and has a tree.
};

/// Throws a `Failure` if the source is empty or has too many lines.
Profile profile_of(const SourcePtr& source);

/// The places in a source that cannot be read. Only the first few are kept.
struct Unreadable {
    Diagnostics shown;
    std::size_t count = 0;

    void add(Code code, std::string message, Place place, std::string help = "");
    void add(const Unreadable& more);
};

Snippet snippet_of(const Node& node);

/// A comment, or the fence of a Markdown code block.
bool is_remark(std::string_view line);

/// A remark, or a line that ends in a colon.
bool is_heading(std::string_view line);

/// "file:line:column", printable.
std::string place_of(const SourcePtr& source, Span span);

[[noreturn]] void stop_at_limit(const SourcePtr& source, Span span, const std::string& limit);

}  // namespace janken::importer
