// Reading one node as the kind of value that the format wants there, or saying why it is not.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "janken/format/document.hpp"
#include "janken/format/keys.hpp"

namespace janken {

/// Help for a key of the format that stands in the wrong place; nothing for any other word.
std::string where_key_belongs(const std::string& key);

/// "a list", "`text`", "nothing".
std::string describe_node(const Node& node);

/// Reports "`subject` takes `wanted`, not ...".
Diagnostic& report_bad_value(const Reporter& reporter, const Node& node, std::string_view subject,
                             std::string_view wanted, const std::string& help);

/// Nothing, or a bare `null` or `~`: for places where no name can stand.
bool is_nothing(const Node& node);

std::optional<Name> read_name(const Reporter& reporter, const Node& node);

/// Adds those that can be read, and says whether all could.
bool read_names(const Reporter& reporter, std::span<const Node> nodes, std::vector<Name>& names);

std::string read_prose(const Reporter& reporter, const Node& node, std::string_view subject);

std::optional<Number> read_number(const Node& node);

/// Which of `words` the node is.
std::optional<std::size_t> read_word(const Reporter& reporter, const Node& node,
                                     std::string_view subject,
                                     const std::vector<std::string>& words);

/// The items of a list, which may be left empty. Anything else is reported, and has none.
std::span<const Node> read_list(const Reporter& reporter, const Node& node,
                                std::string_view subject, std::string_view wanted);

/// A list's items, or else the node alone.
std::span<const Node> one_or_more(const Node& node);

/// Whether the node is a map or is left empty. Anything else is reported.
bool takes_map(const Reporter& reporter, const Node& node, std::string_view subject,
               std::string_view wanted, const std::string& help);

/// The entries of a map. A key that comes again is reported, and kept.
std::vector<MapEntry> read_map(const Reporter& reporter, const Node& map);

struct Field {
    std::string key;  ///< One of the known keys; or empty, if it is none and is near none.
    const Node& key_node;
    const Node& value;
    bool repeated = false;
};

/// The entries of a map with fixed keys. A near miss is reported, and read as the key that was
/// meant.
std::vector<Field> read_fields(const Reporter& reporter, const Node& map, Within within);

/// Every scalar in the node, however deep.
std::vector<Name> names_in(const Node& node);

}  // namespace janken
