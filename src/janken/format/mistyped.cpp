#include "janken/format/mistyped.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "janken/format/statements.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "janken/yaml/lookalikes.hpp"

namespace janken {
namespace {

using NodeKind = yaml::Node::Kind;
using Entries = std::span<const yaml::MapEntry>;

struct Mend {
    std::vector<Edit> edits;
    bool is_safe = true;
    std::string help;  ///< Empty if the fault's own help describes the edits.
};

void attach(Diagnostic& fault, Mend mend) {
    fault.is_fix_safe = mend.is_safe && !mend.edits.empty();
    fault.fix = std::move(mend.edits);
    if (!mend.help.empty()) {
        fault.help = std::move(mend.help);
    }
}

Edit insert_at(std::size_t offset, std::string text) {
    return {span_of(offset, offset), std::move(text)};
}

Span line_around(const Source& source, std::size_t offset) {
    return line_span(source, line_of(source, offset));
}

/// What stands on the offset's line before it.
std::string_view lead_of(const Source& source, std::uint32_t offset) {
    return text_of(source, {line_around(source, offset).begin, offset});
}

std::string indent_of(const Source& source, std::uint32_t offset) {
    return std::string(display_width(lead_of(source, offset)), ' ');
}

bool is_on_one_line(const Source& source, Span span) {
    return !ranges::contains(text_of(source, span), '\n');
}

Span span_of_entry(const yaml::MapEntry& entry) {
    return {entry.key.span.begin, entry.value.span.end};
}

/// Indents each line that starts inside the span.
void indent_later_lines(const Source& source, Span span, const std::string& by,
                        std::vector<Edit>& edits) {
    const std::size_t last = line_of(source, span.end - 1);
    for (std::size_t number = line_of(source, span.begin) + 1; number <= last; ++number) {
        if (const Span line = line_span(source, number); line.begin < line.end) {
            edits.push_back(insert_at(line.begin, by));
        }
    }
}

/// Replaces the span, and moves its comments to lines of their own above. It gives no edits if the
/// span holds an anchor, an alias or a tag, which the new text would lose.
std::vector<Edit> replace_span(const Source& source, Span span, std::string text) {
    using Token = yaml::Token;
    const std::string old(text_of(source, span));
    std::string comments;
    for (const Token& token : yaml::lex(old, vocabulary())) {
        if (token.kind == Token::Kind::anchor || token.kind == Token::Kind::alias ||
            token.kind == Token::Kind::tag || token.kind == Token::Kind::block_header) {
            return {};
        }
        if (token.kind == Token::Kind::comment) {
            const std::string_view lead = lead_of(source, span.begin);
            comments.append(lead.substr(0, lead.find_first_not_of(' ')))
                .append(old, token.span.begin, token.span.end - token.span.begin)
                .append("\n");
        }
    }
    std::vector<Edit> edits{{span, std::move(text)}};
    if (!comments.empty()) {
        edits.insert(edits.begin(), insert_at(line_around(source, span.begin).begin, comments));
    }
    return edits;
}

// Rules that are written anew.

/// A rule in the format's own words: a key, and either a list of hands or the entries of a map.
struct Rewritten {
    RuleKind kind;
    std::vector<std::string> hands;
    std::vector<std::string> entries;
    bool is_safe = false;
};

/// The value for one hand: "b", "[b, c]" or "{b: verb}". Empty if only some have verbs.
std::string opponents_text(const std::vector<const Statement*>& statements) {
    std::vector<std::string> plain;
    std::vector<std::string> with_verbs;
    for (const Statement* one : statements) {
        if (one->verb.empty()) {
            plain.push_back(one->second);
        } else {
            with_verbs.push_back(yaml_scalar(one->second) + ": " + yaml_scalar(one->verb));
        }
    }
    if (!with_verbs.empty()) {
        return plain.empty() ? '{' + join(with_verbs, ", ") + '}' : "";
    }
    return plain.size() == 1 ? yaml_scalar(plain[0]) : yaml_list(plain);
}

std::optional<Rewritten> rule_of(const std::vector<Statement>& statements) {
    if (statements.empty()) {
        return std::nullopt;
    }
    Rewritten rule{.kind = statements[0].is_draw ? RuleKind::draws : RuleKind::beats,
                   .is_safe = true};
    std::map<std::string, std::size_t> position;
    std::vector<std::vector<const Statement*>> by_hand;
    for (const Statement& one : statements) {
        if (one.is_draw != statements[0].is_draw) {
            return std::nullopt;
        }
        const std::size_t at = position.emplace(fold(one.first), position.size()).first->second;
        by_hand.resize(position.size());
        by_hand[at].push_back(&one);
        rule.is_safe = rule.is_safe && one.is_sure;
    }
    for (const auto& group : by_hand) {
        const std::string opponents = opponents_text(group);
        if (opponents.empty()) {
            return std::nullopt;
        }
        rule.entries.push_back(yaml_scalar(group[0]->first) + ": " + opponents);
    }
    return rule;
}

/// The rule that a sentence, a chain or a bare list stands for.
std::optional<Rewritten> rule_meant_by(const yaml::Node& node) {
    if (const auto chain = chain_in(node.text)) {
        // `a > b > c` does not say whether a beats c.
        return Rewritten{
            chain->kind, chain->hands, {}, chain->is_sure && chain->kind != RuleKind::ladder};
    }
    if (auto rule = rule_of(statements_in(node))) {
        return rule;
    }
    const std::vector<std::string> hands = hands_listed_in(node);
    return hands.size() < 3 ? std::nullopt : std::optional(Rewritten{RuleKind::cycle, hands});
}

std::string flow_text_of(const Rewritten& rule) {
    return fmt::format(
        "{}: {}", keyword_of(rule.kind),
        rule.entries.empty() ? yaml_list(rule.hands) : '{' + join(rule.entries, ", ") + '}');
}

std::string help_for(const Rewritten& rule) {
    constexpr std::size_t longest = 72;
    const std::string whole = "- " + flow_text_of(rule);
    const std::string text = whole.size() <= longest
                                 ? backquoted(whole)
                                 : fmt::format("it as one `{}` rule", keyword_of(rule.kind));
    if (rule.is_safe || rule.kind == RuleKind::draws) {
        return (rule.is_safe ? "write " : "if they draw, write ") + text;
    }
    if (rule.kind == RuleKind::ladder) {
        return "if each beats all that follow, write " + text +
               "; in a `cycle`, each beats only the next, and the last beats the first";
    }
    return (rule.kind == RuleKind::cycle ? "if each beats the next, write "
                                         : "with the winner first, write ") +
           text;
}

/// Where new text goes: in block style, among the entries in a pair of braces, or in a flow list.
enum class Setting { block, braces, flow_list };

Mend write_anew(const Source& source, Span span, const Rewritten& rule, Setting setting) {
    std::string text = flow_text_of(rule);
    if (setting == Setting::flow_list) {
        text = '{' + text + '}';
    } else if (setting == Setting::block && rule.entries.size() > 1 &&
               !is_on_one_line(source, span)) {
        const std::string start = '\n' + indent_of(source, span.begin) + "  ";
        text = fmt::format("{}:{}{}", keyword_of(rule.kind), start, join(rule.entries, start));
    }
    return {replace_span(source, span, std::move(text)), rule.is_safe, help_for(rule)};
}

// Rules whose words are right, and whose layout is not.

bool starts_a_rule(const yaml::MapEntry& entry) {
    return rule_kind_named(normalise(entry.key.text)).has_value();
}

bool is_rule_key(const yaml::MapEntry& entry) {
    return find_key(Within::rule, normalise(entry.key.text)) != nullptr;
}

bool resembles_key(const yaml::MapEntry& entry, Within within) {
    const std::string typed = fold(entry.key.text);
    return near_miss(typed, keys_within(within)) ||
           ranges::any_of(format_keys(), [&](const FormatKey& key) {
               return key.within == within && is_listed(typed, key.mistaken_for);
           });
}

/// Whether the entries would be right under `beats`, as `rock: scissors` would.
bool are_bare_pairs(const yaml::Node& map, Entries entries) {
    return !statements_in(map, relator_named("beats")).empty() &&
           ranges::none_of(entries, [](const yaml::MapEntry& entry) {
               return resembles_key(entry, Within::rule) ||
                      !where_key_belongs(fold(entry.key.text)).empty() ||
                      entry.key.text.find(" vs") != std::string_view::npos ||
                      relator_named(entry.key.text) != nullptr ||
                      meant_as(first_code_point(entry.key.text).value) == '-';
           });
}

/// A bare map is never safe to fix, since people also map each hand to the one that beats it.
std::string help_for_bare_pairs(const yaml::Node& map) {
    const Statement first = statements_in(map, relator_named("beats")).at(0);
    return fmt::format(
        "a rule starts with `cycle`, `ladder`, `beats` or `draws`; if {} beats {}, put this under "
        "`beats`",
        backquoted(first.first), backquoted(first.second));
}

/// Puts a map under new `keys`, such as "rules:", "- beats:", each a level below the one before.
std::vector<Edit> nest_block(const Source& source, Span span,
                             const std::vector<std::string>& keys) {
    const std::string margin = indent_of(source, span.begin);
    std::string head;
    std::string depth;
    for (const std::string& key : keys) {
        depth += key.starts_with('-') ? "    " : "  ";
        head.append(key).append("\n").append(margin).append(depth);
    }
    std::vector<Edit> edits{insert_at(span.begin, head)};
    indent_later_lines(source, span, depth, edits);
    return edits;
}

/// Puts a map that stands on its own, or in a list, between two texts in flow style.
std::vector<Edit> enclose(const Source& source, Span span, std::string before, std::string after) {
    if (meant_as(first_code_point(text_of(source, span)).value) != '{') {
        before += '{';
        after.insert(0, "}");
    }
    return {insert_at(span.begin, std::move(before)), insert_at(span.end, std::move(after))};
}

Mend put_under_beats(const Source& source, const yaml::Node& item, bool in_flow) {
    // In braces, the comma of `a: b, c` would start a new entry.
    const bool fits_braces =
        is_on_one_line(source, item.span) && !ranges::contains(item.children[1].text, ',');
    return {item.flow || fits_braces
                ? enclose(source, item.span, in_flow ? "{beats: " : "beats: ", in_flow ? "}" : "")
                : nest_block(source, item.span, {"beats:"}),
            false, help_for_bare_pairs(item)};
}

/// Gives each rule among the entries of a block map its dash, and moves them all right by `depth`.
std::vector<Edit> add_dashes(const Source& source, Entries entries, const std::string& depth) {
    std::vector<Edit> edits;
    for (const yaml::MapEntry& entry : entries) {
        edits.push_back(
            insert_at(entry.key.span.begin, depth + (starts_a_rule(entry) ? "- " : "  ")));
        indent_later_lines(source, span_of_entry(entry), depth + "  ", edits);
    }
    return edits;
}

/// `-cycle: [a, b, c]` is a map whose key starts with the dash.
std::vector<Edit> space_dashes(const Source& source, Entries entries) {
    std::vector<Edit> edits;
    for (const yaml::MapEntry& entry : entries) {
        const CodePoint dash = first_code_point(entry.key.text);
        if (entry.key.quoted || meant_as(dash.value) != '-') {
            return {};
        }
        const std::size_t begin = entry.key.span.begin;
        edits.push_back({span_of(begin, begin + dash.size), "- "});
        indent_later_lines(source, span_of_entry(entry), "  ", edits);
    }
    return edits;
}

/// `cycle:[a, b, c]` and `cycle [a, b, c]` are each one word to YAML.
std::optional<Mend> mend_colon(const Source& source, const yaml::Node& item) {
    const std::string_view typed = text_of(source, item.span);
    const std::size_t value = typed.find_first_of("[{");
    const std::string_view keyword = typed.substr(0, typed.find_first_of(": [{"));
    if (item.kind == NodeKind::list || value == std::string_view::npos ||
        !rule_kind_named(keyword) || typed.find_first_not_of(": ", keyword.size()) != value ||
        typed.substr(keyword.size()).starts_with(": ")) {
        return std::nullopt;
    }
    return Mend{{{span_of(item.span.begin + keyword.size(), item.span.begin + value), ": "}},
                true,
                fmt::format("put a colon and a space after `{}`", keyword)};
}

/// The pairs line up with `beats`, and are not under it.
std::optional<Mend> indent_pairs(const Source& source, Entries entries) {
    if (entries.size() < 2 || entries[0].value.kind != NodeKind::empty ||
        relator_named(entries[0].key.text) == nullptr || !starts_a_rule(entries[0])) {
        return std::nullopt;
    }
    Mend mend;
    for (const yaml::MapEntry& entry : entries.subspan(1)) {
        if (is_rule_key(entry)) {
            break;
        }
        mend.edits.push_back(insert_at(entry.key.span.begin, "  "));
        indent_later_lines(source, span_of_entry(entry), "  ", mend.edits);
    }
    return mend;
}

/// Several rules share the first one's dash.
std::optional<Mend> part_rules(const Source& source, Entries entries) {
    if (!ranges::all_of(entries, is_rule_key) || !starts_a_rule(entries[0])) {
        return std::nullopt;
    }
    const std::string_view dash = lead_of(source, entries[0].key.span.begin);
    Mend mend{.help = "start each rule with a `- ` of its own"};
    for (const yaml::MapEntry& entry : entries.subspan(1)) {
        if (starts_a_rule(entry) && trim(dash) == "-") {
            const std::uint32_t key = entry.key.span.begin;
            mend.edits.push_back({{line_around(source, key).begin, key}, std::string(dash)});
        }
    }
    return mend.edits.empty() ? std::nullopt : std::optional(mend);
}

/// A setting such as `reach` has a dash of its own, under the rule that it is meant for.
std::optional<Mend> join_setting(const Source& source, const yaml::Node& list,
                                 const yaml::Node& item) {
    const FormatKey* setting = find_key(Within::rule, normalise(item.children[0].text));
    if (setting == nullptr || &item == list.children.data() ||
        ranges::any_of(entries_of(item), starts_a_rule)) {
        return std::nullopt;
    }
    const yaml::Node& above = *(&item - 1);
    if (above.kind != NodeKind::map || above.flow ||
        lead_of(source, above.span.begin) != lead_of(source, item.span.begin) ||
        (setting->modifies && setting->modifies != rule_kind_named(above.children[0].text)) ||
        ranges::any_of(above.children,
                       [&](const auto& key) { return key.text == setting->name; })) {
        return std::nullopt;
    }
    return Mend{{{{line_around(source, item.span.begin).begin, item.span.begin},
                  indent_of(source, item.span.begin)}}};
}

/// In braces, `{a:b}` has a key with no value, and so has `{a: b, c}`.
std::optional<Mend> mend_lone_keys(const yaml::Node& map) {
    Mend mend;
    const std::vector<yaml::MapEntry> entries = entries_of(map);
    const auto is_lone = [&](std::size_t i) {
        return i < entries.size() && entries[i].value.kind == NodeKind::empty;
    };
    for (std::size_t i = 0; map.flow && i < entries.size(); ++i) {
        const yaml::Node& key = entries[i].key;
        const std::size_t colon = key.quoted ? std::string_view::npos : key.text.find(':');
        if (is_lone(i) && colon != std::string_view::npos) {
            mend.edits.push_back(insert_at(key.span.begin + colon + 1, " "));
        } else if (entries[i].value.kind == NodeKind::scalar && is_lone(i + 1) &&
                   !ranges::contains(entries[i + 1].key.text, ':')) {
            mend.edits.push_back(insert_at(entries[i].value.span.begin, "["));
            while (is_lone(i + 1)) {
                ++i;
            }
            mend.edits.push_back(insert_at(entries[i].key.span.end, "]"));
            mend.is_safe = false;  // The last hand may instead lack its own opponents.
        }
    }
    return mend.edits.empty() ? std::nullopt : std::optional(mend);
}

/// `loses: {a: b}`, and pairs under `beats` in another form than a map with each hand once.
std::optional<Mend> mend_pairs(const Source& source, const yaml::MapEntry& entry, Code fault,
                               Setting setting) {
    const Relator* relator = relator_named(entry.key.text);
    if (relator == nullptr) {
        return std::nullopt;
    }
    const bool is_map = entry.value.kind == NodeKind::map;
    if (auto lone = is_map && starts_a_rule(entry) ? mend_lone_keys(entry.value) : std::nullopt) {
        return lone;
    }
    if (is_map && fault != Code::duplicate_key && relator->outcome != Outcome::loss &&
        resembles_key(entry, Within::rule)) {
        return std::nullopt;
    }
    auto rule = rule_of(statements_in(entry.value, relator));
    if (!rule && entry.value.kind == NodeKind::scalar) {
        rule = rule_meant_by(entry.value);
    }
    return rule ? std::optional(write_anew(source, span_of_entry(entry), *rule, setting))
                : std::nullopt;
}

/// Keys that people add to a rule, for what the format says in another way.
std::optional<Mend> mend_setting(Entries entries) {
    for (const yaml::MapEntry& entry : entries.subspan(1)) {
        const std::string key = fold(entry.key.text);
        if (key == "beats" && read_number(entry.value) && entries[0].key.text == "cycle") {
            return Mend{{{entry.key.span, "reach"}},
                        false,
                        "`reach` says how many of the following hands each one beats"};
        }
        if (is_listed(key, "|except|unless|but|")) {
            return Mend{.help =
                            "state the exception as a rule of its own: under `rules` beside "
                            "`others`, or else under `overrides`"};
        }
        if (is_listed(key, "|verb|verbs|")) {
            return Mend{.help =
                            "a verb goes after the loser: `- beats: {rock: {scissors: crushes}}`"};
        }
    }
    return std::nullopt;
}

std::optional<Mend> mend_rule(const Source& source, Code fault, const yaml::Node& list,
                              const yaml::Node& item) {
    if (auto colon = mend_colon(source, item)) {
        return colon;
    }
    if (const auto rule = rule_meant_by(item)) {
        return write_anew(source, item.span, *rule,
                          list.flow ? Setting::flow_list : Setting::block);
    }
    if (item.kind != NodeKind::map || item.children.empty()) {
        return std::nullopt;
    }
    const std::vector<yaml::MapEntry> entries = entries_of(item);
    if (are_bare_pairs(item, entries)) {
        return put_under_beats(source, item, list.flow);
    }
    if (auto setting = mend_setting(entries)) {
        return setting;
    }
    if (!item.flow) {
        for (const auto& layout : {indent_pairs(source, entries), part_rules(source, entries),
                                   join_setting(source, list, item)}) {
            if (layout) {
                return layout;
            }
        }
    }
    const bool is_one_rule = ranges::all_of(Entries(entries).subspan(1), [](const auto& entry) {
        return normalise(entry.key.text) == "as" && entry.value.kind == NodeKind::scalar;
    });
    // With `as`, turning a pair round would also change whose side is named.
    if (!is_one_rule || (entries.size() > 1 && !starts_a_rule(entries[0]))) {
        return std::nullopt;
    }
    return mend_pairs(source, entries[0], fault, item.flow ? Setting::braces : Setting::block);
}

/// Replaces the value of `rules` with a list of one rule.
Mend list_of_one(const Source& source, const yaml::Node& value, const Rewritten& rule) {
    if (value.flow || value.quoted || !trim(lead_of(source, value.span.begin)).empty()) {
        return {replace_span(source, value.span, "[{" + flow_text_of(rule) + "}]"), rule.is_safe,
                help_for(rule)};
    }
    const std::string start = '\n' + indent_of(source, value.span.begin) + "    ";
    const std::string text =
        fmt::format("- {}:{}{}", keyword_of(rule.kind), start, join(rule.entries, start));
    return {replace_span(source, value.span, text), rule.is_safe, help_for(rule)};
}

/// Sentences with no dashes are one text to YAML, however many lines they take.
Mend list_sentences(const Source& source, const yaml::Node& value) {
    if (value.quoted || !trim(lead_of(source, value.span.begin)).empty()) {
        const auto rule = rule_meant_by(value);
        return rule ? list_of_one(source, value, *rule) : Mend{};
    }
    Mend mend;
    const std::string margin = indent_of(source, value.span.begin);
    for (std::size_t number = line_of(source, value.span.begin);
         number <= line_of(source, value.span.end - 1); ++number) {
        Span line = line_span(source, number);
        line.end = std::min(line.end, value.span.end);
        std::string_view text = trim(text_of(source, line));
        text.remove_prefix(text.starts_with('-') ? 1 : 0);
        if (const auto rule = rule_meant_by({.kind = NodeKind::scalar, .text = text})) {
            mend.edits.push_back({line, margin + "- " + flow_text_of(*rule)});
            mend.is_safe = mend.is_safe && rule->is_safe;
        } else if (!text.empty()) {
            return {};
        }
    }
    return mend;
}

/// The first of the faults takes the fix, and the others inside `span` go.
void merge_faults(const Reporter& reporter, std::size_t first_fault, Span span, Mend mend) {
    Diagnostics& found = reporter.found;
    const auto is_inside = [&](const Diagnostic& fault) {
        return fault.place.span.begin >= span.begin && fault.place.span.begin < span.end;
    };
    const auto first =
        std::find_if(found.begin() + std::ptrdiff_t(first_fault), found.end(), is_inside);
    if (first != found.end()) {
        attach(*first, std::move(mend));
        found.erase(std::remove_if(first + 1, found.end(), is_inside), found.end());
    }
}

}  // namespace

void advise_on_rule(const Reporter& reporter, std::size_t first_fault, const yaml::Node& list,
                    const yaml::Node& item) {
    // The children of an alias lie elsewhere in the file.
    if (first_fault == reporter.found.size() || reporter.source->text[item.span.begin] == '*') {
        return;
    }
    if (auto mend = mend_rule(*reporter.source, reporter.found[first_fault].code, list, item)) {
        merge_faults(reporter, first_fault, item.span, std::move(*mend));
    }
}

void advise_on_rule_list(Diagnostic& fault, const yaml::Node& value) {
    const Source& source = *fault.place.source;
    if (is_one_of(char32_t(source.text[value.span.begin]), U"*&!")) {
        return;
    }
    if (value.kind == NodeKind::scalar) {
        attach(fault, list_sentences(source, value));
        return;
    }
    const std::vector<yaml::MapEntry> entries = entries_of(value);
    if (entries.empty()) {
        return;
    }
    if (const auto rule = rule_meant_by(value)) {
        attach(fault, list_of_one(source, value, *rule));
    } else if (are_bare_pairs(value, entries)) {
        attach(fault, {value.flow ? enclose(source, value.span, "[{beats: ", "}]")
                                  : nest_block(source, value.span, {"- beats:"}),
                       false, help_for_bare_pairs(value)});
    } else if (!starts_a_rule(entries[0]) || !ranges::all_of(entries, is_rule_key)) {
        attach(fault, {value.flow ? std::vector<Edit>{} : space_dashes(source, entries)});
    } else if (!value.flow) {
        attach(fault, {add_dashes(source, entries, "")});
    } else if (ranges::count_if(entries, starts_a_rule) == 1) {
        attach(fault, {enclose(source, value.span, "[", "]")});
    }
}

void advise_on_chain(Diagnostic& fault, const Name& name, bool in_brackets) {
    std::optional<Chain> chain = chain_in(name.text);
    if (!chain || chain->kind == RuleKind::draws) {
        return;
    }
    if (chain->kind == RuleKind::cycle) {
        chain->hands.push_back(chain->hands.front());
    }
    const std::string list = yaml_list(chain->hands);
    attach(fault, {replace_span(*fault.place.source, name.span,
                                in_brackets ? list.substr(1, list.size() - 2) : list),
                   chain->is_sure, "list the hands in square brackets, with commas between them"});
}

void advise_on_bare_list(Diagnostic& fault, const yaml::Node& root) {
    const auto is_rule = [](const yaml::Node& item) {
        return (item.kind == NodeKind::map && ranges::any_of(entries_of(item), starts_a_rule)) ||
               chain_in(item.text) || !statements_in(item).empty();
    };
    if (root.kind == NodeKind::list && !root.flow && ranges::all_of(root.children, is_rule)) {
        const Source& source = *fault.place.source;
        attach(fault, {{insert_at(line_around(source, root.span.begin).begin, "rules:\n")},
                       true,
                       "put the line `rules:` above the list"});
    }
}

void advise_on_top_level(const Reporter& reporter, std::size_t first_fault,
                         const yaml::Node& root) {
    const Source& source = *reporter.source;
    const std::vector<yaml::MapEntry> entries = entries_of(root);
    if (first_fault == reporter.found.size()) {
        return;
    }
    if (are_bare_pairs(root, entries) && ranges::none_of(entries, [](const auto& entry) {
            return resembles_key(entry, Within::ruleset);
        })) {
        merge_faults(reporter, first_fault, root.span,
                     {root.flow ? enclose(source, root.span, "{rules: [{beats: ", "}]}")
                                : nest_block(source, root.span, {"rules:", "- beats:"}),
                      false, help_for_bare_pairs(root) + ", in the list of `rules`"});
        return;
    }
    const auto first = std::find_if(entries.begin(), entries.end(), starts_a_rule);
    const auto last = std::find_if_not(first, entries.end(), is_rule_key);
    const Entries run(entries.data() + (first - entries.begin()),
                      static_cast<std::size_t>(last - first));
    const auto list = ranges::find_if(
        entries, [](const yaml::MapEntry& entry) { return fold(entry.key.text) == "rules"; });
    const bool is_heading =
        list != entries.end() && list + 1 == first && list->value.kind == NodeKind::empty;
    if (run.empty() || root.flow || (list != entries.end() && !is_heading)) {
        return;
    }
    std::vector<Edit> edits = add_dashes(source, run, "  ");
    if (!is_heading) {
        edits[0].text.insert(0, "rules:\n" + indent_of(source, run[0].key.span.begin));
    }
    // The rule may instead be an override, or have slipped out of the list above it.
    const bool is_safe =
        is_heading ||
        (ranges::none_of(entries, [](const auto& entry) { return entry.key.text == "extends"; }) &&
         (first == entries.begin() ||
          !is_listed(fold((first - 1)->key.text), "|overrides|expect|")));
    merge_faults(reporter, first_fault, {run[0].key.span.begin, run.back().key.span.end},
                 {std::move(edits), is_safe});
}

}  // namespace janken
