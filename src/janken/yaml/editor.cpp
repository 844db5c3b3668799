#include "janken/yaml/editor.hpp"

#include <algorithm>
#include <utility>

#include "janken/text/encoding.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "janken/yaml/json.hpp"

namespace janken::yaml {
namespace {

Tree parse_valid(const SourcePtr& source, const Vocabulary& vocabulary) {
    Diagnostics none;
    return parse(source, vocabulary, none).value();
}

Edit insertion(std::size_t offset, std::string text) {
    return {span_of(offset, offset), std::move(text)};
}

/// How many children make one entry.
std::size_t entry_size(const Node& node) {
    return node.kind == Node::Kind::map ? 2 : 1;
}

}  // namespace

Editor::Editor(const SourcePtr& source, const Vocabulary& vocabulary)
    : file_(std::make_shared<const File>(
          File{parse_valid(source, vocabulary), lex(source->text, vocabulary)})),
      source_(*source),
      root_(file_->tree.root),
      is_json_(is_json(source_.text)) {}

Editor::Identity Editor::identity_of(const Node& node) {
    const Span first = node.children.empty() ? Span{} : node.children[0].span;
    return {node.kind, first.begin, first.end};
}

std::optional<MapEntry> Editor::entry_of(std::string_view key) const {
    for (const MapEntry& entry : entries_of(root_)) {
        if (fold(entry.key.text) == key) {
            return entry;
        }
    }
    return std::nullopt;
}

const Node* Editor::value_of(std::string_view key) const {
    const std::optional<MapEntry> entry = entry_of(key);
    return entry ? &entry->value : nullptr;
}

bool Editor::is_alias(const Node& node) const {
    // A map whose first key is an alias starts with an alias token too, but its children lie within
    // it.
    return next_token(node.span.begin).kind == Token::Kind::alias &&
           (node.children.empty() || node.children[0].span.begin < node.span.begin);
}

/// The outermost aliases in the node that no edit has removed or replaced.
std::vector<const Node*> Editor::aliases_in(const Node& node) const {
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

bool Editor::is_shared(std::string_view key) const {
    const Node* const value = value_of(key);
    const std::vector<const Node*> aliases = aliases_in(root_);
    return value != nullptr && ranges::any_of(aliases, [&](const Node* alias) {
               return identity_of(*alias) == identity_of(*value);
           });
}

std::string Editor::flow_text(const Node& node) const {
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

/// A list in block style, with a line end before each line. An item that is one key with a map
/// below it gets a line for each entry of that map.
std::string Editor::block_text(const Node& list, const std::string& indent) const {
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

Span Editor::line_at(std::size_t offset) const {
    return line_span(source_, line_of(source_, offset));
}

std::string Editor::indent_at(std::size_t offset) const {
    const std::string_view line = text_of(source_, line_at(offset));
    const std::string_view content = trim(line);
    return std::string(line.substr(0, static_cast<std::size_t>(content.data() - line.data())));
}

/// The tokens that start at or after the offset. The last is `end`.
std::span<const Token> Editor::tokens_from(std::size_t offset) const {
    const std::span<const Token> tokens = file_->tokens;
    const auto first =
        std::partition_point(tokens.begin(), tokens.end() - 1,
                             [&](const Token& token) { return token.span.begin < offset; });
    return tokens.subspan(static_cast<std::size_t>(first - tokens.begin()));
}

/// The first token at or after the offset that is no filler.
const Token& Editor::next_token(std::size_t offset) const {
    const std::span<const Token> tokens = tokens_from(offset);
    return *std::find_if_not(tokens.begin(), tokens.end(), is_filler);
}

/// The indent of the dashes under this key, or else under the first key that has some.
std::string Editor::list_indent(std::string_view key) const {
    std::optional<std::string> found;
    for (const auto& [name, value] : entries_of(root_)) {
        if (value.kind == Node::Kind::list && !value.flow && !is_alias(value) &&
            (!found || fold(name.text) == key)) {
            const Token* dash = &next_token(name.span.end);
            while (dash->kind != Token::Kind::dash && dash->span.end < value.span.end) {
                dash = &next_token(dash->span.end);
            }
            found = indent_at(dash->span.begin);
        }
    }
    return found.value_or(indent_at(root_.children[0].span.begin) + "  ");
}

/// Whether the node ends in a block scalar marked `+`, which takes in the blank lines that follow.
bool Editor::keeps_blank_lines(const Node& node) const {
    if (!node.children.empty()) {
        return keeps_blank_lines(node.children.back());
    }
    const Token& token = next_token(node.span.begin);
    const std::string_view header = text_of(source_, token.span);
    return token.kind == Token::Kind::block_header &&
           ranges::contains(header.substr(0, header.find_first_of(" \t")), '+');
}

/// The end of the entry's last line, or of the comments after it that are indented under its key.
std::size_t Editor::end_of_block(const MapEntry& entry) const {
    std::size_t end = line_at(entry.value.span.end - 1).end;
    const std::size_t outer = indent_at(entry.key.span.begin).size();
    const bool takes_blanks = keeps_blank_lines(entry.value);
    while (end + 1 < source_.text.size()) {
        const std::size_t indent = indent_at(end + 1).size();
        const Token::Kind first = tokens_from(end + 1 + indent).front().kind;
        if (first == Token::Kind::line_end ? !takes_blanks
                                           : indent <= outer || first != Token::Kind::comment) {
            break;
        }
        end = line_at(end + 1).end;
    }
    return end;
}

/// Marks each entry that removals have left empty, key and value together, and says whether the
/// whole node is gone.
bool Editor::mark_gone(const Node& node) {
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

bool Editor::holds_gone(const Node& node) const {
    return ranges::any_of(node.children, [&](const Node& child) {
        return gone_.contains(&child) || holds_gone(child);
    });
}

/// Deletes the span of one entry, but keeps its comments. In block style, the span runs from one
/// line's end to another's.
void Editor::cut(Span span, bool in_flow) {
    std::string kept;
    for (const Token& token : tokens_from(span.begin)) {
        if (token.span.begin >= span.end) {
            break;
        }
        const std::string_view text = text_of(source_, token.span);
        const std::size_t hash = token.kind == Token::Kind::comment ? 0 : text.find('#');
        if (token.kind == Token::Kind::anchor) {
            removed_anchors_.insert(text.substr(1));
        } else if (token.kind == Token::Kind::comment ||
                   (token.kind == Token::Kind::block_header && hash != std::string_view::npos)) {
            const bool stays_on_its_line = line_at(token.span.begin).begin < span.begin;
            kept += stays_on_its_line ? "  " : '\n' + indent_at(token.span.begin);
            kept += text.substr(hash);
        }
    }
    if (in_flow && !kept.empty() && source_.text[span.end] != '\n') {
        kept += '\n' + indent_at(span.end);
    }
    edits_.push_back({span, kept});
}

/// Cuts the entries that are gone out of a node that stays. `after` is the end of what precedes it.
void Editor::cut_entries(const Node& node, std::size_t after) {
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
    std::size_t last_end = node.flow ? next_token(node.span.begin).span.end : after;
    for (std::size_t i = 0; i < node.children.size(); i += entry_size(node)) {
        const auto entry = node.children.subspan(i, entry_size(node));
        std::size_t end = entry.back().span.end;
        if (!gone_.contains(entry.data())) {
            is_first = false;
            cut_entries(entry.back(), entry.size() == 2 ? entry[0].span.end : last_end);
        } else if (node.flow) {
            // An entry goes with the comma before it, but the first with the one after it.
            if (const Token& next = next_token(end); is_first && next.kind == Token::Kind::comma) {
                end = source_.text.find_first_not_of(' ', next.span.end);
            }
            cut(span_of(last_end, end), true);
        } else {
            const std::size_t begin = entry.size() == 2
                                          ? std::max(line_at(entry[0].span.begin).begin, 1U) - 1
                                          : line_at(last_end).end;
            cut(span_of(begin, line_at(end - 1).end), false);
        }
        last_end = end;
    }
}

void Editor::remove_from(std::string_view key, const std::set<const Node*>& nodes) {
    const MapEntry entry = entry_of(key).value();
    gone_.insert(nodes.begin(), nodes.end());
    mark_gone(entry.value);
    cut_entries(entry.value, entry.key.span.end);
}

void Editor::remove_key(std::string_view key) {
    const MapEntry entry = entry_of(key).value();
    gone_.insert({&entry.key, &entry.value});
}

/// Adds entries inside brackets: on lines of their own, if the closing bracket has its own line.
void Editor::append_in_flow(const Node& node, const std::vector<std::string>& entries) {
    if (node.children.empty()) {
        edits_.push_back(insertion(next_token(node.span.begin).span.end, join(entries, ", ")));
        return;
    }
    const std::size_t end = node.children.back().span.end;
    const Token& next = next_token(end);
    const bool has_comma = next.kind == Token::Kind::comma;
    const std::size_t line_end = line_at(has_comma ? next.span.begin : end).end;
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

void Editor::append(std::string_view key, Node list) {
    std::vector<Node> joined;
    if (const std::optional<MapEntry> entry = entry_of(key)) {
        const Node& value = entry->value;
        const bool is_list = value.kind == Node::Kind::list;
        if (is_alias(value) || (!is_list && (root_.flow || value.span != entry->key.span))) {
            remove_key(key);
            joined.assign(value.children.begin(), value.children.end());
            joined.insert(joined.end(), list.children.begin(), list.children.end());
            list.children = joined;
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
        flow_text({.kind = Node::Kind::scalar, .text = key}) + ':' +
        (root_.flow || list.flow ? ' ' + flow_text(list) : block_text(list, list_indent(key))));
}

void Editor::add_new_entries(std::string_view after) {
    if (root_.flow) {
        append_in_flow(root_, new_entries_);
        return;
    }
    const MapEntry last = entry_of(after).value_or(entries_of(root_).back());
    const std::string start = '\n' + indent_at(last.key.span.begin);
    edits_.push_back(insertion(end_of_block(last), start + join(new_entries_, start)));
}

std::vector<Edit> Editor::finish(std::string_view new_keys_after) {
    const auto& top = root_.children;
    if (ranges::any_of(top, [&](const Node& n) { return gone_.contains(&n); })) {
        cut_entries(root_, 0);
    }
    if (!new_entries_.empty()) {
        add_new_entries(new_keys_after);
    }
    for (const Node* alias : aliases_in(root_)) {
        const std::string_view anchor = text_of(source_, alias->span).substr(1);
        if (changed_.contains(identity_of(*alias)) || removed_anchors_.contains(anchor)) {
            edits_.push_back({alias->span, flow_text(*alias)});
        }
    }
    return std::move(edits_);
}

std::string edited_bytes(std::string_view bytes, std::vector<Edit> edits) {
    ranges::stable_sort(edits, [](const Edit& a, const Edit& b) {
        return std::tie(a.span.begin, a.span.end) < std::tie(b.span.begin, b.span.end);
    });
    Decoder decoder;
    const std::string old_text = decoder.convert(bytes, true).text;
    const auto size_at = [&](std::size_t at) {
        return old_text.compare(at, 2, "\r\n") == 0 ? 2U : 1U;
    };
    const std::size_t first_end = old_text.find_first_of("\r\n");
    const std::string line_end =
        first_end == std::string::npos ? "\n" : old_text.substr(first_end, size_at(first_end));

    // Spans count every line end as one byte.
    std::size_t at = 0;
    std::size_t counted = 0;
    const auto take_to = [&](std::size_t offset) {
        const std::size_t from = at;
        for (; counted < offset; ++counted) {
            at += size_at(at);
        }
        return std::string_view(old_text).substr(from, at - from);
    };
    std::string text = bytes.starts_with(encode("\uFEFF", decoder.encoding())) ? "\uFEFF" : "";
    for (const Edit& edit : edits) {
        text.append(take_to(edit.span.begin)).append(replace_each(edit.text, "\n", line_end));
        take_to(edit.span.end);
    }
    return encode(text + old_text.substr(at), decoder.encoding());
}

}  // namespace janken::yaml
