#include "janken/syntax/document.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/model/limits.hpp"
#include "janken/syntax/declarations.hpp"
#include "janken/syntax/lookalikes.hpp"
#include "janken/syntax/rule.hpp"
#include "janken/syntax/shape.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/unicode.hpp"

namespace janken {
namespace {

/// Before anything else, since a later version may give every other key a new meaning.
void read_version(const Reporter& reporter, const Node& node) {
    const auto version = read_number(node);
    if (version && version->value > limits::version) {
        reporter.stop(
            Code::bad_value, node.span,
            {fmt::format("this file is in version {} of the format, and this janken reads "
                         "version {}",
                         version->value, limits::version),
             "", "use a newer janken; `version` is the format's, not the game's"});
    }
    if (!version || version->value < 1) {
        report_bad_value(reporter, node, "`version`", "the format's version, 1",
                         "write `version: 1`, or leave it out");
    }
}

std::string read_prose(const Reporter& reporter, const Field& field) {
    if (field.value.kind == Node::Kind::list || field.value.kind == Node::Kind::map) {
        report_bad_value(
            reporter, field.value, backquoted(field.key), "a text",
            "put a text that holds brackets or a colon (`:` or `：`) in double quotes");
    }
    return std::string(trim(field.value.text));
}

void read_rules(const Reporter& reporter, const Field& field, std::vector<Rule>& rules,
                Document& document) {
    if (field.value.kind != Node::Kind::list && !is_nothing(field.value)) {
        report_bad_value(reporter, field.value, backquoted(field.key), "a list of rules",
                         "start each rule with a dash and a space: `- cycle: [a, b, c]`");
        document.unread.emplace_back();
        return;
    }
    for (const Node& item : field.value.children) {
        ReadRules read = read_rule(reporter, item);
        std::move(read.rules.begin(), read.rules.end(), std::back_inserter(rules));
        std::move(read.unread.begin(), read.unread.end(), std::back_inserter(document.unread));
    }
}

void read_expectations(const Reporter& reporter, const Node& node, Document& document) {
    for (const Node& item :
         read_list(reporter, node, "`expect`", "a list of properties and rules")) {
        if (item.kind == Node::Kind::map) {
            for (Rule& rule : read_rule(reporter, item).rules) {
                document.expected_rules.push_back(std::move(rule));
            }
        } else if (const auto word = read_word(reporter, item, "`expect`, besides rules,",
                                               keys_within(Within::expect))) {
            document.expected_properties.push_back({static_cast<Property>(*word), item.span});
        }
    }
}

void read_allowances(const Reporter& reporter, const Node& node, Document& document) {
    std::vector<std::string> warnings;
    for (const CodeEntry& entry : catalogue()) {
        if (entry.severity != Severity::error) {
            warnings.emplace_back(entry.name);
        }
    }
    for (const Node& item : read_list(reporter, node, "`allow`", "a list of warnings' codes")) {
        if (const auto code = find_code(normalise(item.text));
            code && entry_of(*code).severity == Severity::error) {
            reporter.add(
                Code::bad_value, item.span,
                {backquoted(item.text) + " is an error, and only warnings can be allowed", "",
                 *code == Code::gap ? "to let undecided pairs draw, add `otherwise: draw`"
                                    : "delete it, and fix the error"});
        } else if (const auto word = read_word(reporter, item, "`allow`", warnings)) {
            const Code allowed = *find_code(warnings[*word]);
            if (std::none_of(document.allowances.begin(), document.allowances.end(),
                             [&](const Allowance& known) { return known.code == allowed; })) {
                document.allowances.push_back({allowed, item.span});
            }
        }
    }
}

void read_field(const Reporter& reporter, const Field& field, Document& document) {
    const Node& value = field.value;
    if (field.key == "name") {
        document.name = read_prose(reporter, field);
    } else if (field.key == "description") {
        document.description = read_prose(reporter, field);
    } else if (field.key == "extends" && !trim(value.text).empty()) {
        document.extends = {std::string(trim(value.text)), value.span, value.quoted};
    } else if (field.key == "extends") {
        report_bad_value(reporter, value, "`extends`", "one built-in's name or one path",
                         "`janken list` shows the built-ins");
        throw Stopped();
    } else if (field.key == "hands") {
        read_hands(reporter, field, document);
    } else if (field.key == "tiers") {
        read_tiers(reporter, value, document);
    } else if (field.key == "rules" || field.key == "overrides") {
        read_rules(reporter, field, field.key == "rules" ? document.rules : document.overrides,
                   document);
    } else if (field.key == "otherwise") {
        document.otherwise = field.key_node.span;
        read_word(reporter, value, "`otherwise`", {"draw"});
    } else if (field.key == "expect") {
        read_expectations(reporter, value, document);
    } else if (field.key == "allow") {
        read_allowances(reporter, value, document);
    } else if (const std::string key = fold(field.key_node.text);
               key == "reach" || key == "steps" || key == "upset" || !value.children.empty()) {
        document.unread.push_back(field.key.empty() ? names_in(value) : std::vector<Name>{});
    }
}

void refuse_other_than_a_map(const Reporter& reporter, const Node& root) {
    const std::string smallest =
        "the smallest ruleset is the line `rules:` and under it `- cycle: [rock, scissors, paper]`";
    if (root.kind == Node::Kind::empty) {
        reporter.stop(Code::syntax, {}, {"the file holds no ruleset: it is empty", "", smallest});
    }
    if (root.kind != Node::Kind::map) {
        report_bad_value(reporter, root, "a ruleset", "keys such as `rules`",
                         smallest + "; `janken import` reads tables, lists and sentences");
        throw Stopped();
    }
}

}  // namespace

Document read_document(const Node& root, const Reporter& reporter) {
    refuse_other_than_a_map(reporter, root);
    for (const MapEntry& entry : entries_of(root)) {
        if (normalise(entry.key.text) == "version") {
            read_version(reporter, entry.value);
        }
    }
    Document document{.site = {root.span, root.flow}};
    for (const Field& field : read_fields(reporter, root, Within::ruleset)) {
        read_field(reporter, field, document);
    }
    return document;
}

bool expects(const Document& document, Property property) {
    return std::any_of(document.expected_properties.begin(), document.expected_properties.end(),
                       [&](const ExpectedProperty& one) { return one.property == property; });
}

Edit add_entry(const Source& source, MapSite site, const std::string& entry) {
    const std::string_view text = text_of(source, site.span);
    if (site.flow) {
        const CodePoint first = first_code_point(text);
        if (meant_as(first.value) != '{') {  // The lone pair of `[key: value]`.
            return {site.span, fmt::format("{{{}, {}}}", text, entry)};
        }
        const bool ends_plainly = text.ends_with("]}") || text.ends_with("}}");
        const std::size_t at = ends_plainly ? site.span.end - 1 : site.span.begin + first.size;
        return {span_of(at, at), ends_plainly ? ", " + entry : entry + ", "};
    }
    const Span first = line_span(source, line_of(source, site.span.begin));
    const Span last = line_span(source, line_of(source, site.span.end));
    const std::size_t indent = display_width(text_of(source, {first.begin, site.span.begin}));
    return {{last.end, last.end}, "\n" + std::string(indent, ' ') + entry};
}

}  // namespace janken
