#include "janken/format/shape.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <unordered_map>

#include <fmt/format.h>

#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "janken/yaml/lookalikes.hpp"

namespace janken {
namespace {

bool is_scalar(const yaml::Node& node) {
    return node.kind == yaml::Node::Kind::scalar;
}

std::vector<std::string> all_backquoted(std::vector<std::string> words) {
    std::transform(words.begin(), words.end(), words.begin(), backquoted);
    return words;
}

/// Help for `key:value` and `-key`, which YAML reads as one word.
std::string missing_space(const yaml::Node& node) {
    if (node.kind == yaml::Node::Kind::map && !node.flow) {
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

/// The key that a typo stands for, or a word that people often try in its place; or else null.
const FormatKey* meant_key(const std::string& typed, Within within) {
    const std::vector<std::string> keys = keys_within(within);
    if (const auto near = near_miss(typed.substr(0, typed.find(':')), keys)) {
        return find_key(within, keys[*near]);
    }
    for (const FormatKey& key : format_keys()) {
        if (key.within == within && is_listed(typed, key.mistaken_for)) {
            return &key;
        }
    }
    return nullptr;
}

/// Gives the key that was meant, or null, and adds it to the keys that are `written`.
const FormatKey* report_unknown_key(const Reporter& reporter, const yaml::Node& key, Within within,
                                    std::set<std::string>& written) {
    constexpr std::array owners{"a ruleset", "a hand", "a rule", "`points`", "a translation"};
    const std::vector<std::string> keys = keys_within(within);
    const std::string typed = fold(key.text);
    const std::string belongs = where_key_belongs(typed);
    const FormatKey* meant = meant_key(typed, within);
    Diagnostic& unknown = reporter.add(
        Code::unknown_key, key.span,
        {fmt::format("{} is not a key of {}", describe_node(key),
                     owners.at(static_cast<std::size_t>(within))),
         "",
         belongs.empty() ? "the keys are " + list_of(all_backquoted(keys), "and", keys.size())
                         : belongs});
    if (within == Within::points && meant == nullptr && belongs.empty()) {
        unknown.help += "; a hand's points go under one of them, as in `win: {rock: 3}`";
    }
    if (meant == nullptr ||
        (!belongs.empty() && typed != meant->name && within != Within::points)) {
        if (within == Within::rule && belongs.empty() &&
            ranges::none_of(written, rule_kind_named)) {
            unknown.help += "; named pairs go under `beats`, as in `- beats: {a: b}`";
        }
        return nullptr;
    }
    if (const std::string help = missing_space(key); !help.empty()) {
        unknown.help = help;
        return nullptr;
    }
    unknown.help = fmt::format("did you mean `{}`?", meant->name);
    if (written.emplace(meant->name).second) {  // Or else the fix would make a duplicate.
        unknown.fix = {{key.span, std::string(meant->name)}};
        unknown.is_fix_safe = is_sure_typo(typed, keys);
    }
    return meant;
}

void collect_names(const yaml::Node& node, std::vector<Name>& names) {
    if (is_scalar(node)) {
        names.push_back({std::string(trim(node.text)), node.span, node.quoted});
    }
    for (const yaml::Node& child : node.children) {
        collect_names(child, names);
    }
}

}  // namespace

std::string describe_node(const yaml::Node& node) {
    switch (node.kind) {
        case yaml::Node::Kind::scalar:
            return node.text.empty() ? "an empty text" : backquoted(node.text);
        case yaml::Node::Kind::list: return node.children.empty() ? "an empty list" : "a list";
        case yaml::Node::Kind::map: return "a map";
        default: return "nothing";
    }
}

Diagnostic& report_bad_value(const Reporter& reporter, const yaml::Node& node,
                             std::string_view subject, std::string_view wanted,
                             const std::string& help) {
    const std::string space = missing_space(node);
    const std::string found =
        node.kind == yaml::Node::Kind::empty ? "but has no value" : "not " + describe_node(node);
    return reporter.add(
        Code::bad_value, node.span,
        {fmt::format("{} takes {}, {}", subject, wanted, found), "", space.empty() ? help : space});
}

bool is_nothing(const yaml::Node& node) {
    return node.kind == yaml::Node::Kind::empty ||
           (is_scalar(node) && !node.quoted && (node.text == "~" || fold(node.text) == "null"));
}

std::optional<Name> read_name(const Reporter& reporter, const yaml::Node& node) {
    if (node.kind == yaml::Node::Kind::list || node.kind == yaml::Node::Kind::map) {
        Diagnostic& bad = reporter.add(
            Code::bad_value, node.span,
            {"a name belongs here, not " + describe_node(node), "",
             node.kind == yaml::Node::Kind::list
                 ? "to use several hands as one, name them under `tiers`"
                 : "a name that holds a colon (`:` or `：`) or braces needs double quotes"});
        if (node.kind == yaml::Node::Kind::map && !node.children.empty()) {
            const std::string place = where_key_belongs(fold(node.children[0].text));
            bad.help = place.empty() ? bad.help : place;
        }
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

std::optional<Number> read_number(const yaml::Node& node) {
    const auto value = is_scalar(node) && node.text.find(',') == std::string::npos
                           ? whole_number(fold(node.text))
                           : std::nullopt;
    return value ? std::optional(Number{*value, node.span}) : std::nullopt;
}

std::optional<std::size_t> read_word(const Reporter& reporter, const yaml::Node& node,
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

std::span<const yaml::Node> read_list(const Reporter& reporter, const yaml::Node& node,
                                      std::string_view subject, std::string_view wanted) {
    if (node.kind == yaml::Node::Kind::list || is_nothing(node)) {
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
            // Words with only spaces between them may be one entry or several. A number may be a
            // count.
            bad.is_fix_safe =
                !read_number(node) &&
                !ranges::contains(node.quoted ? std::string(typed) : replace_each(typed, ", ", ","),
                                  ' ');
        }
    }
    return {};
}

std::string read_prose(const Reporter& reporter, const yaml::Node& node, std::string_view subject) {
    if (node.kind == yaml::Node::Kind::list || node.kind == yaml::Node::Kind::map) {
        report_bad_value(
            reporter, node, subject, "a text",
            "put a text that holds brackets or a colon (`:` or `：`) in double quotes");
    }
    return std::string(trim(node.text));
}

bool read_names(const Reporter& reporter, std::span<const yaml::Node> nodes,
                std::vector<Name>& names) {
    const std::size_t before = names.size();
    for (const yaml::Node& node : nodes) {
        if (auto name = read_name(reporter, node)) {
            names.push_back(std::move(*name));
        }
    }
    return names.size() - before == nodes.size();
}

std::span<const yaml::Node> one_or_more(const yaml::Node& node) {
    return node.kind == yaml::Node::Kind::list ? node.children : std::span(&node, 1);
}

bool takes_map(const Reporter& reporter, const yaml::Node& node, std::string_view subject,
               std::string_view wanted, const std::string& help) {
    if (node.kind != yaml::Node::Kind::map && !is_nothing(node)) {
        report_bad_value(reporter, node, subject, wanted, help);
        return false;
    }
    return true;
}

std::vector<yaml::MapEntry> read_map(const Reporter& reporter, const yaml::Node& map) {
    std::vector<yaml::MapEntry> entries = entries_of(map);
    std::unordered_map<std::string, Span> seen;
    for (const yaml::MapEntry& entry : entries) {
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

std::vector<Field> read_fields(const Reporter& reporter, const yaml::Node& map, Within within) {
    std::vector<Field> fields;
    std::set<std::string> written;
    for (const yaml::MapEntry& entry : entries_of(map)) {
        written.insert(normalise(entry.key.text));
    }
    std::set<const FormatKey*> seen;
    for (const yaml::MapEntry& entry : read_map(reporter, map)) {
        // In `{aliases: a, b}` the fault is the missing brackets, and `b` is no key.
        if (map.flow && entry.value.kind == yaml::Node::Kind::empty && !fields.empty() &&
            fields.back().key() == "aliases" && is_scalar(fields.back().value) &&
            !is_nothing(fields.back().value)) {
            continue;
        }
        const FormatKey* key = find_key(within, normalise(entry.key.text));
        if (key == nullptr) {
            key = report_unknown_key(reporter, entry.key, within, written);
        }
        const bool repeated = !seen.insert(key).second;
        fields.push_back({key, entry.key, entry.value, repeated});
    }
    return fields;
}

std::vector<Name> names_in(const yaml::Node& node) {
    std::vector<Name> names;
    collect_names(node, names);
    return names;
}

}  // namespace janken
