#include "janken/resolve/typos.hpp"

#include <map>
#include <utility>

#include <fmt/format.h>

#include "janken/format/statements.hpp"
#include "janken/resolve/names.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "janken/text/unicode.hpp"
#include "janken/yaml/lookalikes.hpp"

namespace janken {
namespace {

/// The punctuation that stands before `span`, as it was meant.
char32_t mark_before(const Source& source, Span span) {
    const std::string_view before = trim(text_of(source, {0, span.begin}));
    std::size_t at = before.size();
    while (at > 0 && is_continuation_byte(before[--at])) {
    }
    return before.empty() ? U' ' : meant_as(first_code_point(before.substr(at)).value);
}

/// The text without the round brackets, or the lone square one, that were meant to enclose a list.
std::string_view inside_brackets(std::string_view list) {
    for (const std::string_view opener : {"(", "（"}) {
        list.remove_prefix(list.starts_with(opener) ? opener.size() : 0);
    }
    for (const std::string_view closer : {")", "）", "]", "］", "】", "」"}) {
        list.remove_suffix(list.ends_with(closer) ? closer.size() : 0);
    }
    return list;
}

bool spans_lines(const Source& source, Span span) {
    return text_of(source, span).find('\n') != std::string_view::npos;
}

/// Adds a comma to each line of the name but its last, if it stands in a list in brackets.
void add_commas(const Source& source, Span span, std::vector<Edit>& edits) {
    if (const char32_t mark = mark_before(source, span); mark != ',' && mark != '[') {
        return;
    }
    const std::string_view typed = text_of(source, span);
    std::size_t last_end = 0;
    for (auto at = typed.find('\n'); at != std::string_view::npos; at = typed.find('\n', at + 1)) {
        const std::size_t end = trim(typed.substr(0, at)).size();
        if (std::exchange(last_end, end) != end) {
            edits.push_back({span_of(span.begin + end, span.begin + end), ","});
        }
    }
}

const Opponent* opponent_at(const Document& document, Span span) {
    for (const auto* rules : {&document.rules, &document.overrides}) {
        for (const Rule& rule : *rules) {
            for (const Pairing& pairing : rule.pairings) {
                const auto found = ranges::find_if(
                    pairing.opponents, [&](const Opponent& one) { return one.name.span == span; });
                if (found != pairing.opponents.end()) {
                    return &*found;
                }
            }
        }
    }
    return nullptr;
}

}  // namespace

std::optional<char32_t> stray_punctuation(const Name& name) {
    std::optional<char32_t> unmatched;
    for (std::string_view rest = name.text; !rest.empty() && !name.quoted;) {
        const CodePoint next = first_code_point(rest);
        const bool opens = next.value == '(' || next.value == U'（';
        const bool closes = next.value == ')' || next.value == U'）';
        if (meant_as(next.value) == ',' || (closes && !unmatched)) {
            return next.value;
        }
        if (opens || closes) {
            unmatched = opens ? std::optional(next.value) : std::nullopt;
        }
        rest.remove_prefix(next.size);
    }
    return unmatched;
}

void report_stray_punctuation(const Reporter& reporter, const Name& name, char32_t stray) {
    Diagnostic& bad = reporter.add(
        Code::bad_value, name.span,
        {fmt::format("{} is read as one name, with {} in it", backquoted(name.text),
                     name_character(stray)),
         "", "put several hands in square brackets, or one such name in double quotes"});
    const std::string_view after = std::string_view(reporter.source->text).substr(name.span.end);
    if (meant_as(stray) != ',') {
        return;
    }
    if (after.starts_with(':')) {
        bad.help =
            "only one name stands before a colon: give each hand an entry of its own, or name "
            "them under `tiers`";
    } else if (mark_before(*reporter.source, name.span) == ':') {
        bad.fix = {{name.span,
                    fmt::format("[{}]", inside_brackets(text_of(*reporter.source, name.span)))}};
        // After a comma that YAML reads, more of the list may follow.
        bad.is_fix_safe = !after.starts_with(',') && name.text.find(" and ") == std::string::npos;
    }
}

bool report_joined_lines(const Reporter& reporter, const Document& document, const Hands& hands) {
    const Source& source = *reporter.source;
    std::map<HandId, std::vector<const Name*>> uses;
    for (const HandId hand : HandRange{hands.size()}) {
        if (hands[hand].place.source == reporter.source &&
            spans_lines(source, hands[hand].place.span)) {
            uses.try_emplace(hand);
        }
    }
    for (const Name* name : uses.empty() ? std::vector<const Name*>{} : used_names(document)) {
        if (const auto hand = find_hand(hands, name->text); hand && uses.contains(*hand)) {
            uses[*hand].push_back(name);
        }
    }
    // A hand that no rule uses is left to the diagnostics of the names that they use in its place.
    std::erase_if(uses, [&](const auto& entry) {
        const auto& [hand, names] = entry;
        return names.empty() || ranges::any_of(names, [&](const Name* name) {
                   return name->quoted || !spans_lines(source, name->span);
               });
    });
    for (const auto& [hand, names] : uses) {
        const Span declared = hands[hand].place.span;
        Diagnostic& joined = reporter.add(
            Code::bad_value, declared,
            {fmt::format("{} is read as one name, though it runs over a line's end",
                         backquoted(hands[hand].name)),
             "",
             "end the line with a comma, or start the next with a dash; or, if it is one name, "
             "write it on one line"});
        add_commas(source, declared, joined.fix);
        for (const Name* name : names) {
            if (name->span != declared) {
                add_commas(source, name->span, joined.fix);
            }
        }
    }
    return !uses.empty();
}

std::vector<std::string> words_in(std::string_view name) {
    std::vector<std::string> words(1);
    while (!name.empty()) {
        const CodePoint next = first_code_point(name);
        if (is_space(next.value)) {
            words.emplace_back();
        } else {
            words.back() += name.substr(0, next.size);
        }
        name.remove_prefix(next.size);
    }
    std::erase_if(words, [](const std::string& word) { return word.empty() || word == "and"; });
    return words.size() > 1 ? words : std::vector<std::string>{};
}

std::vector<Edit> list_words(const Source& source, Span span,
                             const std::vector<std::string>& words) {
    const std::string list = yaml_list(words);
    const char32_t mark = mark_before(source, span);
    const std::string_view after = trim(std::string_view(source.text).substr(span.end));
    const bool is_key = !after.empty() && meant_as(first_code_point(after).value) == ':';
    if (is_key || (mark != ':' && mark != ',' && mark != '[')) {
        return {};
    }
    return {{span, mark == ':' ? list : list.substr(1, list.size() - 2)}};
}

std::string advise_on_verb(const Document& document, const Hands& hands, Span span) {
    const auto advice = [](const std::string& loser, const std::string& verb) {
        return fmt::format("if {} is a verb, it goes after the loser: {}", backquoted(verb),
                           backquoted('{' + yaml_scalar(loser) + ": " + yaml_scalar(verb) + '}'));
    };
    const Opponent* opponent = opponent_at(document, span);
    if (opponent == nullptr) {
        return "";
    }
    const std::string& name = opponent->name.text;
    if (!opponent->verb.empty()) {
        return find_hand(hands, opponent->verb) ? advice(opponent->verb, name) : "";
    }
    const std::size_t end = name.find("s ");
    return end != std::string::npos && find_hand(hands, name.substr(end + 2))
               ? advice(name.substr(end + 2), name.substr(0, end + 1))
               : "";
}

std::string advise_on_every_hand(const std::string& name, bool has_hands_list) {
    if (fold(name) == "others") {
        return "add a `hands` list, and `others` stands for the hands that no other rule covers";
    }
    return fmt::format(
        "for the hands that no other rule covers, {}write `others` in `beats` or `draws`; for a "
        "fixed group, add {}",
        has_hands_list ? "" : "add a `hands` list and ",
        backquoted(fmt::format("tiers: {{{}: [a, b, c]}}", yaml_scalar(name))));
}

void advise_on_unknown_hand(Diagnostic& unknown, const Name& name, const Document& document,
                            const Hands& hands) {
    if (means_every_hand(name.text)) {
        unknown.help = advise_on_every_hand(name.text, declares_hands(document));
        if (means_others(name.text)) {
            unknown.fix = {{name.span, "others"}};
        }
    } else if (std::string verb = advise_on_verb(document, hands, name.span); !verb.empty()) {
        unknown.help = std::move(verb);
    } else if (!declares_hands(document)) {
        unknown.help = "without `hands`, the hands are those that the rules use";
    }
}

std::string ask_for_comma(const std::vector<std::string>& words) {
    return fmt::format("is a comma missing between {} and {}?", backquoted(words[0]),
                       backquoted(words[1]));
}

}  // namespace janken
