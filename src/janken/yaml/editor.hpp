// Changes to a YAML file that leave the rest of its text alone. What is added takes the style of
// its surroundings: block, flow or JSON. Comments stay even where their entry goes, and an alias
// whose anchor changes or goes is written out, so that it keeps its meaning.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "janken/yaml/tree.hpp"

namespace janken::yaml {

/// Collects edits to the values of a file's top-level keys. A copy shares the parsed file.
class Editor {
public:
    /// `source` must be valid YAML whose root is a map with some key.
    Editor(const SourcePtr& source, const Vocabulary& vocabulary);

    /// The key's value, or null if the file has no such key.
    const Node* value_of(std::string_view key) const;

    /// Whether the key's value is an alias, or some alias repeats it.
    bool is_shared(std::string_view key) const;

    /// Takes these nodes out of the key's list, with their keys, and whatever that leaves empty.
    /// Do not combine it with another change to a key that the file already has.
    void remove_from(std::string_view key, const std::set<const Node*>& nodes);

    void remove_key(std::string_view key);

    /// Adds the items of `list` to the key's list, or else adds the key. A `flow` list that is new
    /// takes one line.
    void append(std::string_view key, Node list);

    /// Gives all the edits. New keys go after the key `new_keys_after`, or else after the last.
    std::vector<Edit> finish(std::string_view new_keys_after);

private:
    /// What a value and its aliases have in common: the kind, and the span of the first child.
    using Identity = std::tuple<Node::Kind, std::uint32_t, std::uint32_t>;

    struct File {
        Tree tree;  ///< It keeps the source alive.
        std::vector<Token> tokens;
    };

    std::shared_ptr<const File> file_;
    const Source& source_;
    const Node& root_;
    bool is_json_;
    std::set<const Node*> gone_;
    std::set<const Node*> replaced_;
    std::set<Identity> changed_;
    std::set<std::string_view> removed_anchors_;
    std::vector<Edit> edits_;
    std::vector<std::string> new_entries_;

    static Identity identity_of(const Node& node);
    std::optional<MapEntry> entry_of(std::string_view key) const;
    bool is_alias(const Node& node) const;
    std::vector<const Node*> aliases_in(const Node& node) const;

    std::string flow_text(const Node& node) const;
    std::string block_text(const Node& list, const std::string& indent) const;
    std::string list_indent(std::string_view key) const;
    Span line_at(std::size_t offset) const;
    std::string indent_at(std::size_t offset) const;
    std::span<const Token> tokens_from(std::size_t offset) const;
    const Token& next_token(std::size_t offset) const;
    bool keeps_blank_lines(const Node& node) const;
    std::size_t end_of_block(const MapEntry& entry) const;

    bool mark_gone(const Node& node);
    bool holds_gone(const Node& node) const;
    void cut(Span span, bool in_flow);
    void cut_entries(const Node& node, std::size_t after);
    void append_in_flow(const Node& node, const std::vector<std::string>& entries);
    void add_new_entries(std::string_view after);
};

/// A file's bytes with edits of its decoded text, in its own encoding and with its own line ends.
std::string edited_bytes(std::string_view bytes, std::vector<Edit> edits);

}  // namespace janken::yaml
