// How options and messages refer to a table's columns: by title, or by number from 1.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "janken/diag/failure.hpp"

namespace janken::table {

/// The columns of one file.
struct Heading {
    std::string file;
    std::vector<std::string> titles;  ///< Empty if the file has no header.
    std::size_t width = 0;

    /// "file: cause", as a fault of the input.
    Failure failure(const Message& cause, std::vector<Offer> offers = {}) const;
};

/// The trimmed items of an option's list: `a,"b, c"` has two. Nothing if its quotes are malformed.
std::optional<std::vector<std::string>> split_list(std::string_view list);

/// The list that `split_list` reads as these items.
std::string join_list(std::span<const std::string> items);

/// The columns with exactly this title, or else those that have it in another case or width.
std::vector<std::size_t> columns_named(std::span<const std::string> titles, std::string_view name);

/// Whether `find_columns` reads the reference as a position. A number is one, unless every one of
/// the option's `references` is a title.
bool is_position(const Heading& heading, std::span<const std::string> references,
                 std::string_view reference);

/// The columns, from 0, that the references of `option` name. Throws a `Failure` that lists the
/// titles if one is missing, is ambiguous or is named twice.
std::vector<std::size_t> find_columns(const Heading& heading,
                                      std::span<const std::string> references,
                                      const std::string& option);

/// A list that names these columns, for an `Offer`: their titles if that is safe, else numbers.
std::string references_to(std::span<const std::string> titles,
                          std::span<const std::size_t> columns);

/// A list that names these columns by number, even where the titles are numbers too.
std::string positions_of(std::span<const std::string> titles, std::span<const std::size_t> columns);

/// For a message: "`choice`", or "4" for a column without a title of its own.
std::string column_label(std::span<const std::string> titles, std::size_t column);
std::string list_columns(std::span<const std::string> titles, std::span<const std::size_t> columns);

}  // namespace janken::table
