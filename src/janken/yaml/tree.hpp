// YAML (and so JSON) as a tree in which every scalar is text as typed and keeps its place.
#pragma once

#include <cstdint>
#include <forward_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "janken/diag/diagnostic.hpp"
#include "janken/text/source.hpp"
#include "janken/yaml/lexer.hpp"

namespace janken::yaml {

/// A node owns nothing: its text and its children live as long as the `Tree` that made it.
struct Node {
    enum class Kind : std::uint8_t { empty, scalar, list, map };

    Kind kind = Kind::empty;
    bool quoted = false;  ///< A scalar in quotes or a block, so not a bare `null`.
    bool flow = false;    ///< A list or a map in brackets.
    Span span;            ///< An empty value has its key's span.
    std::string_view text;
    /// A list's items; or a map's keys and values by turns, in order, with duplicate keys kept.
    std::span<const Node> children;
};

struct MapEntry {
    const Node& key;
    const Node& value;
};

std::vector<MapEntry> entries_of(const Node& map);

/// The storage behind nodes. Moving a tree leaves its nodes valid.
class Tree {
public:
    /// A scalar that the source spells exactly is a view of the source, and not a copy.
    explicit Tree(SourcePtr source = nullptr) : source_(std::move(source)) {}
    Tree(const Tree&) = delete;
    Tree(Tree&&) = default;
    Tree& operator=(const Tree&) = delete;
    Tree& operator=(Tree&&) = default;
    ~Tree() = default;

    Node scalar(std::string_view text, Span span = {});
    Node list(std::vector<Node> items);
    Node map(std::vector<Node> keys_and_values);

    Node root;
    /// The first full-width comma of each list or map that also has ASCII commas. A program that
    /// saves YAML leaves the name `火、炎` unquoted, and the lexer reads two names there.
    std::vector<Span> mixed_commas;

private:
    SourcePtr source_;
    std::forward_list<std::string> texts_;
    std::forward_list<std::vector<Node>> children_;
};

/// The one document in `source`, with aliases expanded; or nothing, and a `syntax` or `limit`
/// error.
std::optional<Tree> parse(const SourcePtr& source, const Vocabulary& vocabulary,
                          Diagnostics& diagnostics);

}  // namespace janken::yaml
