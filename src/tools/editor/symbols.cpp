#include "tools/editor/symbols.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "janken/format/keys.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "janken/yaml/json.hpp"
#include "janken/yaml/tree.hpp"

namespace janken::editor {
namespace {

/// The hand or tier that a spelling stands for.
std::optional<Use> look_up(const Ruleset& game, std::string_view spelling) {
    const std::string folded = fold(spelling);
    for (std::uint32_t tier = 0; tier < game.tiers.size(); ++tier) {
        if (fold(game.tiers[tier].name) == folded) {
            return Use{{}, true, tier};
        }
    }
    const auto hand = find_hand(game.hands, spelling);
    return hand ? std::optional(Use{{}, false, std::uint32_t(index(*hand))}) : std::nullopt;
}

bool is_same(const Symbol& a, const Symbol& b) {
    const auto file = [](const Symbol& symbol) {
        return std::filesystem::path(symbol.definition.source->name).lexically_normal();
    };
    return a.definition.span == b.definition.span && file(a) == file(b);
}

/// The symbol's position in the buffer's game, if it has one.
std::optional<Use> position_of(const Buffer& buffer, const Symbol& symbol) {
    const Ruleset* game = buffer.loaded.game();
    const auto known = game == nullptr ? std::nullopt : look_up(whole_of(*game), symbol.name);
    return known && is_same(symbol_of(buffer, *known), symbol) ? known : std::nullopt;
}

bool starts_earlier(Span a, Span b) {
    return a.begin < b.begin;
}

/// The scalars that are among the `uses` and spell the `old` name, by their offset.
void find_spellings(const yaml::Node& node, const std::vector<Span>& uses, const std::string& old,
                    std::map<std::uint32_t, const yaml::Node*>& found) {
    if (node.kind == yaml::Node::Kind::scalar &&
        std::binary_search(uses.begin(), uses.end(), node.span, starts_earlier) &&
        fold(node.text) == old) {
        found.emplace(node.span.begin, &node);
    }
    for (const yaml::Node& child : node.children) {
        find_spellings(child, uses, old, found);
    }
}

void require_free_name(const Buffer& buffer, const Symbol& symbol, std::string_view name) {
    if (fold(name).empty() || name.size() > limits::name_bytes) {
        throw Failure(Blame::call, fmt::format("a name has a letter that shows, and up to {} bytes",
                                               limits::name_bytes));
    }
    if (fold(name) == "others" && !buffer.loaded.bound->others.empty()) {
        throw Failure(Blame::call, "this file's rules use `others` as a keyword");
    }
    if (const auto taken = look_up(whole_of(*buffer.loaded.game()), name)) {
        if (const Symbol owner = symbol_of(buffer, *taken); !is_same(owner, symbol)) {
            throw Failure(Blame::call,
                          fmt::format("{} is taken by the {} {}, at {}", backquoted(name),
                                      owner.is_tier ? "tier" : "hand", backquoted(owner.name),
                                      describe(owner.definition)));
        }
    }
}

}  // namespace

std::optional<Use> use_at(const Buffer& buffer, std::size_t offset) {
    const std::vector<Use>& uses = buffer.loaded.uses;
    const auto found = ranges::find_if(
        uses, [&](const Use& use) { return use.span.begin <= offset && offset <= use.span.end; });
    return found == uses.end() ? std::nullopt : std::optional(*found);
}

Symbol symbol_of(const Buffer& buffer, const Use& use) {
    const Ruleset& game = whole_of(*buffer.loaded.game());
    if (use.is_tier) {
        return {game.tiers[use.position].name, true, game.tiers[use.position].place};
    }
    return {game.hands.list[use.position].name, false, game.hands.list[use.position].place};
}

std::vector<Symbol> symbols_in(const Buffer& buffer) {
    std::vector<Symbol> symbols;
    if (const Ruleset* game = buffer.loaded.game()) {
        for (const Hand& hand : whole_of(*game).hands.list) {
            symbols.push_back({hand.name, false, hand.place});
        }
        for (const Tier& tier : whole_of(*game).tiers) {
            symbols.push_back({tier.name, true, tier.place});
        }
    }
    std::erase_if(symbols, [&](const Symbol& symbol) {
        return symbol.definition.source != buffer.loaded.source;
    });
    ranges::stable_sort(symbols, [](const Symbol& a, const Symbol& b) {
        return starts_earlier(a.definition.span, b.definition.span);
    });
    return symbols;
}

std::vector<Span> references_to(const Buffer& buffer, const Symbol& symbol) {
    const auto known = position_of(buffer, symbol);
    std::vector<Span> spans;
    for (const Use& use : buffer.loaded.uses) {
        if (known && use.is_tier == known->is_tier && use.position == known->position) {
            spans.push_back(use.span);
        }
    }
    // A YAML alias repeats the places of what it stands for.
    ranges::sort(spans, starts_earlier);
    spans.erase(std::unique(spans.begin(), spans.end()), spans.end());
    return spans;
}

void require_own(const Buffer& buffer, const Symbol& symbol) {
    if (symbol.definition.source != buffer.loaded.source) {
        throw Failure(Blame::call,
                      fmt::format("{} is inherited from {}; {}", backquoted(symbol.name),
                                  backquoted(symbol.definition.source->name),
                                  is_builtin(*symbol.definition.source)
                                      ? "it can only gain an alias or a label"
                                      : "rename it there"));
    }
}

std::vector<Edit> rename(const Buffer& buffer, const Symbol& symbol, std::string_view new_name) {
    if (!position_of(buffer, symbol)) {
        return {};
    }
    const std::string_view name = trim(new_name);
    require_free_name(buffer, symbol, name);
    Diagnostics syntax;
    const auto tree = yaml::parse(buffer.loaded.source, vocabulary(), syntax);
    if (!tree || is_tainted(buffer.loaded.document)) {
        throw Failure(Blame::input, fmt::format("errors hide a part of {}; fix them first",
                                                backquoted(buffer.source().name)));
    }
    std::map<std::uint32_t, const yaml::Node*> scalars;
    find_spellings(tree->root, references_to(buffer, symbol), fold(symbol.name), scalars);
    std::vector<Edit> edits;
    edits.reserve(scalars.size());
    for (const auto& [offset, scalar] : scalars) {
        const bool needs_quotes = scalar->quoted || yaml::is_json(buffer.source().text);
        edits.push_back({scalar->span, needs_quotes ? double_quoted(name) : yaml_scalar(name)});
    }
    return edits;
}

}  // namespace janken::editor
