#include "janken/format/document.hpp"

#include <set>

#include <fmt/format.h>

#include "janken/format/mistyped.hpp"
#include "janken/format/readers.hpp"
#include "janken/format/recovery.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "janken/yaml/lookalikes.hpp"

namespace janken {
namespace {

/// The version is read before any other key, since a later version may give them a new meaning.
void read_version(const Reporter& reporter, const yaml::Node& node) {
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

void read_rules(const Reporter& reporter, const Field& field, std::vector<Rule>& rules,
                Document& document) {
    if (field.value.kind != yaml::Node::Kind::list && !is_nothing(field.value)) {
        advise_on_rule_list(
            report_bad_value(reporter, field.value, backquoted(field.key()), "a list of rules",
                             "start each rule with a dash and a space: `- cycle: [a, b, c]`"),
            field.value);
        document.tainted_parts.emplace_back();
        return;
    }
    for (const yaml::Node& item : field.value.children) {
        const std::size_t first_fault = reporter.found.size();
        ReadRule read = read_rule(reporter, item);
        advise_on_rule(reporter, first_fault, field.value, item);
        if (read.rule) {
            rules.push_back(std::move(*read.rule));
        }
        std::move(read.tainted_parts.begin(), read.tainted_parts.end(),
                  std::back_inserter(document.tainted_parts));
    }
}

void read_expectations(const Reporter& reporter, const yaml::Node& node, Document& document) {
    for (const yaml::Node& item :
         read_list(reporter, node, "`expect`", "a list of properties and rules")) {
        const std::size_t first_fault = reporter.found.size();
        if (item.kind == yaml::Node::Kind::map) {
            if (auto rule = read_rule(reporter, item).rule) {
                document.expected_rules.push_back(std::move(*rule));
            }
        } else if (const auto word = read_word(reporter, item, "`expect`, besides rules,",
                                               keys_within(Within::expect))) {
            document.expected_properties.push_back({static_cast<Property>(*word), item.span});
        } else {
            reporter.found.back().is_fix_safe =
                is_sure_typo(item.text, keys_within(Within::expect));
        }
        advise_on_rule(reporter, first_fault, node, item);
    }
}

std::optional<Code> read_allowed_code(const Reporter& reporter, const yaml::Node& node) {
    if (const auto code = find_code(normalise(node.text));
        code && entry_of(*code).severity == Severity::error) {
        reporter.add(Code::bad_value, node.span,
                     {backquoted(node.text) + " is an error, and only warnings can be allowed", "",
                      *code == Code::gap ? "to let undecided pairs draw, add `otherwise: draw`"
                                         : "delete it, and fix the error"});
        return std::nullopt;
    }
    std::vector<std::string> warnings;
    for (const CodeEntry& entry : catalogue()) {
        if (entry.severity != Severity::error) {
            warnings.emplace_back(entry.name);
        }
    }
    const auto word = read_word(reporter, node, "`allow`", warnings);
    return word ? find_code(warnings[*word]) : std::nullopt;
}

void read_allowed_hands(const Reporter& reporter, const yaml::MapEntry& entry, Document& document) {
    const auto code = read_allowed_code(reporter, entry.key);
    std::vector<Name> hands;
    if (code && !entry_of(*code).is_about_hands) {
        reporter.add(Code::bad_value, entry.key.span,
                     {backquoted(entry.key.text) + " is not about single hands", "",
                      "allow it as a whole: write the code alone, with no colon"});
    } else if (code && read_names(reporter, one_or_more(entry.value), hands)) {
        for (const Name& hand : hands) {
            document.allowances.push_back({*code, hand.span, hand});
        }
    }
}

void read_allowances(const Reporter& reporter, const yaml::Node& node, Document& document) {
    std::set<Code> allowed;
    for (const yaml::Node& item :
         read_list(reporter, node, "`allow`", "a list of warnings' codes")) {
        if (item.kind == yaml::Node::Kind::map) {
            for (const yaml::MapEntry& entry : read_map(reporter, item)) {
                read_allowed_hands(reporter, entry, document);
            }
        } else if (const auto code = read_allowed_code(reporter, item);
                   code && allowed.insert(*code).second) {
            document.allowances.push_back({*code, item.span});
        }
    }
}

/// Reads a key that says who wins, or by how much; false for any other.
bool read_results(const Reporter& reporter, const Field& field, Document& document) {
    const yaml::Node& value = field.value;
    if (field.row != nullptr && field.row->excludes_chart) {
        document.rule_keys.push_back({std::string(field.key()), field.key_node.span});
    }
    if (field.key() == "rules" || field.key() == "overrides") {
        read_rules(reporter, field, field.key() == "rules" ? document.rules : document.overrides,
                   document);
    } else if (field.key() == "mirror-winner") {
        document.mirror_winner = read_side_name(reporter, field);
    } else if (field.key() == "points") {
        read_points(reporter, field, document);
    } else if (field.key() == "chart") {
        read_chart(reporter, field, document);
    } else if (field.key() == "even") {
        document.even = read_amount(reporter, value);
    } else if (field.key() == "combine") {
        document.combine = field.key_node.span;
        read_word(reporter, value, "`combine`", {"multiply"});
    } else if (field.key() == "compounds") {
        read_compounds(reporter, field, document);
    } else if (field.key() == "otherwise") {
        read_otherwise(reporter, field, document);
    } else {
        return false;
    }
    return true;
}

void read_field(const Reporter& reporter, const Field& field, Document& document) {
    const yaml::Node& value = field.value;
    if (read_results(reporter, field, document)) {
        return;
    }
    if (field.key() == "name") {
        document.name = read_prose(reporter, value, "`name`");
    } else if (field.key() == "description") {
        document.description = read_prose(reporter, value, "`description`");
    } else if (field.key() == "extends" && !trim(value.text).empty()) {
        document.extends = {std::string(trim(value.text)), value.span, value.quoted};
    } else if (field.key() == "extends") {
        report_bad_value(reporter, value, "`extends`", "one built-in's name or one path",
                         "`janken list` shows the built-ins");
        throw Stopped();
    } else if (field.key() == "hands") {
        read_hands(reporter, field, document);
    } else if (field.key() == "tiers") {
        read_tiers(reporter, value, document);
    } else if (field.key() == "without") {
        read_without(reporter, field, document);
    } else if (field.key() == "sides") {
        read_sides(reporter, field, document);
    } else if (field.key() == "translations") {
        document.translations = read_translations(reporter, value);
    } else if (field.key() == "expect") {
        read_expectations(reporter, value, document);
    } else if (field.key() == "allow") {
        read_allowances(reporter, value, document);
    } else if (const FormatKey* stray = find_key(Within::rule, fold(field.key_node.text));
               (stray != nullptr && !stray->starts) || !value.children.empty()) {
        // A rule, or a rule's setting, may have slipped to the top level.
        document.tainted_parts.push_back(field.row == nullptr ? names_in(value)
                                                              : std::vector<Name>{});
    }
}

void require_map(const Reporter& reporter, const yaml::Node& root) {
    const std::string smallest =
        "the smallest ruleset is the line `rules:` and under it `- cycle: [rock, scissors, paper]`";
    if (root.kind == yaml::Node::Kind::empty) {
        reporter.stop(Code::syntax, {}, {"the file holds no ruleset: it is empty", "", smallest});
    }
    if (root.kind != yaml::Node::Kind::map) {
        advise_on_bare_list(
            report_bad_value(reporter, root, "a ruleset", "keys such as `rules`",
                             smallest + "; `janken import` reads tables, lists and sentences"),
            root);
        throw Stopped();
    }
}

/// Marks what the parts with syntax errors might have said, so that its absence is not reported.
void taint_blanked_parts(Stake lost, Document& document) {
    document.tainted_parts.emplace_back();
    document.has_tainted_names = document.has_tainted_names || lost == Stake::names;
    // After an error in `tiers`, a rule such as `cycle: TIER` could look like a cycle of one hand.
    for (auto* rules : {&document.rules, &document.overrides, &document.expected_rules}) {
        std::erase_if(*rules, [&](const Rule& rule) {
            return rule.names_a_tier && document.has_tainted_names;
        });
    }
}

void note_mixed_commas(std::span<const Span> commas, const Reporter& reporter) {
    constexpr std::size_t most_shown = 6;
    Diagnostic& note = reporter.add(
        Code::mixed_commas, commas[0],
        {fmt::format("{} parts two entries here, in a list that also has `,`",
                     name_character(first_code_point(text_of(*reporter.source, commas[0])).value)),
         "read as a comma",
         "if it is inside one name, put that in double quotes; if not, write `,`"});
    for (const Span comma : commas.first(std::min(commas.size(), most_shown)).subspan(1)) {
        note.notes.push_back({"also here", reporter.at(comma)});
    }
}

}  // namespace

Document read_document(const Reporter& reporter) {
    const Salvaged salvaged = parse_with_recovery(reporter);
    const yaml::Node& root = salvaged.tree.root;
    require_map(reporter, root);
    for (const yaml::MapEntry& entry : entries_of(root)) {
        if (normalise(entry.key.text) == "version") {
            read_version(reporter, entry.value);
        }
    }
    Document document{.site = {root.span, root.flow}};
    const std::size_t first_fault = reporter.found.size();
    const std::vector<Field> fields = read_fields(reporter, root, Within::ruleset);
    advise_on_top_level(reporter, first_fault, root);
    for (const Field& field : fields) {
        read_field(reporter, field, document);
    }
    if (salvaged.lost != Stake::nothing) {
        taint_blanked_parts(salvaged.lost, document);
    }
    if (!salvaged.tree.mixed_commas.empty()) {
        note_mixed_commas(salvaged.tree.mixed_commas, reporter);
    }
    return document;
}

bool is_tainted(const Document& document) {
    return document.has_tainted_names || !document.tainted_parts.empty();
}

bool expects(const Document& document, Property property) {
    return ranges::any_of(document.expected_properties,
                          [&](const ExpectedProperty& one) { return one.property == property; });
}

Edit add_entry(const Source& source, MapSite site, const std::string& entry) {
    const std::string_view text = text_of(source, site.span);
    if (site.flow) {
        const CodePoint first = first_code_point(text);
        if (meant_as(first.value) != '{') {  // The lone pair of `[key: value]`.
            return {site.span, fmt::format("{{{}, {}}}", text, entry)};
        }
        if (text.substr(first.size).starts_with('\n')) {  // The entries have lines of their own.
            const std::size_t start = site.span.begin + first.size;
            const std::size_t end = source.text.find_first_not_of(" \t", start + 1);
            return {span_of(start, start), source.text.substr(start, end - start) + entry + ','};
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
