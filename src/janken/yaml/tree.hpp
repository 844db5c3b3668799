// YAML (and so JSON) as a tree in which every scalar is text as typed and keeps its place.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "janken/diag/diagnostic.hpp"
#include "janken/text/source.hpp"

namespace janken {

struct Node {
    enum class Kind : std::uint8_t { empty, scalar, list, map };

    Kind kind = Kind::empty;
    bool quoted = false;  ///< A scalar in quotes or a block, so not a bare `null`.
    bool flow = false;    ///< A list or a map in brackets.
    Span span;            ///< An empty value has its key's span.
    std::string text;
    /// A list's items; or a map's keys and values by turns, in order, with duplicate keys kept.
    std::vector<Node> children;
};

struct MapEntry {
    const Node& key;
    const Node& value;
};

std::vector<MapEntry> entries_of(const Node& map);

/// The one document in `source`, with aliases expanded; or nothing, and a `syntax` or `limit`
/// error.
std::optional<Node> parse_yaml(const SourcePtr& source, Diagnostics& diagnostics);

}  // namespace janken
