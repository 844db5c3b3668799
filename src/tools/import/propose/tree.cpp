// Finds the rules in a JSON or YAML document: at its top, under its keys, or where `at` says.
#include <algorithm>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "tools/import/propose/choice.hpp"
#include "tools/import/propose/finders.hpp"

namespace janken::importer {
namespace {

bool is_list_of(const Node& node, Node::Kind kind) {
    return node.kind == Node::Kind::list && !node.children.empty() &&
           ranges::all_of(node.children, [&](const Node& item) { return item.kind == kind; });
}

std::vector<Snippet> scalars_of(const Node& list) {
    std::vector<Snippet> scalars(list.children.size());
    std::transform(list.children.begin(), list.children.end(), scalars.begin(), snippet_of);
    return scalars;
}

bool is_ruleset(const Node& root) {
    const auto is_rule = [](const Node& rule) {
        const std::string_view kind = rule.children.empty() ? "" : rule.children[0].text;
        return rule.kind == Node::Kind::map && (kind == "cycle" || kind == "ladder" ||
                                                (kind == "beats" && rule.children.size() == 2));
    };
    return root.kind == Node::Kind::map &&
           ranges::any_of(entries_of(root), [&](const yaml::MapEntry& entry) {
               return entry.key.text == "rules" && ranges::any_of(entry.value.children, is_rule);
           });
}

/// A part of a document, and the keys on the way to it.
struct Branch {
    Node node;
    std::vector<Snippet> keys;

    std::string path() const {
        std::string text;
        for (const Snippet& key : keys) {
            text.append(text.empty() ? "" : ".").append(key.text);
        }
        return text;
    }
};

/// The rest of a path that starts with this key.
std::optional<std::string_view> path_after(std::string_view path, std::string_view key) {
    if (!path.starts_with(key) || (path.size() > key.size() && path[key.size()] != '.')) {
        return std::nullopt;
    }
    return path.substr(std::min(key.size() + 1, path.size()));
}

std::optional<Branch> follow_path(const Node& node, std::string_view path, yaml::Tree& made);

/// The node with each of its values replaced by what the path names in that value.
std::optional<Branch> follow_in_each(const Node& node, std::string_view path, yaml::Tree& made) {
    const bool is_map = node.kind == Node::Kind::map;
    const std::size_t step = is_map ? 2 : 1;
    std::optional<Branch> found;
    std::vector<Node> children(node.children.begin(), node.children.end());
    for (std::size_t i = step - 1; i < children.size(); i += step) {
        const std::optional<Branch> below = follow_path(node.children[i], path, made);
        children[i] = below ? below->node : Node{.span = node.children[i].span};
        found = found ? found : below;
    }
    if (found) {
        found->node = is_map ? made.map(std::move(children)) : made.list(std::move(children));
        found->node.span = node.span;
    }
    return found;
}

/// Follows a path of keys, positions from 0, and `*` for every key or item. The nodes that `*`
/// makes are kept in `made`.
std::optional<Branch> follow_path(const Node& node, std::string_view path, yaml::Tree& made) {
    if (path.empty()) {
        return Branch{node};
    }
    if (const auto rest = path_after(path, "*")) {
        return follow_in_each(node, *rest, made);
    }
    const bool is_map = node.kind == Node::Kind::map;
    const std::size_t step = is_map ? 2 : 1;
    for (std::size_t i = step - 1; i < node.children.size(); i += step) {
        const auto rest =
            path_after(path, is_map ? std::string(node.children[i - 1].text) : std::to_string(i));
        if (auto below = rest ? follow_path(node.children[i], *rest, made) : std::nullopt) {
            below->keys.insert(below->keys.begin(),
                               is_map ? snippet_of(node.children[i - 1]) : Snippet{});
            return below;
        }
    }
    return std::nullopt;
}

/// Whether a node sets one hand against another: under the key of a hand, or side by side in an
/// item. `above` is the last key over it that is a hand.
bool relates_hands(const Node& node, const Names& hands, std::string above, bool is_item = false) {
    if (!above.empty() && holds_hands(node.text, hands, above)) {
        return true;
    }
    const bool is_map = node.kind == Node::Kind::map;
    for (std::size_t i = 0; i < node.children.size(); ++i) {
        const Node& child = node.children[i];
        const std::string key = is_map && i % 2 == 1 ? fold(node.children[i - 1].text) : "";
        if (relates_hands(child, hands, hands.contains(key) ? key : above, !is_map)) {
            return true;
        }
        above = is_item && hands.contains(fold(child.text)) ? fold(child.text) : above;
    }
    return false;
}

class TreeFinder {
public:
    TreeFinder(const Profile& profile, const Options& options)
        : profile_(profile), options_(options) {}

    std::vector<Part> find(const Branch& top) {
        // A list of the hands often stands beside the rules, so a ring is looked for last.
        for (const bool as_ring : {false, true}) {
            if (found_.empty() && (as_ring || !options_.ring)) {
                beside_.clear();
                search(top, as_ring);
            }
        }
        if (found_.empty() && too_large_) {
            stop_at_limit(profile_.source, *too_large_, with_commas(most_flat_cells) + " cells");
        }
        if (found_.size() > 1 && !ranges::all_of(found_, [](const Found& one) {
                return one.part && !one.part->key.text.empty();
            })) {
            ask_for_one();
        }
        Plan plan{profile_.source, options_};
        for (Found& found : found_) {
            if (found.question) {
                throw Question(*found.question);
            }
            plan.parts.push_back(std::move(found.part.value()));
        }
        if (!plan.parts.empty()) {
            leave_out_others(plan);
        }
        return std::move(plan.parts);
    }

private:
    /// Rules at one place, or a question about what may be rules.
    struct Found {
        Branch branch;
        std::optional<Part> part;
        std::optional<Question> question;
    };

    /// The last key above the branch that says who wins, if any.
    Snippet meaningful_key(const Branch& branch) const {
        const auto key =
            std::find_if(branch.keys.rbegin(), branch.keys.rend(),
                         [&](const Snippet& each) { return has_meaning(each.text, options_); });
        return key == branch.keys.rend() ? Snippet{} : *key;
    }

    std::optional<Part> find_rules(const Branch& branch, bool is_top) {
        const Node& node = branch.node;
        const SourcePtr& source = profile_.source;
        const bool is_for_columns = !options_.columns.empty();
        const bool has_key = !meaningful_key(branch).text.empty();
        if (node.children.empty() || is_list_of(node, Node::Kind::scalar)) {
            return is_for_columns ? std::nullopt : find_sentences(source, scalars_of(node));
        }
        // A map need not list its own keys if a key above vouches for it, or if it is one pair.
        const Node& last = node.children.back();
        const bool is_vouched =
            !is_code(last.text) &&
            (has_key || (is_top && node.children.size() == 2 && last.children.size() <= 2 &&
                         last.text.find(',') == std::string_view::npos &&
                         ranges::all_of(last.children,
                                        [](const Node& each) { return each.children.empty(); }) &&
                         (last.kind != Node::Kind::list || last.children.size() == 1)));
        std::optional<Grid> flat = flatten(source, node, is_vouched, options_);
        if (!flat) {
            too_large_ = node.span;
            return std::nullopt;  // The rules may still stand under one of its keys.
        }
        const GridPtr grid = std::make_shared<Grid>(std::move(*flat));
        // One row deep in a file could be anything, such as a record's `[[verb, loser]]`.
        if (grid->rows.empty() || (grid->rows.size() == 1 && !is_top && !has_key)) {
            return std::nullopt;
        }
        const bool is_flat =
            !grid->is_keyed && ranges::none_of(grid->columns, [](const Column& column) {
                return column.outer || column.is_list;
            });
        std::optional<Part> part = is_flat && !is_for_columns && options_.keys.empty()
                                       ? find_matrix(grid, options_)
                                       : std::nullopt;
        // A map that only wraps the table has no hands of its own, whatever columns the user names.
        if (const auto table =
                is_for_columns && grid->is_keyed ? table_of(grid, options_) : std::nullopt;
            table && !find_hand_columns(*table, is_vouched, options_)) {
            return std::nullopt;
        }
        return part ? std::move(part) : find_columns(grid, is_vouched, options_);
    }

    /// Tells a part what the keys above it say.
    void wrap(const Branch& branch, Part& part) const {
        const auto* columns = std::get_if<Columns>(&part.layout);
        const bool only_lists =
            columns != nullptr && !part.is_directed && !columns->opponents[0].value;
        if (only_lists && !meaningful_key(branch).text.empty()) {
            part.key = meaningful_key(branch);
            part.is_square = options_.maps_numbers;
            part.is_directed = !options_.maps_numbers;
            part.shape = fmt::format("lists of the hands that each has the result {} against",
                                     backquoted(part.key.text));
        }
        part.labels.insert(part.labels.begin(), branch.keys.begin(), branch.keys.end());
        if (!branch.keys.empty()) {
            const std::string path = options_.at.value_or(branch.path());
            part.shape += fmt::format(" (under {})", backquoted(path));
            part.options.insert(part.options.begin(), {"at", path});
        }
    }

    /// Looks at the branch itself, and else under each of its keys.
    void search(const Branch& branch, bool as_ring) {
        Found found{branch};
        try {
            const bool may_be_ring =
                is_list_of(branch.node, Node::Kind::scalar) && meaningful_key(branch).text.empty();
            if (!as_ring) {
                found.part = find_rules(branch, branch.keys.empty() || options_.at);
            } else if (may_be_ring) {
                found.part = find_ring(profile_.source, scalars_of(branch.node), options_);
            }
        } catch (const Question& question) {
            found.question = question;
        }
        if (found.part) {
            wrap(branch, *found.part);
        }
        if (found.part || found.question) {
            found_.push_back(std::move(found));
            return;
        }
        if (branch.node.kind != Node::Kind::map || options_.at) {
            return;
        }
        std::vector<yaml::MapEntry> others;
        const std::size_t before_all = found_.size();
        for (const yaml::MapEntry& entry : entries_of(branch.node)) {
            const std::size_t before = found_.size();
            if (options_.skips(entry.key.text)) {
                continue;
            }
            Branch below{entry.value, branch.keys};
            below.keys.push_back(snippet_of(entry.key));
            if (!entry.value.children.empty() && found_.size() <= most_columns) {
                search(below, as_ring);
            }
            if (found_.size() == before) {
                others.push_back(entry);
            }
        }
        for (std::size_t i = 0; found_.size() > before_all && i < others.size(); ++i) {
            beside_.push_back(others[i]);
        }
    }

    std::vector<Answer> paths() const {
        std::vector<Answer> answers;
        answers.reserve(found_.size());
        for (const Found& found : found_) {
            answers.push_back({{"at", found.branch.path()}});
        }
        return answers;
    }

    [[noreturn]] void ask_for_one() const {
        std::vector<Snippet> keys;
        std::vector<std::string> quoted;
        for (const Found& found : found_) {
            keys.push_back(found.branch.keys.back());
            quoted.push_back(backquoted(found.branch.path()));
        }
        std::vector<Answer> answers = multiplier_answers(keys, options_);
        for (const Answer& path : paths()) {
            answers.push_back(path);
        }
        throw Question(
            keys[1].span,
            compose("there are rules under {}; choose with {}", {list_of(quoted), Option{"at"}}),
            answers);
    }

    /// Leaves out the keys beside the rules, unless they could change the game. A list of all the
    /// hands may have more, which the rules forgot.
    void leave_out_others(Plan& plan) const {
        Part& part = plan.parts[0];
        Names hands;
        for (const Snippet& hand : part.hands) {
            hands.insert(fold(hand.text));
        }
        if (!beside_.empty()) {
            for_each_triple(plan, [&](const Triple& triple) {
                hands.insert({fold(triple.first.text), fold(triple.second.text)});
            });
        }
        for (const auto& [key, value] : beside_) {
            const std::vector<Snippet> items =
                is_list_of(value, Node::Kind::scalar) ? scalars_of(value) : std::vector<Snippet>{};
            const auto known = static_cast<std::size_t>(ranges::count_if(
                items, [&](const Snippet& item) { return hands.contains(fold(item.text)); }));
            // A list that stands among others of hands is a part of a record, and no ring.
            const bool is_beside_ring =
                options_.ring && !items.empty() && (known > 0 || has_meaning(key.text, options_));
            // A list as long as a matrix of numbered hands may hold their names, or one side's.
            const bool may_name_them = std::holds_alternative<Matrix>(part.layout) &&
                                       items.size() == hands.size() && known == 0 &&
                                       hands.contains("1");
            if (is_beside_ring || may_name_them ||
                relates_hands(value, hands, hands.contains(fold(key.text)) ? fold(key.text) : "")) {
                throw Question(key.span,
                               compose("{} would be left out, but may be about the hands; "
                                       "say that among the rules, or choose with {}",
                                       {backquoted(key.text), Option{"at"}}),
                               paths());
            }
            if (known < hands.size() || known == items.size()) {
                part.left_out.push_back("the key " + backquoted(key.text));
                part.labels.push_back(is_listed(fold(key.text), "|title|name|description|")
                                          ? snippet_of(value)
                                          : Snippet{});
                continue;
            }
            for (const Snippet& item : items) {
                part.hands.push_back(item);
            }
        }
    }

    const Profile& profile_;
    const Options& options_;
    std::vector<Found> found_;
    std::vector<yaml::MapEntry> beside_;
    std::optional<Span> too_large_;  ///< A node that could not be flattened.
};

}  // namespace

std::vector<Part> find_in_tree(const Profile& profile, const Options& options) {
    const Node& root = profile.tree.value().root;
    const std::string name = printable(profile.source->name);
    if (is_ruleset(root)) {
        throw Failure(Blame::input, name + " is a ruleset already; `janken check` reads it");
    }
    yaml::Tree made;
    const std::optional<Branch> top = follow_path(root, options.at.value_or(""), made);
    if (!top) {
        throw Failure(Blame::call,
                      compose("{} names nothing in {}", {Option{"at", options.at}, name}));
    }
    std::vector<Part> parts = TreeFinder(profile, options).find(*top);
    // A comment above the document is its title.
    for (auto line = profile.lines.begin();
         !parts.empty() && line != profile.lines.end() && is_remark(line->text); ++line) {
        parts[0].labels.push_back(*line);
    }
    return parts;
}

}  // namespace janken::importer
