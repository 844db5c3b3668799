#include <fmt/format.h>

#include "janken/format/readers.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

bool read_entries(const Reporter& reporter, const Field& field, Rule& rule) {
    const yaml::Node& node = field.value;
    rule.names_a_tier = node.kind == yaml::Node::Kind::scalar;
    if (!rule.names_a_tier && (node.kind != yaml::Node::Kind::list || node.children.empty())) {
        report_bad_value(reporter, node, backquoted(field.key()),
                         "a list of hands or a tier's name",
                         fmt::format("write `{}: [a, b, c]`", field.key()));
        return false;
    }
    return read_names(reporter, one_or_more(node), rule.entries);
}

bool read_reach(const Reporter& reporter, const yaml::Node& node, Rule& rule) {
    const auto number = read_number(node);
    if ((number && number->value >= 1) || normalise(node.text) == "half") {
        rule.reach = {number ? std::optional(number->value) : std::nullopt, node.span};
        return true;
    }
    Diagnostic& bad =
        report_bad_value(reporter, node, "`reach`", "a whole number from 1, or `half`",
                         "it is how many of the following hands each one beats");
    if (near_miss(node.text, std::vector<std::string>{"half"})) {
        bad.help = "did you mean `half`?";
        offer_safe_fix(bad, {{node.span, "half"}});
    }
    return false;
}

bool read_steps(const Reporter& reporter, const yaml::Node& node, Rule& rule) {
    if (node.kind != yaml::Node::Kind::list || node.children.empty()) {
        report_bad_value(reporter, node, "`steps`", "a list of whole numbers",
                         "with `steps: [1, 3]`, each hand beats those one and three places on; "
                         "with `reach: 3`, the next three");
        return false;
    }
    for (const yaml::Node& item : node.children) {
        if (const auto step = read_number(item); step && step->value != 0) {
            rule.steps.push_back(*step);
        } else {
            report_bad_value(reporter, item, "a step", "a whole number other than 0",
                             "1 is the next hand, and -1 the one before");
        }
    }
    return rule.steps.size() == node.children.size();
}

bool read_upset(const Reporter& reporter, const yaml::Node& node, Rule& rule) {
    const std::string word = fold(node.text);
    if (word == "true" || word == "yes") {
        rule.upset = node.span;
    } else if (word != "false" && word != "no") {
        report_bad_value(reporter, node, "`upset`", "`true` or `false`",
                         "with `upset: true` the last hand beats the first; any other exception "
                         "goes under `overrides`");
        return false;
    }
    return true;
}

bool read_setting(const Reporter& reporter, const Field& field, Rule& rule) {
    if (field.key() == "as") {
        rule.as = read_side_name(reporter, field);
        return rule.as.has_value();
    }
    if (const auto owner = field.row->modifies; owner && rule.kind != owner) {
        reporter.add(Code::bad_value, field.key_node.span,
                     {fmt::format("`{}` goes only with a `{}`", field.key(), keyword_of(*owner)),
                      "", "delete it, or move it to the rule that it is meant for"});
        return false;
    }
    if (field.key() == "upset") {
        return read_upset(reporter, field.value, rule);
    }
    if (rule.reach || !rule.steps.empty()) {
        reporter.add(Code::bad_value, field.key_node.span,
                     {"a cycle takes `reach` or `steps`, not both", "",
                      "keep one: `reach: 2` is the same as `steps: [1, 2]`"});
        return false;
    }
    return field.key() == "reach" ? read_reach(reporter, field.value, rule)
                                  : read_steps(reporter, field.value, rule);
}

/// Reports a key with no value: mostly `{a: b, c}` for `{a: [b, c]}`, or `{a:b}` for `{a: b}`.
void report_lone_key(const Reporter& reporter, const Name& key, std::string_view keyword) {
    reporter.add(Code::bad_value, key.span,
                 {fmt::format("`{}` names no opponent for {}", keyword, backquoted(key.text)), "",
                  key.text.find(':') != std::string::npos
                      ? "put a space after the colon"
                      : "several opponents go in square brackets, as in `{a: [b, c]}`"});
}

bool read_verbs(const Reporter& reporter, const yaml::Node& map, Pairing& pairing) {
    for (const yaml::MapEntry& entry : read_map(reporter, map)) {
        const auto name = read_name(reporter, entry.key);
        const std::string_view verb = trim(entry.value.text);
        if (name && verb.empty()) {
            report_bad_value(reporter, entry.value, backquoted(name->text), "a verb",
                             "write `{loser: verb}`, with double quotes round a verb that holds a "
                             "comma; or without verbs, `[loser, loser]`");
        }
        if (!name || verb.empty()) {
            return false;
        }
        pairing.opponents.push_back({*name, std::string(verb)});
    }
    return true;
}

bool read_opponents(const Reporter& reporter, const yaml::Node& node, Pairing& pairing) {
    if (node.kind == yaml::Node::Kind::map) {
        return read_verbs(reporter, node, pairing);
    }
    bool is_sound = true;
    pairing.opponents.reserve(node.children.size());
    for (const yaml::Node& item : one_or_more(node)) {
        if (item.kind == yaml::Node::Kind::map) {
            reporter.add(Code::bad_value, item.span,
                         {"a list of opponents holds only names", "",
                          "with verbs it is a map, with no dashes or square brackets: "
                          "`{scissors: crushes, lizard: crushes}`"});
            return false;
        }
        const auto name = read_name(reporter, item);
        if (name) {
            pairing.opponents.push_back({*name, ""});
        }
        is_sound = is_sound && name.has_value();
    }
    return is_sound;
}

bool read_pairings(const Reporter& reporter, const Field& field, Rule& rule, ReadRule& read) {
    if (field.value.kind != yaml::Node::Kind::map) {
        report_bad_value(reporter, field.value, backquoted(field.key()),
                         "a map from a hand to its opponents",
                         fmt::format("write `{0}: {{a: b}}` or `{0}: {{a: [b, c]}}`; on lines of "
                                     "their own, the hands are indented further than `{0}`, with "
                                     "no dashes",
                                     field.key()));
        return false;
    }
    bool after_lone_key = false;
    for (const yaml::MapEntry& entry : read_map(reporter, field.value)) {
        const auto first = read_name(reporter, entry.key);
        Pairing pairing{first.value_or(Name{})};
        const bool is_lone = first && entry.value.kind == yaml::Node::Kind::empty;
        if (is_lone && !after_lone_key) {
            report_lone_key(reporter, *first, field.key());
        }
        after_lone_key = is_lone;
        if (first && !is_lone && read_opponents(reporter, entry.value, pairing)) {
            rule.pairings.push_back(std::move(pairing));
        } else {
            read.tainted_parts.push_back(names_in(first ? entry.key : entry.value));
        }
    }
    return true;
}

void report_not_a_rule(const Reporter& reporter, const yaml::Node& node) {
    Diagnostic& bad =
        report_bad_value(reporter, node, "a rule", "one of `cycle`, `ladder`, `beats` and `draws`",
                         "write, for instance, `- cycle: [a, b, c]` or `- beats: {a: b}`");
    if (!node.text.empty()) {
        bad.message = backquoted(node.text) + " is not in the form of a rule";
    }
}

/// Whether the map has a key that is, or is near, one of a rule's.
bool resembles_a_rule(const yaml::Node& map, const std::vector<std::string>& keys) {
    const auto entries = entries_of(map);
    return entries.size() < 2 || ranges::any_of(entries, [&](const yaml::MapEntry& entry) {
               return near_miss(entry.key.text, keys).has_value();
           });
}

/// Reports named pairs that line up with `beats` or `draws`, and so would each be a key of the
/// rule. Says whether it did.
bool report_unindented_pairs(const Reporter& reporter, const yaml::Node& map) {
    const auto entries = entries_of(map);
    const std::string keyword = normalise(entries[0].key.text);
    if (entries.size() < 2 || entries[0].value.kind != yaml::Node::Kind::empty ||
        (keyword != "beats" && keyword != "draws")) {
        return false;
    }
    reporter.add(Code::bad_value, entries[1].key.span,
                 {fmt::format("these pairs stand beside `{}`, and not under it", keyword), "",
                  fmt::format("indent them further than `{}`", keyword)});
    return true;
}

}  // namespace

std::optional<Name> read_side_name(const Reporter& reporter, const Field& field) {
    if (field.value.kind != yaml::Node::Kind::scalar) {
        report_bad_value(reporter, field.value, backquoted(field.key()), "the name of one side",
                         fmt::format("write, for instance, `{}: attacker`", field.key()));
        return std::nullopt;
    }
    return read_name(reporter, field.value);
}

ReadRule read_rule(const Reporter& reporter, const yaml::Node& node) {
    static const std::vector<std::string> keys = keys_within(Within::rule);
    ReadRule read;
    if (node.kind != yaml::Node::Kind::map || node.children.empty() ||
        !resembles_a_rule(node, keys)) {
        report_not_a_rule(reporter, node);
        read.tainted_parts.push_back(names_in(node));
        return read;
    }
    if (report_unindented_pairs(reporter, node)) {
        read.tainted_parts.push_back(names_in(node));
        return read;
    }
    const std::size_t faults_before = reporter.found.size();
    const std::vector<Field> fields = read_fields(reporter, node, Within::rule);
    const auto main = ranges::find_if(
        fields, [](const Field& field) { return field.row != nullptr && field.row->starts; });
    if (main == fields.end()) {
        if (reporter.found.size() == faults_before) {
            reporter.add(Code::bad_value, fields[0].key_node.span,
                         {backquoted(fields[0].key()) + " is not a rule by itself", "",
                          "delete its dash, so that it belongs to the rule above"});
            read.tainted_parts.emplace_back();
        }
        read.tainted_parts.push_back(names_in(node));
        return read;
    }
    Rule rule{main->row->starts.value(), main->key_node.span, {node.span, node.flow}};
    const yaml::Node::Kind shape = main->value.kind;
    const bool has_entries = rule.kind == RuleKind::draws ? shape == yaml::Node::Kind::list ||
                                                                shape == yaml::Node::Kind::scalar
                                                          : rule.kind != RuleKind::beats;
    bool is_sound = has_entries ? read_entries(reporter, *main, rule)
                                : read_pairings(reporter, *main, rule, read);
    for (const Field& field : fields) {
        if (field.row == nullptr || field.repeated) {
            is_sound = false;
        } else if (!field.row->starts) {
            is_sound = read_setting(reporter, field, rule) && is_sound;
        } else if (&field != &*main) {
            reporter.add(Code::bad_value, field.key_node.span,
                         {fmt::format("one rule is both `{}` and `{}`", main->key(), field.key()),
                          "", "start each rule with a `- ` of its own"});
            is_sound = false;
        }
    }
    if (is_sound) {
        read.rule = std::move(rule);
    } else {
        read.tainted_parts.push_back(names_in(node));
    }
    return read;
}

}  // namespace janken
