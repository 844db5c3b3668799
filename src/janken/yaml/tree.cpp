#include "janken/yaml/tree.hpp"

#include <algorithm>
#include <map>
#include <sstream>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "janken/model/limits.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/unicode.hpp"
#include "janken/yaml/errors.hpp"
#include "janken/yaml/prepare.hpp"

namespace janken::yaml {
namespace {

std::size_t offset_of(const YAML::Mark& mark) {
    return static_cast<std::size_t>(std::max(mark.pos, 0));
}

/// The source's character at a mark of yaml-cpp; past the end, the last one that shows.
Span character_at(const Source& source, const Prepared& prepared, const YAML::Mark& mark) {
    const std::string_view text = source.text;
    std::size_t at = source_offset(prepared, offset_of(mark));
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
    TreeBuilder(const Reporter& reporter, const Prepared& prepared)
        : reporter_(reporter), prepared_(prepared), tree_(reporter.source) {}

    Tree take_tree() { return std::move(tree_); }

    void OnDocumentStart(const YAML::Mark& mark) override {
        if (documents_++ == 0) {
            return;
        }
        const Span span = character_at(*reporter_.source, prepared_, mark);
        if (prepared_.text.compare(std::min(offset_of(mark), prepared_.text.size()), 3, "---") ==
            0) {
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
        const Span span = value_at(mark).span;
        const auto anchored = anchors_.find(anchor);
        if (anchored == anchors_.end()) {
            reporter_.stop(Code::syntax, span,
                           {"this alias stands inside the value that it refers to", "",
                            "an alias may only repeat a value that is complete"});
        }
        spend_whole(anchored->second, span, open_.size());
        Node copy = copy_of(anchored->second);
        copy.span = span;
        finish(copy, YAML::NullAnchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        const ValueSpan place = value_at(mark);
        forbid_tag(tag, mark);
        // A tag may stand alone, and then `place` is that of the next value.
        if (value.empty() && tag.starts_with("tag:") && tag != "tag:yaml.org,2002:str") {
            OnNull(mark, anchor);
            return;
        }
        Node node = tree_.scalar(value, place.span);
        node.quoted = place.quoted && tag != "tag:yaml.org,2002:null";
        finish(node, anchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(Node::Kind::list, mark, tag, anchor, style);
        if (style == YAML::EmitterStyle::Flow && value_at(mark).is_number_row) {
            add_number_row();
        }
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
        std::vector<Node> children;
    };

    const Reporter& reporter_;
    const Prepared& prepared_;
    Tree tree_;
    std::vector<OpenNode> open_;
    std::map<YAML::anchor_t, Node> anchors_;
    std::size_t documents_ = 0;
    std::size_t values_ = 0;
    std::size_t bytes_ = 0;
    std::size_t next_value_ = 0;  ///< A position in `Prepared::values`.

    /// The first value at or after a mark. Marks come nearly in order, so the search is short.
    ValueSpan value_at(const YAML::Mark& mark) {
        const std::vector<ValueSpan>& values = prepared_.values;
        const std::uint32_t begin = source_offset(prepared_, offset_of(mark));
        while (next_value_ > 0 && values[next_value_ - 1].span.begin >= begin) {
            --next_value_;
        }
        while (next_value_ < values.size() && values[next_value_].span.begin < begin) {
            ++next_value_;
        }
        return next_value_ < values.size() ? values[next_value_] : ValueSpan{{begin, begin}};
    }

    /// Fills the list at `next_value_`, whose items were kept from yaml-cpp.
    void add_number_row() {
        const auto first = prepared_.values.begin() + static_cast<std::ptrdiff_t>(next_value_) + 1;
        const auto last = std::find_if(first, prepared_.values.end(), [&](const ValueSpan& value) {
            return value.span.begin >= open_.back().node.span.end;
        });
        open_.back().children.reserve(static_cast<std::size_t>(last - first));
        std::for_each(first, last, [&](const ValueSpan& item) {
            finish({.kind = Node::Kind::scalar,
                    .span = item.span,
                    .text = text_of(*reporter_.source, item.span)},
                   YAML::NullAnchor);
        });
    }

    /// An alias gets nodes of its own, so that an address names one place in the tree.
    Node copy_of(Node node) {
        std::vector<Node> children;
        for (const Node& child : node.children) {
            children.push_back(copy_of(child));
        }
        node.children = tree_.list(std::move(children)).children;
        return node;
    }

    /// yaml-cpp marks an empty value at whatever comes next, which may be lines away.
    Span span_of_empty(const YAML::Mark& mark) const {
        const Span next = character_at(*reporter_.source, prepared_, mark);
        if (open_.empty()) {
            return next;
        }
        const Node& parent = open_.back().node;
        const std::vector<Node>& siblings = open_.back().children;
        if (parent.kind == Node::Kind::map && siblings.size() % 2 == 1) {
            return siblings.back().span;
        }
        const std::size_t from = siblings.empty() ? parent.span.begin : siblings.back().span.end;
        const std::size_t dash =
            std::string_view(reporter_.source->text).substr(0, next.end).find('-', from);
        return parent.flow || dash == std::string::npos ? next : span_of(dash, dash + 1);
    }

    void forbid_tag(const std::string& tag, const YAML::Mark& mark) const {
        if (tag != "?" && tag != "!" && !tag.starts_with("tag:yaml.org,2002:") && !tag.empty()) {
            reporter_.stop(Code::syntax, character_at(*reporter_.source, prepared_, mark),
                           {backquoted(tag) + " is a YAML tag, and janken has none", "",
                            "if it is a name, put it in double quotes"});
        }
    }

    void spend(const Node& node, Span span) {
        bytes_ += node.text.size();
        if (++values_ > limits::values || bytes_ > limits::expanded_bytes) {
            stop_at_value_limit(reporter_, span);
        }
    }

    /// Counts a node and all below it against the limits, before an alias copies them.
    void spend_whole(const Node& node, Span span, std::size_t depth) {
        spend(node, span);
        if (!node.children.empty() && depth >= limits::depth) {
            stop_at_depth_limit(reporter_, span);
        }
        for (const Node& child : node.children) {
            spend_whole(child, span, depth + 1);
        }
    }

    void open(Node::Kind kind, const YAML::Mark& mark, const std::string& tag,
              YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
        forbid_tag(tag, mark);
        const bool flow = style == YAML::EmitterStyle::Flow;
        const bool has_dash = kind == Node::Kind::list && !flow;
        const Span span =
            has_dash ? character_at(*reporter_.source, prepared_, mark) : value_at(mark).span;
        if (open_.size() == limits::depth) {
            stop_at_depth_limit(reporter_, span);
        }
        open_.push_back({{.kind = kind, .flow = flow, .span = span}, anchor});
    }

    void close() {
        OpenNode closed = std::move(open_.back());
        open_.pop_back();
        if (!closed.children.empty()) {
            Span& span = closed.node.span;
            span.end = std::max(span.end, closed.children.back().span.end);
        }
        closed.node.children = tree_.list(std::move(closed.children)).children;
        finish(closed.node, closed.anchor);
    }

    void finish(const Node& node, YAML::anchor_t anchor) {
        spend(node, node.span);
        if (anchor != YAML::NullAnchor) {
            spend_whole(node, node.span, 0);
            anchors_[anchor] = node;
        }
        (open_.empty() ? tree_.root : open_.back().children.emplace_back()) = node;
    }
};

Tree build_tree(const Reporter& reporter, const Vocabulary& vocabulary) {
    Prepared prepared = prepare(reporter, vocabulary);
    std::istringstream stream(prepared.text);
    TreeBuilder builder(reporter, prepared);
    try {
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(builder)) {
        }
    } catch (const YAML::Exception& error) {
        stop_at_parser_error(reporter, vocabulary, error.msg,
                             character_at(*reporter.source, prepared, error.mark));
    }
    Tree tree = builder.take_tree();
    tree.mixed_commas = std::move(prepared.mixed_commas);
    return tree;
}

}  // namespace

std::vector<MapEntry> entries_of(const Node& map) {
    std::vector<MapEntry> entries;
    for (std::size_t i = 0; i + 1 < map.children.size(); i += 2) {
        entries.push_back({map.children[i], map.children[i + 1]});
    }
    return entries;
}

Node Tree::scalar(std::string_view text, Span span) {
    const std::string_view typed = source_ ? text_of(*source_, span) : "";
    // In quotes, the text starts one byte later.
    const std::size_t at = typed.substr(0, text.size() + 1).find(text);
    return {.kind = Node::Kind::scalar,
            .span = span,
            .text = at == std::string_view::npos ? texts_.emplace_front(text)
                                                 : typed.substr(at, text.size())};
}

Node Tree::list(std::vector<Node> items) {
    Node node{.kind = Node::Kind::list};
    if (!items.empty()) {
        items.shrink_to_fit();
        node.children = children_.emplace_front(std::move(items));
    }
    return node;
}

Node Tree::map(std::vector<Node> keys_and_values) {
    return {.kind = Node::Kind::map, .children = list(std::move(keys_and_values)).children};
}

std::optional<Tree> parse(const SourcePtr& source, const Vocabulary& vocabulary,
                          Diagnostics& diagnostics) {
    try {
        return build_tree({source, diagnostics}, vocabulary);
    } catch (const Stopped&) {
        return std::nullopt;
    }
}

}  // namespace janken::yaml
