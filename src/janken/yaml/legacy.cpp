#include "janken/yaml/legacy.hpp"

#include <algorithm>
#include <utility>

#include "janken/text/encode.hpp"
#include "janken/text/encoding.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "janken/yaml/lookalikes.hpp"

namespace janken {
namespace {

char32_t sign_at(std::string_view text, std::size_t offset) {
    return offset < text.size() ? meant_as(first_code_point(text.substr(offset)).value) : 0;
}

std::size_t after_sign(std::string_view text, std::size_t offset) {
    return offset + first_code_point(text.substr(offset)).size;
}

bool shows_nothing(char32_t character) {
    return is_space(character) || is_invisible(character);
}

Edit insertion(std::size_t offset, std::string text) {
    return {span_of(offset, offset), std::move(text)};
}

/// How many children make one entry.
std::size_t entry_size(const Node& node) {
    return node.kind == Node::Kind::map ? 2 : 1;
}

/// Whether `text`, which ends in a space, holds "&name" and not only a longer name.
bool names_anchor(std::string_view text, std::string_view anchor) {
    for (auto at = text.find(anchor); at != std::string::npos; at = text.find(anchor, at + 1)) {
        if (std::string_view(" \t\n[{").find(text[at + anchor.size()]) != std::string::npos) {
            return true;
        }
    }
    return false;
}

/// Whether it ends in a block of text marked `+`, which takes in the blank lines that follow.
bool keeps_blank_lines(const Node& node, std::string_view text) {
    if (!node.children.empty()) {
        return keeps_blank_lines(node.children.back(), text);
    }
    const std::string_view mark = text.substr(node.span.begin);
    return mark.find_first_of("|>") == 0 &&
           mark.substr(0, mark.find_first_of(" \t\n")).find('+') != std::string_view::npos;
}

/// Writes over the scalars in `text`, which starts at `start`, since a `#` in one is no comment.
void mask_scalars(const Node& node, std::size_t start, std::string& text) {
    if (node.span.end <= start || node.span.begin >= start + text.size()) {
        return;
    }
    if (node.kind == Node::Kind::scalar && node.span.begin >= start) {
        const std::size_t end = std::min<std::size_t>(node.span.end - start, text.size());
        std::size_t begin = node.span.begin - start;
        if (text[begin] == '|' || text[begin] == '>') {  // Its first line may have one.
            begin = std::min(text.find('\n', begin), end - 1) + 1;
        }
        text.replace(begin, end - begin, end - begin, 'x');
    }
    for (const Node& child : node.children) {
        mask_scalars(child, start, text);
    }
}

}  // namespace

YamlEditor::YamlEditor(const Source& source, const Node& root)
    : source_(source),
      root_(root),
      is_json_(root.flow && source.text[root.children.at(0).span.begin] == '"') {}

YamlEditor::Identity YamlEditor::identity_of(const Node& node) {
    const Span first = node.children.empty() ? Span{} : node.children[0].span;
    return {node.kind, first.begin, first.end};
}

std::optional<MapEntry> YamlEditor::entry_of(std::string_view key) const {
    for (const MapEntry& entry : entries_of(root_)) {
        if (fold(entry.key.text) == key) {
            return entry;
        }
    }
    return std::nullopt;
}

const Node* YamlEditor::value_of(std::string_view key) const {
    const std::optional<MapEntry> entry = entry_of(key);
    return entry ? &entry->value : nullptr;
}

bool YamlEditor::is_alias(const Node& node) const {
    // A map whose first key is an alias starts with a star too, but its children lie within it.
    return source_.text[node.span.begin] == '*' &&
           (node.children.empty() || node.children[0].span.begin < node.span.begin);
}

/// The outermost ones that are still in the text.
std::vector<const Node*> YamlEditor::aliases_in(const Node& node) const {
    std::vector<const Node*> aliases;
    for (std::vector<const Node*> waiting{&node}; !waiting.empty();) {
        const Node* const next = waiting.back();
        waiting.pop_back();
        if (gone_.contains(next) || replaced_.contains(next)) {
            continue;
        }
        if (is_alias(*next)) {
            aliases.push_back(next);
            continue;
        }
        for (const Node& child : next->children) {
            waiting.push_back(&child);
        }
    }
    return aliases;
}

bool YamlEditor::is_shared(std::string_view key) const {
    const Node* const value = value_of(key);
    const std::vector<const Node*> aliases = aliases_in(root_);
    return value != nullptr && ranges::any_of(aliases, [&](const Node* alias) {
               return identity_of(*alias) == identity_of(*value);
           });
}

std::string YamlEditor::flow_text(const Node& node) const {
    if (node.kind == Node::Kind::empty) {
        return "";
    }
    if (node.kind == Node::Kind::scalar) {
        return is_json_ ? double_quoted(node.text) : yaml_scalar(node.text);
    }
    std::vector<std::string> entries;
    for (std::size_t i = 0; i < node.children.size(); i += entry_size(node)) {
        if (!gone_.contains(&node.children[i])) {
            entries.push_back(flow_text(node.children[i]));
            if (node.kind == Node::Kind::map) {
                entries.back() += ": " + flow_text(node.children[i + 1]);
            }
        }
    }
    const std::string inside = join(entries, ", ");
    return node.kind == Node::Kind::map ? '{' + inside + '}' : '[' + inside + ']';
}

/// Each line starts with its line end. An item is a map of one key, whose entries get a line each.
std::string YamlEditor::block_text(const Node& list, const std::string& indent) const {
    std::string text;
    for (const Node& item : list.children) {
        text += '\n' + indent + "- ";
        if (item.children.size() != 2 || item.children[1].kind != Node::Kind::map) {
            text += flow_text(item);
            continue;
        }
        const Node& value = item.children[1];
        text += flow_text(item.children[0]) + ':';
        if (value.children.size() <= 2) {
            text += ' ' + flow_text(value);
            continue;
        }
        for (const MapEntry& entry : entries_of(value)) {
            text += '\n' + indent + "    " + flow_text(entry.key) + ": " + flow_text(entry.value);
        }
    }
    return text;
}

Span YamlEditor::line_at(std::size_t offset) const {
    return line_span(source_, line_of(source_, offset));
}

std::string YamlEditor::indent_at(std::size_t offset) const {
    const Span line = line_at(offset);
    std::size_t end = line.begin;
    while (end < line.end && shows_nothing(sign_at(source_.text, end))) {
        end = after_sign(source_.text, end);
    }
    return source_.text.substr(line.begin, end - line.begin);
}

/// Past spaces, line ends and comments.
std::size_t YamlEditor::after_blanks(std::size_t offset) const {
    for (;;) {
        const char32_t sign = sign_at(source_.text, offset);
        if (sign != '#' && (sign == 0 || !shows_nothing(sign))) {
            return offset;
        }
        offset = sign == '#' ? line_at(offset).end : after_sign(source_.text, offset);
    }
}

/// That of the dashes under this key, or else under the first key that has some.
std::string YamlEditor::list_indent(std::string_view key) const {
    std::optional<std::string> found;
    for (const auto& [name, value] : entries_of(root_)) {
        if (value.kind == Node::Kind::list && !value.flow && !is_alias(value) &&
            (!found || fold(name.text) == key)) {
            std::size_t dash = name.span.end;
            do {  // An anchor may have a line to itself.
                dash = after_blanks(line_at(dash).end);
            } while (dash < value.span.end && sign_at(source_.text, dash) != '-');
            found = indent_at(dash);
        }
    }
    return found.value_or(indent_at(root_.children[0].span.begin) + "  ");
}

/// The end of its last line, or of the comments that follow it and are indented under its key.
std::size_t YamlEditor::end_of_block(const MapEntry& entry) const {
    std::size_t end = line_at(entry.value.span.end - 1).end;
    const std::size_t outer = indent_at(entry.key.span.begin).size();
    const bool takes_blanks = keeps_blank_lines(entry.value, source_.text);
    while (end + 1 < source_.text.size()) {
        const std::size_t indent = indent_at(end + 1).size();
        const char32_t first = sign_at(source_.text, end + 1 + indent);
        if (first == '\n' ? !takes_blanks : indent <= outer || first != '#') {
            break;
        }
        end = line_at(end + 1).end;
    }
    return end;
}

/// Whether the node is gone. Both children of a map's entry go together.
bool YamlEditor::mark_gone(const Node& node) {
    if (gone_.contains(&node)) {
        return true;
    }
    const std::size_t size = entry_size(node);
    bool all = !node.children.empty();
    for (std::size_t i = 0; i < node.children.size(); i += size) {
        const Node& first = node.children[i];
        const Node& last = node.children[i + size - 1];
        if (gone_.contains(&first) || mark_gone(last)) {
            gone_.insert({&first, &last});
        } else {
            all = false;
        }
    }
    return all;
}

bool YamlEditor::holds_gone(const Node& node) const {
    return ranges::any_of(node.children, [&](const Node& child) {
        return gone_.contains(&child) || holds_gone(child);
    });
}

/// Deletes `span`, which holds the nodes of one entry, but for its comments. In a block, it runs
/// from one line's end to another's.
void YamlEditor::cut(Span span, std::span<const Node> entry, bool in_flow) {
    std::string text(text_of(source_, span));
    removed_text_ += text + ' ';
    for (const Node& node : entry) {
        mask_scalars(node, span.begin, text);
    }
    std::string kept;
    for (std::size_t at = 0; at < text.size(); at = after_sign(text, at)) {
        if (sign_at(text, at) == '#') {
            const std::size_t end = std::min(text.find('\n', at), text.size());
            const bool stays_on_its_line = line_at(span.begin + at).begin < span.begin;
            kept += stays_on_its_line ? "  " : '\n' + indent_at(span.begin + at);
            kept += text.substr(at, end - at);
            at = end - 1;
        }
    }
    if (in_flow && !kept.empty() && source_.text[span.end] != '\n') {
        kept += '\n' + indent_at(span.end);
    }
    edits_.push_back({span, kept});
}

/// Edits a node that stays, for those within it that are gone. It stands after the offset `after`.
void YamlEditor::cut_entries(const Node& node, std::size_t after) {
    if (!holds_gone(node)) {
        return;
    }
    if (is_alias(node)) {
        replaced_.insert(&node);
        edits_.push_back({node.span, flow_text(node)});
        return;
    }
    changed_.insert(identity_of(node));
    bool is_first = true;
    std::size_t last_end = node.flow ? after_sign(source_.text, node.span.begin) : after;
    for (std::size_t i = 0; i < node.children.size(); i += entry_size(node)) {
        const auto entry = std::span(node.children).subspan(i, entry_size(node));
        std::size_t end = entry.back().span.end;
        if (!gone_.contains(entry.data())) {
            is_first = false;
            cut_entries(entry.back(), entry.size() == 2 ? entry[0].span.end : last_end);
        } else if (node.flow) {
            // An entry goes with the comma before it, but the first with the one after it.
            if (const std::size_t next = after_blanks(end);
                is_first && sign_at(source_.text, next) == ',') {
                end = source_.text.find_first_not_of(' ', after_sign(source_.text, next));
            }
            cut(span_of(last_end, end), entry, true);
        } else {
            const std::size_t begin = entry.size() == 2
                                          ? std::max(line_at(entry[0].span.begin).begin, 1U) - 1
                                          : line_at(last_end).end;
            cut(span_of(begin, line_at(end - 1).end), entry, false);
        }
        last_end = end;
    }
}

void YamlEditor::remove_from(std::string_view key, const std::set<const Node*>& nodes) {
    const MapEntry entry = entry_of(key).value();
    gone_.insert(nodes.begin(), nodes.end());
    mark_gone(entry.value);
    cut_entries(entry.value, entry.key.span.end);
}

void YamlEditor::remove_key(std::string_view key) {
    const MapEntry entry = entry_of(key).value();
    gone_.insert({&entry.key, &entry.value});
}

/// On lines of their own, if the closing bracket has one.
void YamlEditor::append_in_flow(const Node& node, const std::vector<std::string>& entries) {
    if (node.children.empty()) {
        edits_.push_back(insertion(after_sign(source_.text, node.span.begin), join(entries, ", ")));
        return;
    }
    const std::size_t end = node.children.back().span.end;
    const std::size_t next = after_blanks(end);
    const bool has_comma = sign_at(source_.text, next) == ',';
    const std::size_t line_end = line_at(has_comma ? next : end).end;
    if (node.span.end <= line_end) {
        edits_.push_back(insertion(end, ", " + join(entries, ", ")));
        return;
    }
    const std::string start =
        '\n' + indent_at(node.children[node.children.size() - entry_size(node)].span.begin);
    edits_.push_back(insertion(end, has_comma ? "" : ","));
    edits_.push_back(
        insertion(line_end, start + join(entries, ',' + start) + (has_comma ? "," : "")));
}

void YamlEditor::append(std::string_view key, Node list) {
    if (const std::optional<MapEntry> entry = entry_of(key)) {
        const Node& value = entry->value;
        const bool is_list = value.kind == Node::Kind::list;
        if (is_alias(value) || (!is_list && (root_.flow || value.span != entry->key.span))) {
            remove_key(key);
            list.children.insert(list.children.begin(), value.children.begin(),
                                 value.children.end());
        } else if (value.flow) {
            std::vector<std::string> items;
            for (const Node& item : list.children) {
                items.push_back(flow_text(item));
            }
            append_in_flow(value, items);
            changed_.insert(identity_of(value));
            return;
        } else {
            edits_.push_back(insertion(end_of_block(*entry), block_text(list, list_indent(key))));
            changed_.insert(identity_of(value));
            return;
        }
    }
    new_entries_.push_back(
        flow_text({.kind = Node::Kind::scalar, .text = std::string(key)}) + ':' +
        (root_.flow || list.flow ? ' ' + flow_text(list) : block_text(list, list_indent(key))));
}

void YamlEditor::add_new_entries(std::string_view after) {
    if (root_.flow) {
        append_in_flow(root_, new_entries_);
        return;
    }
    const MapEntry last = entry_of(after).value_or(entries_of(root_).back());
    const std::string start = '\n' + indent_at(last.key.span.begin);
    edits_.push_back(insertion(end_of_block(last), start + join(new_entries_, start)));
}

std::vector<Edit> YamlEditor::finish(std::string_view new_keys_after) {
    const auto& top = root_.children;
    if (ranges::any_of(top, [&](const Node& n) { return gone_.contains(&n); })) {
        cut_entries(root_, 0);
    }
    if (!new_entries_.empty()) {
        add_new_entries(new_keys_after);
    }
    for (const Node* alias : aliases_in(root_)) {
        const std::string anchor = '&' + std::string(text_of(source_, alias->span).substr(1));
        if (changed_.contains(identity_of(*alias)) || names_anchor(removed_text_, anchor)) {
            edits_.push_back({alias->span, flow_text(*alias)});
        }
    }
    return std::move(edits_);
}

}  // namespace janken
