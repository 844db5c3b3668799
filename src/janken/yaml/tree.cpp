#include "janken/yaml/tree.hpp"

#include <algorithm>
#include <map>
#include <sstream>

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "janken/model/limits.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/unicode.hpp"
#include "janken/yaml/prescan.hpp"
#include "janken/yaml/yaml_errors.hpp"

namespace janken {
namespace {

std::size_t offset_of(const YAML::Mark& mark) {
    return static_cast<std::size_t>(std::max(mark.pos, 0));
}

/// The character at a mark; past the end, the last one that shows.
Span character_at(const Source& source, const Prescan& scanned, const YAML::Mark& mark) {
    const std::string_view text = source.text;
    std::size_t at = source_offset(scanned.copy, offset_of(mark));
    if (at >= text.size()) {
        at = text.find_last_not_of(" \n");
    }
    if (at >= text.size()) {
        return {};
    }
    while (is_continuation_byte(text[at])) {
        --at;
    }
    return span_of(at, at + first_code_point(text.substr(at)).size);
}

class TreeBuilder : public YAML::EventHandler {
public:
    TreeBuilder(const Reporter& reporter, const Prescan& scanned)
        : reporter_(reporter), scanned_(scanned) {}

    Node take_root() { return std::move(root_); }

    void OnDocumentStart(const YAML::Mark& mark) override {
        if (documents_++ == 0) {
            return;
        }
        const Span span = character_at(*reporter_.source, scanned_, mark);
        if (scanned_.copy.text.compare(std::min(offset_of(mark), scanned_.copy.text.size()), 3,
                                       "---") == 0) {
            reporter_.stop(Code::syntax, span,
                           {"the file holds more than one document", "a second one starts here",
                            "delete this line, or give each document a file of its own"});
        }
        reporter_.stop(Code::syntax, span,
                       {"this stands outside the document, which ended before it", "",
                        "no line may be indented less than the first, and nothing may follow the "
                        "last closing bracket"});
    }

    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        finish({.span = span_of_empty(mark)}, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const Span span = token_at(scanned_, offset_of(mark)).span;
        const auto anchored = anchors_.find(anchor);
        if (anchored == anchors_.end()) {
            reporter_.stop(Code::syntax, span,
                           {"this alias stands inside the value that it refers to", "",
                            "an alias may only repeat a value that is complete"});
        }
        spend_whole(anchored->second, span, open_.size());
        Node copy = anchored->second;
        copy.span = span;
        finish(std::move(copy), YAML::NullAnchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        const Token token = token_at(scanned_, offset_of(mark));
        refuse_tag(tag, mark);
        // A tag may stand alone, and then the token is that of the next value.
        if (value.empty() && tag.starts_with("tag:") && tag != "tag:yaml.org,2002:str") {
            OnNull(mark, anchor);
            return;
        }
        finish({.kind = Node::Kind::scalar,
                .quoted = token.quoted && tag != "tag:yaml.org,2002:null",
                .span = token.span,
                .text = value},
               anchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(Node::Kind::list, mark, tag, anchor, style);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(Node::Kind::map, mark, tag, anchor, style);
    }

    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct OpenNode {
        Node node;
        YAML::anchor_t anchor;
    };

    const Reporter& reporter_;
    const Prescan& scanned_;
    Node root_;
    std::vector<OpenNode> open_;
    std::map<YAML::anchor_t, Node> anchors_;
    std::size_t documents_ = 0;
    std::size_t values_ = 0;
    std::size_t bytes_ = 0;

    /// yaml-cpp marks an empty value at whatever comes next, which may be lines away.
    Span span_of_empty(const YAML::Mark& mark) const {
        const Span next = character_at(*reporter_.source, scanned_, mark);
        if (open_.empty()) {
            return next;
        }
        const Node& parent = open_.back().node;
        if (parent.kind == Node::Kind::map && parent.children.size() % 2 == 1) {
            return parent.children.back().span;
        }
        const std::size_t from =
            parent.children.empty() ? parent.span.begin : parent.children.back().span.end;
        const std::size_t dash =
            std::string_view(reporter_.source->text).substr(0, next.end).find('-', from);
        return parent.flow || dash == std::string::npos ? next : span_of(dash, dash + 1);
    }

    void refuse_tag(const std::string& tag, const YAML::Mark& mark) const {
        if (tag != "?" && tag != "!" && !tag.starts_with("tag:yaml.org,2002:") && !tag.empty()) {
            reporter_.stop(Code::syntax, character_at(*reporter_.source, scanned_, mark),
                           {backquoted(tag) + " is a YAML tag, and janken has none", "",
                            "if it is a name, put it in double quotes"});
        }
    }

    void spend(const Node& node, Span span) {
        bytes_ += node.text.size();
        if (++values_ > limits::values || bytes_ > limits::expanded_bytes) {
            refuse_values(reporter_, span);
        }
    }

    /// Paid before a copy is made.
    void spend_whole(const Node& node, Span span, std::size_t depth) {
        spend(node, span);
        if (!node.children.empty() && depth >= limits::depth) {
            refuse_depth(reporter_, span);
        }
        for (const Node& child : node.children) {
            spend_whole(child, span, depth + 1);
        }
    }

    void open(Node::Kind kind, const YAML::Mark& mark, const std::string& tag,
              YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
        refuse_tag(tag, mark);
        const bool flow = style == YAML::EmitterStyle::Flow;
        const bool has_dash = kind == Node::Kind::list && !flow;
        const Span span = has_dash ? character_at(*reporter_.source, scanned_, mark)
                                   : token_at(scanned_, offset_of(mark)).span;
        if (open_.size() == limits::depth) {
            refuse_depth(reporter_, span);
        }
        open_.push_back({{.kind = kind, .flow = flow, .span = span}, anchor});
    }

    void close() {
        OpenNode closed = std::move(open_.back());
        open_.pop_back();
        if (!closed.node.children.empty()) {
            closed.node.children.shrink_to_fit();
            Span& span = closed.node.span;
            span.end = std::max(span.end, closed.node.children.back().span.end);
        }
        finish(std::move(closed.node), closed.anchor);
    }

    void finish(Node node, YAML::anchor_t anchor) {
        spend(node, node.span);
        if (anchor != YAML::NullAnchor) {
            spend_whole(node, node.span, 0);
            anchors_[anchor] = node;
        }
        (open_.empty() ? root_ : open_.back().node.children.emplace_back()) = std::move(node);
    }
};

Node build_tree(const Reporter& reporter) {
    const Prescan scanned = prescan(reporter);
    // With a comment at the end, yaml-cpp cannot take the end of the file for a closing quote.
    std::istringstream stream(scanned.copy.text +
                              (scanned.copy.text.ends_with('\n') ? "#" : "\n#"));
    TreeBuilder builder(reporter, scanned);
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(builder)) {
        }
    } catch (const YAML::Exception& error) {
        report_yaml_error(reporter, error.msg, character_at(*reporter.source, scanned, error.mark));
    }
    return builder.take_root();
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
    try {
        return build_tree({source, diagnostics});
    } catch (const Stopped&) {
        return std::nullopt;
    }
}

}  // namespace janken
