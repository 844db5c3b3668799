#include "janken/format/shape.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <unordered_map>

#include <fmt/format.h>

#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "janken/yaml/lookalikes.hpp"

namespace janken {
namespace {

bool is_scalar(const Node& node) {
    return node.kind == Node::Kind::scalar;
}

std::vector<std::string> all_backquoted(std::vector<std::string> words) {
    std::transform(words.begin(), words.end(), words.begin(), backquoted);
    return words;
}

/// Help for `key:value` and `-key`, which YAML reads as one word.
std::string missing_space(const Node& node) {
    if (node.kind == Node::Kind::map && !node.flow) {
        return node.children[0].text.find(':') == std::string::npos
                   ? missing_space(node.children[0])
                   : "";
    }
    if (!is_scalar(node) || node.quoted || node.text.empty()) {
        return "";
    }
    if (node.text.find(':') != std::string::npos) {
        return "put a space after the colon";
    }
    const char32_t first = first_code_point(node.text).value;
    const bool is_dash = meant_as(first) == '-' && !read_number(node);
    return is_dash ? "put a space after the dash, " + name_character(first) : "";
}

/// Words that people try first, and the keys that they mean.
std::optional<std::size_t> usual_key(const std::string& typed,
                                     const std::vector<std::string>& keys) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 29> usual{{
        {"title", "name"},
        {"moves", "hands"},
        {"weapons", "hands"},
        {"choices", "hands"},
        {"pieces", "hands"},
        {"groups", "tiers"},
        {"exceptions", "overrides"},
        {"default", "otherwise"},
        {"tests", "expect"},
        {"wins", "beats"},
        {"defeats", "beats"},
        {"ties", "draws"},
        {"tie", "draws"},
        {"ring", "cycle"},
        {"ranking", "ladder"},
        {"ranks", "ladder"},
        {"alias", "aliases"},
        {"id", "code"},
        {"base", "extends"},
        {"ignore", "allow"},
        {"side", "as"},
        {"when", "as"},
        {"players", "sides"},
        {"payoffs", "chart"},
        {"matrix", "chart"},
        {"table", "chart"},
        {"matchups", "chart"},
        {"lose", "loss"},
        {"tie", "draw"},
    }};
    for (const auto& [word, key] : usual) {
        const auto known = ranges::find(keys, key);
        if (word == typed && known != keys.end()) {
            return static_cast<std::size_t>(known - keys.begin());
        }
    }
    return std::nullopt;
}

/// Gives the key that was meant, if any, and adds it to those `written`.
std::string report_unknown_key(const Reporter& reporter, const Node& key, Within within,
                               std::set<std::string>& written) {
    constexpr std::array owners{"a ruleset", "a hand", "a rule", "`points`", "a translation"};
    const std::vector<std::string> keys = keys_within(within);
    const std::string typed = fold(key.text);
    const std::string belongs = where_key_belongs(typed);
    auto meant = near_miss(typed.substr(0, typed.find(':')), keys);
    meant = meant ? meant : usual_key(typed, keys);
    Diagnostic& unknown = reporter.add(
        Code::unknown_key, key.span,
        {fmt::format("{} is not a key of {}", describe_node(key),
                     owners.at(static_cast<std::size_t>(within))),
         "", belongs.empty() ? "the keys are " + list_of(all_backquoted(keys)) : belongs});
    if (within == Within::points && !meant && belongs.empty()) {
        unknown.help += "; a hand's points go under one of them, as in `win: {rock: 3}`";
    }
    if (!meant || (!belongs.empty() && typed != keys[*meant] && within != Within::points)) {
        if (within == Within::rule && belongs.empty() &&
            ranges::none_of(written, rule_kind_named)) {
            unknown.help += "; named pairs go under `beats`, as in `- beats: {a: b}`";
        }
        return "";
    }
    if (const std::string help = missing_space(key); !help.empty()) {
        unknown.help = help;
        return "";
    }
    unknown.help = fmt::format("did you mean `{}`?", keys[*meant]);
    if (written.insert(keys[*meant]).second) {  // Or else the fix would make a duplicate.
        unknown.fix = {{key.span, keys[*meant]}};
    }
    return keys[*meant];
}

void collect_names(const Node& node, std::vector<Name>& names) {
    if (is_scalar(node)) {
        names.push_back({std::string(trim(node.text)), node.span, node.quoted});
    }
    for (const Node& child : node.children) {
        collect_names(child, names);
    }
}

}  // namespace

std::string where_key_belongs(const std::string& key) {
    if (rule_kind_named(key)) {
        return fmt::format("a rule goes in the list under `rules:`, as `- {}: ...`", key);
    }
    if (key == "reach" || key == "steps" || key == "upset") {
        return fmt::format("`{}` goes in its rule, indented like the word `{}`", key,
                           key == "upset" ? "ladder" : "cycle");
    }
    if (key == "as") {
        return "`as` goes in its rule, indented like the rule's first word";
    }
    if (is_listed(key,
                  "|otherwise|overrides|expect|allow|rules|tiers|sides|mirror-winner|points|"
                  "chart|even|translations|")) {
        return fmt::format("`{}` goes at the top level, with no indent and no dash", key);
    }
    if (key == "code" || key == "aliases" || key == "labels" || key == "data") {
        return fmt::format("`{}` goes under its hand, indented further than the hand's name", key);
    }
    if (key == "<<") {
        return "janken does not merge maps with `<<`; write the keys out, or use `extends`";
    }
    return "";
}

std::string describe_node(const Node& node) {
    switch (node.kind) {
        case Node::Kind::scalar: return node.text.empty() ? "an empty text" : backquoted(node.text);
        case Node::Kind::list: return node.children.empty() ? "an empty list" : "a list";
        case Node::Kind::map: return "a map";
        default: return "nothing";
    }
}

Diagnostic& report_bad_value(const Reporter& reporter, const Node& node, std::string_view subject,
                             std::string_view wanted, const std::string& help) {
    const std::string space = missing_space(node);
    const std::string found =
        node.kind == Node::Kind::empty ? "but has no value" : "not " + describe_node(node);
    return reporter.add(
        Code::bad_value, node.span,
        {fmt::format("{} takes {}, {}", subject, wanted, found), "", space.empty() ? help : space});
}

bool is_nothing(const Node& node) {
    return node.kind == Node::Kind::empty ||
           (is_scalar(node) && !node.quoted && (node.text == "~" || fold(node.text) == "null"));
}

std::optional<Name> read_name(const Reporter& reporter, const Node& node) {
    if (node.kind == Node::Kind::list || node.kind == Node::Kind::map) {
        reporter.add(
            Code::bad_value, node.span,
            {"a name belongs here, not " + describe_node(node), "",
             node.kind == Node::Kind::list
                 ? "to use several hands as one, name them under `tiers`"
                 : "a name that holds a colon (`:` or `：`) or braces needs double quotes"});
        return std::nullopt;
    }
    const std::string_view text = trim(node.text);
    if (text.size() > limits::name_bytes) {
        reporter.stop(Code::limit, node.span,
                      {fmt::format("this name has {} bytes, and the limit is {}",
                                   with_commas(text.size()), limits::name_bytes),
                       "", "shorten it, or put commas between the names that it holds"});
    }
    if (fold(text).empty()) {
        reporter.add(
            Code::bad_value, node.span,
            {text.empty() ? "a name is missing here" : "this name has no letter that shows", "",
             "write a name; one that starts with `#` needs double quotes"});
        return std::nullopt;
    }
    // YAML takes an entry that is indented too far for more of the entry above.
    if (!node.quoted && text_of(*reporter.source, node.span).find('\n') != std::string::npos &&
        text.find(" - ") != std::string::npos) {
        reporter.add(Code::bad_value, node.span,
                     {"the lines below run on into one name, " + backquoted(text), "",
                      "put the dashes of a list in one column"});
        return std::nullopt;
    }
    return Name{std::string(text), node.span, node.quoted};
}

std::optional<Number> read_number(const Node& node) {
    const auto value = is_scalar(node) && node.text.find(',') == std::string::npos
                           ? whole_number(fold(node.text))
                           : std::nullopt;
    return value ? std::optional(Number{*value, node.span}) : std::nullopt;
}

std::optional<std::size_t> read_word(const Reporter& reporter, const Node& node,
                                     std::string_view subject,
                                     const std::vector<std::string>& words) {
    const auto found = ranges::find(words, normalise(node.text));
    if (found != words.end()) {
        return static_cast<std::size_t>(found - words.begin());
    }
    const std::string choices = list_of(all_backquoted(words), "or");
    const auto meant = words.size() == 1 && is_scalar(node) ? 0 : near_miss(node.text, words);
    Diagnostic& bad = report_bad_value(reporter, node, subject, choices, "write " + choices);
    if (meant) {
        bad.help = fmt::format("did you mean `{}`?", words[*meant]);
        bad.fix = {{node.span, words[*meant]}};
    }
    return std::nullopt;
}

std::span<const Node> read_list(const Reporter& reporter, const Node& node,
                                std::string_view subject, std::string_view wanted) {
    if (node.kind == Node::Kind::list || is_nothing(node)) {
        return node.children;
    }
    Diagnostic& bad = report_bad_value(reporter, node, subject, wanted,
                                       "start each entry with `- `, on a line of its own");
    const std::string_view typed = text_of(*reporter.source, node.span);
    if (is_scalar(node) && missing_space(node).empty() && typed.find('\n') == std::string::npos) {
        bad.help = "put the whole list in square brackets";
        // After a comma in braces, more of the list may follow.
        if (!reporter.source->text.substr(node.span.end, 3).starts_with(',') &&
            !typed.starts_with('(') && !typed.ends_with(']')) {
            bad.fix = {{node.span, fmt::format("[{}]", typed)}};
        }
    }
    return {};
}

std::string read_prose(const Reporter& reporter, const Node& node, std::string_view subject) {
    if (node.kind == Node::Kind::list || node.kind == Node::Kind::map) {
        report_bad_value(
            reporter, node, subject, "a text",
            "put a text that holds brackets or a colon (`:` or `：`) in double quotes");
    }
    return std::string(trim(node.text));
}

bool read_names(const Reporter& reporter, std::span<const Node> nodes, std::vector<Name>& names) {
    const std::size_t before = names.size();
    for (const Node& node : nodes) {
        if (auto name = read_name(reporter, node)) {
            names.push_back(std::move(*name));
        }
    }
    return names.size() - before == nodes.size();
}

std::span<const Node> one_or_more(const Node& node) {
    return node.kind == Node::Kind::list ? std::span(node.children) : std::span(&node, 1);
}

bool takes_map(const Reporter& reporter, const Node& node, std::string_view subject,
               std::string_view wanted, const std::string& help) {
    if (node.kind != Node::Kind::map && !is_nothing(node)) {
        report_bad_value(reporter, node, subject, wanted, help);
        return false;
    }
    return true;
}

std::vector<MapEntry> read_map(const Reporter& reporter, const Node& map) {
    std::vector<MapEntry> entries = entries_of(map);
    std::unordered_map<std::string, Span> seen;
    for (const MapEntry& entry : entries) {
        if (!is_scalar(entry.key) || entries.size() == 1) {
            continue;
        }
        const auto [first, is_new] = seen.emplace(normalise(entry.key.text), entry.key.span);
        if (!is_new) {
            const bool is_rule = rule_kind_named(first->first).has_value();
            reporter
                .add(Code::duplicate_key, entry.key.span,
                     {backquoted(entry.key.text) + " is a key twice in one map", "again here",
                      is_rule ? "start each rule with a `- ` of its own"
                              : "join the two entries into one"})
                .notes = {{"first here", reporter.at(first->second)}};
        }
    }
    return entries;
}

std::vector<Field> read_fields(const Reporter& reporter, const Node& map, Within within) {
    const std::vector<std::string> keys = keys_within(within);
    std::vector<Field> fields;
    std::set<std::string> written;
    for (const MapEntry& entry : entries_of(map)) {
        written.insert(normalise(entry.key.text));
    }
    std::set<std::string> seen;
    for (const MapEntry& entry : read_map(reporter, map)) {
        std::string key = normalise(entry.key.text);
        // In `{aliases: a, b}` the fault is the missing brackets, and `b` is no key.
        if (map.flow && entry.value.kind == Node::Kind::empty && !fields.empty() &&
            fields.back().key == "aliases" && is_scalar(fields.back().value) &&
            !is_nothing(fields.back().value)) {
            continue;
        }
        if (!ranges::contains(keys, key)) {
            key = report_unknown_key(reporter, entry.key, within, written);
        }
        const bool repeated = !seen.insert(key).second;
        fields.push_back({key, entry.key, entry.value, repeated});
    }
    return fields;
}

std::vector<Name> names_in(const Node& node) {
    std::vector<Name> names;
    collect_names(node, names);
    return names;
}

}  // namespace janken
