// A finder for each shape of source. A finder gives nothing if the source does not have its shape,
// and throws a `Question` if it cannot decide how to read it.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "tools/import/plan.hpp"
#include "tools/import/propose/questions.hpp"
#include "tools/import/words.hpp"

namespace janken::importer {

constexpr std::size_t most_title_rows = 20;  ///< Above a table's header.
constexpr std::size_t most_columns = 64;     ///< Of a table of pairs or of records.
constexpr std::size_t most_flat_cells = 3'600'000;

/// Hands along the edges of a grid, and a result in each cell. As a last resort, it also takes a
/// table whose edges differ in their names and their lengths, and asks for its sides.
std::optional<Part> find_matrix(const GridPtr& grid, const Options& options,
                                bool is_last_resort = false);

/// A row for each pair, or a row for each hand with lists of its opponents. Unless the grid
/// `is_vouched` for, two of its columns must have a hand in common.
std::optional<Part> find_columns(const GridPtr& grid, bool is_vouched, const Options& options);

/// A list of lists as it stands, or records as a table. Nothing past `most_flat_cells`.
std::optional<Grid> flatten(const SourcePtr& source, const Node& node, bool is_vouched,
                            const Options& options);

/// "Rock crushes Scissors".
std::optional<Part> find_sentences(const SourcePtr& source, std::span<const Snippet> lines);

/// Three or more bare names.
std::optional<Part> find_ring(const SourcePtr& source, std::span<const Snippet> names,
                              const Options& options);

/// Any of the above in JSON or YAML: at the top, under a key, or where the option `at` says.
std::vector<Part> find_in_tree(const Profile& profile, const Options& options);

/// Whether a row below the header is one to read. A comment or the header again is left out,
/// unless the row `names_a_hand`, and a malformed row is unreadable.
bool admit_row(const Grid& grid, const Row& row, const Row* header, Part& part,
               bool names_a_hand = false);

/// Leaves out the rows above a table, and takes them for labels.
void leave_out_titles(const Grid& grid, const Row* end, Part& part);

/// The answers that give a table sides, by its corner.
std::vector<Answer> sides_answers(std::string_view corner);

}  // namespace janken::importer
