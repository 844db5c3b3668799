#include <algorithm>
#include <unordered_map>

#include <fmt/format.h>

#include "janken/format/readers.hpp"
#include "janken/format/statements.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

/// Adds the names of a list, and says whether every item could be read.
bool read_name_list(const Reporter& reporter, const yaml::Node& node, std::string_view subject,
                    std::vector<Name>& names) {
    const std::size_t faults_before = reporter.found.size();
    read_names(reporter, read_list(reporter, node, subject, "a list of names"), names);
    return reporter.found.size() == faults_before;
}

Data read_data(const Reporter& reporter, const yaml::Node& node) {
    if (node.kind == yaml::Node::Kind::scalar) {
        return {.kind = Data::Kind::text, .text = std::string(node.text)};
    }
    Data data;
    if (node.kind == yaml::Node::Kind::list) {
        data.kind = Data::Kind::list;
        for (const yaml::Node& item : node.children) {
            data.items.push_back(read_data(reporter, item));
        }
    } else if (node.kind == yaml::Node::Kind::map) {
        data.kind = Data::Kind::map;
        for (const yaml::MapEntry& entry : read_map(reporter, node)) {
            data.keys.push_back(read_prose(reporter, entry.key, "a key of `data`"));
            data.items.push_back(read_data(reporter, entry.value));
        }
    }
    return data;
}

std::optional<SideEntry> read_side(const Reporter& reporter, const yaml::Node& node) {
    const bool has_hands = node.kind == yaml::Node::Kind::map && node.children.size() == 2;
    if (node.kind != yaml::Node::Kind::scalar && !has_hands) {
        report_bad_value(reporter, node, "a side", "a name, or one name with its hands",
                         "write `- defender` or `- attacker: [a, b]`, each with a dash of its own");
        return std::nullopt;
    }
    const auto name = read_name(reporter, has_hands ? node.children[0] : node);
    SideEntry side{name.value_or(Name{})};
    const bool is_sound = !has_hands || node.children[1].kind == yaml::Node::Kind::empty ||
                          read_names(reporter, one_or_more(node.children[1]), side.hands.emplace());
    return name && is_sound ? std::optional(side) : std::nullopt;
}

bool read_labels(const Reporter& reporter, const yaml::Node& node, HandEntry& hand) {
    if (!takes_map(reporter, node, "`labels`", "a map from a language to a label",
                   "write `labels: {ja: グー}`")) {
        return false;
    }
    for (const yaml::MapEntry& entry : read_map(reporter, node)) {
        const auto language = read_name(reporter, entry.key);
        if (language && entry.value.kind == yaml::Node::Kind::empty) {
            report_bad_value(reporter, entry.key, "`labels`", "a language and its label",
                             "write `labels: {ja: グー}`");
        } else if (const auto label = read_name(reporter, entry.value); language && label) {
            hand.labels.emplace_back(fold(language->text), *label);
        }
    }
    return hand.labels.size() * 2 == node.children.size();
}

bool read_hand_details(const Reporter& reporter, const yaml::Node& node, HandEntry& hand) {
    if (is_nothing(node)) {
        return true;
    }
    if (node.kind != yaml::Node::Kind::map) {
        const bool is_code = read_number(node).has_value();
        Diagnostic& bad = report_bad_value(
            reporter, node, "a hand", "a map of `code`, `aliases` and `labels`",
            is_code ? "a code is written with its key"
                    : "write `{aliases: [a, b]}`, or nothing; whom it beats goes under `rules`");
        if (is_code) {
            bad.fix = {{node.span, fmt::format("{{code: {}}}", node.text)}};
        }
        return false;
    }
    bool is_sound = true;
    for (const Field& field : read_fields(reporter, node, Within::hand)) {
        if (field.key() == "aliases") {
            is_sound = read_name_list(reporter, field.value, "`aliases`", hand.aliases) && is_sound;
        } else if (field.key() == "labels") {
            is_sound = read_labels(reporter, field.value, hand) && is_sound;
        } else if (field.key() == "data" && field.value.kind == yaml::Node::Kind::map) {
            hand.data = read_data(reporter, field.value);
        } else if (field.key() == "data") {
            takes_map(reporter, field.value, "`data`", "a map of your own values",
                      "give each value a key, as in `data: {icon: fox.png}`");
        } else if (field.key() == "code") {
            hand.code = read_number(field.value);
            if (!hand.code) {
                report_bad_value(reporter, field.value, "`code`",
                                 "a whole number of up to 18 digits",
                                 "any other spelling goes in `aliases`");
            }
        } else if (relator_named(field.key_node.text) != nullptr) {
            is_sound = false;  // The pairs that it was to decide are not also gaps.
        }
    }
    return is_sound;
}

void read_hand_map(const Reporter& reporter, const yaml::Node& map, Document& document) {
    const std::size_t first = document.hands.size();
    const std::size_t faults_before = reporter.found.size();
    const std::vector<yaml::MapEntry> entries = read_map(reporter, map);
    const bool has_duplicates = reporter.found.size() > faults_before;
    for (const yaml::MapEntry& entry : entries) {
        const auto name = read_name(reporter, entry.key);
        if (!name) {
            document.has_tainted_names = true;
            continue;
        }
        if (const std::string place = where_key_belongs(name->text);
            !place.empty() && entry.value.kind != yaml::Node::Kind::map &&
            !is_nothing(entry.value)) {
            reporter.add(
                Code::bad_value, name->span,
                {backquoted(name->text) + " stands where a hand's name belongs", "", place});
            document.has_tainted_names = true;
            continue;
        }
        // A key that came twice has been reported, and is not a clash of names too.
        const auto is_same = [&](const HandEntry& hand) {
            return normalise(hand.name.text) == normalise(name->text);
        };
        auto& hands = document.hands;
        const auto known =
            has_duplicates && hands.size() <= limits::hands
                ? std::find_if(hands.begin() + std::ptrdiff_t(first), hands.end(), is_same)
                : hands.end();
        HandEntry& hand = known == hands.end() ? hands.emplace_back(HandEntry{*name}) : *known;
        if (!read_hand_details(reporter, entry.value, hand)) {
            document.has_tainted_names = true;
        }
    }
}

/// Adds a lone name or the names of a list, and says whether all could be read.
bool read_one_or_more(const Reporter& reporter, const yaml::Node& node, std::vector<Name>& names) {
    return node.kind == yaml::Node::Kind::empty || read_names(reporter, one_or_more(node), names);
}

/// Reads a map from a name to its hands. `read_members` says whether it could read them all.
template <typename ReadMembers>
std::vector<TierEntry> read_named_lists(const Reporter& reporter, const yaml::Node& map,
                                        std::string_view subject, Document& document,
                                        ReadMembers read_members) {
    std::vector<TierEntry> lists;
    std::unordered_map<std::string, std::size_t> positions;
    for (const yaml::MapEntry& entry : read_map(reporter, map)) {
        const auto name = read_name(reporter, entry.key);
        if (!name) {
            document.has_tainted_names = true;
            continue;
        }
        const auto [position, is_new] = positions.emplace(normalise(name->text), lists.size());
        TierEntry& list = is_new ? lists.emplace_back(TierEntry{*name}) : lists[position->second];
        list.is_tainted = !read_members(entry.value, list.members) || !is_new;
        if (!list.is_tainted && list.members.empty()) {
            report_bad_value(reporter, entry.value, subject, "one or more hands",
                             "list its hands, or delete it");
            list.is_tainted = true;
        }
    }
    return lists;
}

}  // namespace

void read_hands(const Reporter& reporter, const Field& field, Document& document) {
    const yaml::Node& node = field.value;
    document.hands_key = field.key_node.span;
    document.lists_hands = node.kind != yaml::Node::Kind::map;
    if (node.kind == yaml::Node::Kind::map) {
        read_hand_map(reporter, node, document);
        return;
    }
    const auto detailed = ranges::find_if(
        node.children, [](const yaml::Node& item) { return item.kind == yaml::Node::Kind::map; });
    std::vector<Name> names;
    if (detailed != node.children.end()) {
        reporter.add(Code::bad_value, detailed->span,
                     {"a list of hands holds only names", "",
                      "with codes, aliases or labels, `hands` is a map: a line such as "
                      "`rock: {aliases: [r]}` for each hand, with no dashes; who beats whom goes "
                      "under `rules`"});
        document.has_tainted_names = true;
    } else if (is_nothing(node)) {
        report_bad_value(reporter, node, "`hands`", "a list of names", "write `hands: [a, b, c]`");
        document.has_tainted_names = true;
    } else if (!read_name_list(reporter, node, "`hands`", names)) {
        document.has_tainted_names = true;
    }
    for (Name& name : names) {
        document.hands.push_back({std::move(name)});
    }
}

void read_sides(const Reporter& reporter, const Field& field, Document& document) {
    const yaml::Node& node = field.value;
    document.sides_key = field.key_node.span;
    std::vector<SideEntry> sides;
    if (node.kind != yaml::Node::Kind::list) {
        report_bad_value(
            reporter, node, "`sides`", "a list of two",
            "write `sides: [attacker, defender]`, or start each side's line with `- `; "
            "the first is player 1");
    } else if (node.children.size() != 2) {
        reporter.add(Code::bad_value, field.key_node.span,
                     {fmt::format("a game has two sides, and this lists {}", node.children.size()),
                      "", "list both, with a side's hands in square brackets: `attacker: [a, b]`"});
    } else {
        for (const yaml::Node& item : node.children) {
            if (auto side = read_side(reporter, item)) {
                sides.push_back(std::move(*side));
            }
        }
    }
    if (sides.size() == 2 && fold(sides[0].name.text) == fold(sides[1].name.text)) {
        reporter
            .add(Code::name_clash, sides[1].name.span,
                 {"both sides are called " + backquoted(sides[1].name.text), "again here",
                  "rename one of them"})
            .notes = {{"first here", reporter.at(sides[0].name.span)}};
    } else if (sides.size() == 2) {
        document.sides = std::move(sides);
    }
}

void read_tiers(const Reporter& reporter, const yaml::Node& node, Document& document) {
    if (!takes_map(reporter, node, "`tiers`", "a map from a name to a list of hands",
                   "write a line such as `commoners: [a, b, c]` for each, with no dashes")) {
        document.has_tainted_names = true;
        return;
    }
    document.tiers = read_named_lists(reporter, node, "a tier", document,
                                      [&](const yaml::Node& list, std::vector<Name>& names) {
                                          return read_name_list(reporter, list, "a tier", names);
                                      });
}

void read_compounds(const Reporter& reporter, const Field& field, Document& document) {
    document.compounds_key = field.key_node.span;
    if (!takes_map(reporter, field.value, "`compounds`", "a map from a name to its parts",
                   "write a line such as `charizard: [fire, flying]` for each, with no dashes")) {
        document.has_tainted_names = true;
        return;
    }
    document.compounds = read_named_lists(reporter, field.value, "a compound", document,
                                          [&](const yaml::Node& list, std::vector<Name>& names) {
                                              return read_one_or_more(reporter, list, names);
                                          });
}

void read_without(const Reporter& reporter, const Field& field, Document& document) {
    document.without_key = field.key_node.span;
    if (!read_one_or_more(reporter, field.value, document.without)) {
        document.has_tainted_names = true;
    }
}

}  // namespace janken
