#include "tools/editor/completion.hpp"

#include "janken/load/builtins.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "janken/yaml/lookalikes.hpp"
#include "tools/editor/cursor.hpp"

namespace janken::editor {
namespace {

using Kind = Choice::Kind;

void add_keys(Within within, Kind kind, std::vector<Choice>& choices) {
    for (const FormatKey& key : format_keys()) {
        if (key.within == within) {
            choices.push_back({kind, std::string(key.name), "", std::string(key.summary)});
        }
    }
}

void add_names(const Loaded& loaded, const Cursor& cursor, std::vector<Choice>& choices) {
    if (loaded.game() == nullptr) {
        return;
    }
    const Ruleset* game = &whole_of(*loaded.game());
    if (cursor.wanted == Wanted::side) {
        for (const Side& side : game->seats().sides()) {
            choices.push_back({Kind::side, side.name});
        }
        return;
    }
    for (const Hand& hand : game->hands.list) {
        // In a file without `hands`, the half-typed word counts as a hand; do not offer it.
        if (hand.place.source != loaded.source || hand.place.span.begin != cursor.word_start) {
            choices.push_back({Kind::hand, hand.name});
        }
    }
    for (const Tier& tier : game->tiers) {
        choices.push_back({Kind::tier, tier.name});
    }
    const auto is_others = [](const Tier& tier) { return fold(tier.name) == "others"; };
    if (cursor.takes_others && cursor.wanted == Wanted::name && declares_hands(loaded.document) &&
        !find_hand(game->hands, "others") && ranges::none_of(game->tiers, is_others)) {
        choices.push_back({Kind::word, "others", "",
                           "The hands whose pairs with the opposite side no other rule decides."});
    }
}

/// Loads the file with the cursor's line finished, since an unfinished rule's names are lost.
Loaded load_finished(const Buffer& buffer, const Cursor& cursor, std::size_t offset) {
    const Source& source = buffer.source();
    const std::size_t line_end = line_span(source, line_of(source, offset)).end;
    const std::string before = source.text.substr(0, cursor.word_start);
    const bool starts_line = trim(before.substr(before.rfind('\n') + 1)).empty();
    const std::string ending = starts_line && cursor.closers.empty() ? ": []" : cursor.closers;
    return load_bytes(before + "…" + ending + source.text.substr(line_end), source.name,
                      {.warnings = Warnings::none, .files = buffer.files});
}

bool has_syntax_error(const Loaded& loaded) {
    return ranges::any_of(loaded.diagnostics,
                          [](const Diagnostic& found) { return found.code == Code::syntax; });
}

void add_values(const Buffer& buffer, const Cursor& cursor, std::size_t offset,
                std::vector<Choice>& choices) {
    switch (cursor.wanted) {
        case Wanted::name:
        case Wanted::side:
            if (has_syntax_error(buffer.loaded) || buffer.loaded.game() == nullptr) {
                add_names(load_finished(buffer, cursor, offset), cursor, choices);
            }
            if (choices.empty()) {
                add_names(buffer.loaded, cursor, choices);
            }
            break;
        case Wanted::ruleset:
            for (const std::string& name : builtin_names()) {
                choices.push_back({Kind::ruleset, name});
            }
            break;
        case Wanted::code:
            for (const CodeEntry& entry : catalogue()) {
                if (entry.severity != Severity::error) {
                    choices.push_back(
                        {Kind::word, std::string(entry.name), "", std::string(entry.summary)});
                }
            }
            break;
        case Wanted::property: add_keys(Within::expect, Kind::word, choices); break;
        case Wanted::draw: choices.push_back({Kind::word, "draw"}); break;
        case Wanted::half: choices.push_back({Kind::word, "half"}); break;
        case Wanted::yes: choices.push_back({Kind::word, "true"}); break;
        case Wanted::multiply: choices.push_back({Kind::word, "multiply"}); break;
        case Wanted::nothing: break;
    }
}

/// The text to insert for a choice. `before` is the text up to the word, and `after` that from the
/// cursor on.
std::string text_for(const Choice& choice, std::string_view before, std::string_view after) {
    if (before.ends_with('"')) {
        const std::string quoted = double_quoted(choice.label);
        return quoted.substr(1, quoted.size() - 2);
    }
    if (before.ends_with('\'')) {
        return replace_each(choice.label, "'", "''");
    }
    if (before.ends_with("“") || before.ends_with("‘")) {
        return choice.label;
    }
    const std::string space = before.ends_with(':') || before.ends_with('-') ? " " : "";
    if (choice.kind == Kind::key) {
        return space + choice.label + (after.starts_with(':') ? "" : ": ");
    }
    return space + (choice.kind == Kind::word ? choice.label : yaml_scalar(choice.label));
}

}  // namespace

Completions complete(const Buffer& buffer, std::size_t offset) {
    const std::string_view text = buffer.source().text;
    const Cursor cursor = cursor_at(text, offset);
    const std::string_view word = text.substr(0, offset).substr(cursor.word_start);
    const CodePoint first = word.empty() ? CodePoint{} : first_code_point(word);
    const bool in_quotes = is_one_of(first.value, U"\"'“‘");
    Completions found{span_of(cursor.word_start + (in_quotes ? first.size : 0), offset)};
    add_values(buffer, cursor, offset, found.choices);
    if (cursor.keys) {
        add_keys(*cursor.keys, Kind::key, found.choices);
    }
    for (Choice& choice : found.choices) {
        choice.text = text_for(choice, text.substr(0, found.replaced.begin), text.substr(offset));
    }
    return found;
}

}  // namespace janken::editor
