// LEGACY: the owning tree, for callers that have not moved to yaml::Tree.
#include "janken/format/keys.hpp"
#include "janken/yaml/tree.hpp"

namespace janken {
namespace {

Node owning_copy(const yaml::Node& node) {
    Node copy{node.kind, node.quoted, node.flow, node.span, std::string(node.text)};
    for (const yaml::Node& child : node.children) {
        copy.children.push_back(owning_copy(child));
    }
    return copy;
}

}  // namespace

std::vector<MapEntry> entries_of(const Node& map) {
    std::vector<MapEntry> entries;
    for (std::size_t i = 0; i + 1 < map.children.size(); i += 2) {
        entries.push_back({map.children[i], map.children[i + 1]});
    }
    return entries;
}

std::optional<Node> parse_yaml(const SourcePtr& source, Diagnostics& diagnostics) {
    const auto tree = yaml::parse(source, vocabulary(), diagnostics);
    return tree ? std::optional(owning_copy(tree->root)) : std::nullopt;
}

}  // namespace janken
