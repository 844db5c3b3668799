// Reading one node as the kind of value that the format wants there, or saying why it is not.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "janken/format/document.hpp"
#include "janken/format/keys.hpp"
#include "janken/yaml/tree.hpp"

namespace janken {

/// The node as a message names it: "a list", "`text`", "nothing".
std::string describe_node(const yaml::Node& node);

/// Reports "`subject` takes `wanted`, not ...".
Diagnostic& report_bad_value(const Reporter& reporter, const yaml::Node& node,
                             std::string_view subject, std::string_view wanted,
                             const std::string& help);

/// Whether the value is empty, or a bare `null` or `~`. Use it only where no name can stand.
bool is_nothing(const yaml::Node& node);

std::optional<Name> read_name(const Reporter& reporter, const yaml::Node& node);

/// Adds the names that can be read, and says whether all could.
bool read_names(const Reporter& reporter, std::span<const yaml::Node> nodes,
                std::vector<Name>& names);

std::string read_prose(const Reporter& reporter, const yaml::Node& node, std::string_view subject);

std::optional<Number> read_number(const yaml::Node& node);

/// The position of the node's text in `words`. Any other value is reported.
std::optional<std::size_t> read_word(const Reporter& reporter, const yaml::Node& node,
                                     std::string_view subject,
                                     const std::vector<std::string>& words);

/// The items of a list, which may be left empty. Any other value is reported, and gives no items.
std::span<const yaml::Node> read_list(const Reporter& reporter, const yaml::Node& node,
                                      std::string_view subject, std::string_view wanted);

/// A list's items, or else the node alone.
std::span<const yaml::Node> one_or_more(const yaml::Node& node);

/// Whether the node is a map or is left empty. Anything else is reported.
bool takes_map(const Reporter& reporter, const yaml::Node& node, std::string_view subject,
               std::string_view wanted, const std::string& help);

/// The entries of a map. A key that comes again is reported, and kept.
std::vector<yaml::MapEntry> read_map(const Reporter& reporter, const yaml::Node& map);

struct Field {
    const FormatKey* row;  ///< Null if the key is unknown, and is near no known key.
    const yaml::Node& key_node;
    const yaml::Node& value;
    bool repeated = false;

    std::string_view key() const { return row == nullptr ? "" : row->name; }
};

/// The entries of a map with fixed keys. A near miss is reported, and read as the key that was
/// meant.
std::vector<Field> read_fields(const Reporter& reporter, const yaml::Node& map, Within within);

/// Every scalar in the node, however deep.
std::vector<Name> names_in(const yaml::Node& node);

}  // namespace janken
