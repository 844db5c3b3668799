#include "janken/resolve/scope.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "janken/format/mistyped.hpp"
#include "janken/model/limits.hpp"
#include "janken/resolve/typos.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "janken/yaml/lookalikes.hpp"

namespace janken {
namespace {

/// How many names one file may compare in its search for what unknown names were meant to be.
constexpr std::size_t most_compared_names = 32'768;

[[noreturn]] void stop_at_tier_depth(const Reporter& reporter, Span span) {
    reporter.stop(Code::limit, span,
                  {fmt::format("tiers nest deeper than the limit of {}", limits::depth), "",
                   "list the hands of the innermost tiers directly"});
}

}  // namespace

Scope::Scope(const Document& document, const Ruleset* parent, const Reporter& reporter)
    : document_(document),
      reporter_(reporter),
      names_(declare_names(document, parent, reporter)),
      side_names_(folded_side_names(document, parent)),
      first_own_tier_(names_.tiers.size() - document.tiers.size()),
      every_hand_(HandRange{names_.hands.size()}.list()),
      states_(names_.tiers.size()),
      has_tainted_list_(report_joined_lines(reporter, document, names_.hands)) {
    for (std::size_t tier = 0; tier < states_.size(); ++tier) {
        states_[tier].progress = tier < first_own_tier_ ? Progress::filled : Progress::waiting;
        members_ += names_.tiers[tier].hands.size();
    }
    for (std::size_t tier = first_own_tier_; tier < states_.size(); ++tier) {
        uses_.push_back({names_.tiers[tier].place.span, true, static_cast<std::uint32_t>(tier)});
        fill_tier(tier);
    }
    for (const HandEntry& entry : document.hands) {
        find(entry.name);
    }
    fill_compounds();
    mark_taken_out();
}

void Scope::fill_compounds() {
    std::vector<std::pair<HandId, const TierEntry*>> own;
    std::set<HandId> compounds;
    for (const TierEntry& entry : document_.compounds) {
        const Group group = find(entry.name).value_or(Group{.is_tainted = true});
        if (group.is_tainted) {
            has_tainted_compound_ = true;
        } else if (compounds.insert(group.hands[0]).second) {
            own.emplace_back(group.hands[0], &entry);
        } else {
            reporter_.add(Code::name_clash, entry.name.span,
                          {backquoted(entry.name.text) + " is declared twice", "again here",
                           "delete or rename one of them"});
        }
    }
    for (const auto& [hand, entry] : own) {
        const std::vector<HandId> parts = parts_of(*entry, compounds);
        names_.hands.list[index(hand)].parts = names_of(names_.hands, parts);
        has_tainted_compound_ = has_tainted_compound_ || parts.empty();
    }
    // A part is found by its name, which a clash may have given to something else.
    if (!names_.ambiguous.empty() && ranges::any_of(names_.hands.list, is_compound)) {
        has_tainted_compound_ = true;
        for (Hand& hand : names_.hands.list) {
            hand.parts.clear();
        }
    }
    has_tainted_list_ = has_tainted_list_ || has_tainted_compound_;
}

/// Gives no parts if one of them is at fault. `compounds` are those that the file declares.
std::vector<HandId> Scope::parts_of(const TierEntry& compound, const std::set<HandId>& compounds) {
    std::vector<HandId> parts;
    bool is_sound = !compound.is_tainted;
    for (const Name& member : compound.members) {
        if (ranges::contains(member.text, '/') && !group_named(member)) {
            const std::string list = "[" + replace_each(member.text, "/", ", ") + "]";
            reporter_.add(Code::unknown_hand, member.span,
                          {backquoted(member.text) + " is read as one name", "",
                           "in a file, a compound's parts are a list: " + backquoted(list)});
            return {};
        }
        const Group group = look_up(member);
        is_sound = is_sound && !group.is_tainted;
        for (const HandId part : is_sound ? group.hands : std::span<const HandId>{}) {
            const Hand& hand = names_.hands[part];
            if (is_compound(hand) || compounds.contains(part)) {
                reporter_.add(Code::bad_value, member.span,
                              {backquoted(hand.name) + " is a compound, and so cannot be a part",
                               "", "list the plain hands that it is made of"});
            } else if (ranges::contains(parts, part)) {
                reporter_.add(Code::repeated_hand, member.span,
                              {backquoted(hand.name) + " stands twice in one compound",
                               "again here", "list it once"});
            } else if (parts.size() == limits::parts) {
                reporter_.add(
                    Code::limit, member.span,
                    {fmt::format("a compound has more parts than the limit of {}", limits::parts),
                     "passed here", "for a group of hands, use `tiers`"});
            } else {
                parts.push_back(part);
                continue;
            }
            is_sound = false;
            break;
        }
    }
    return is_sound ? parts : std::vector<HandId>{};
}

void Scope::mark_taken_out() {
    std::set<std::uint32_t> done_tiers;
    for (const Name& name : document_.without) {
        const Group group = look_up(name);
        has_tainted_list_ = has_tainted_list_ || group.is_tainted;
        if (!group.is_tainted && (!group.tier || done_tiers.insert(*group.tier).second)) {
            for (const HandId hand : group.hands) {
                names_.hands.list[index(hand)].is_taken_out = true;
            }
        }
    }
}

bool Scope::is_others(const Name& name) const {
    const std::string word = "others";
    return declares_hands(document_) && fold(name.text) == word &&
           !names_.hands.by_spelling.contains(word) && !names_.tier_by_spelling.contains(word) &&
           !side_names_.contains(word);
}

Group Scope::in_play(Group group) {
    const auto is_out = [&](HandId hand) { return names_.hands[hand].is_taken_out; };
    if (!group.is_tainted && ranges::any_of(group.hands, is_out)) {
        std::vector<HandId> hands(group.hands.begin(), group.hands.end());
        std::erase_if(hands, is_out);
        group.hands = keep(std::move(hands));
    }
    return group;
}

void Scope::fill_tier(std::size_t tier) {
    if (states_[tier].progress != Progress::waiting) {
        return;
    }
    const TierEntry& entry = document_.tiers[tier - first_own_tier_];
    if (open_tiers_.size() == limits::depth) {
        stop_at_tier_depth(reporter_, entry.name.span);
    }
    states_[tier].progress = Progress::open;
    open_tiers_.push_back(tier);
    Tier& filled = names_.tiers[tier];
    std::vector<bool> has(names_.hands.size());
    bool is_tainted = entry.is_tainted;
    bool any_hand = entry.is_tainted;
    for (const Name& member : entry.members) {
        const Group group = look_up(member);
        is_tainted = is_tainted || group.is_tainted;
        any_hand = any_hand || group.hands.empty();
        if (group.tier) {
            states_[tier].inner.push_back(*group.tier);
            filled.depth = std::max(filled.depth, names_.tiers[*group.tier].depth + 1);
        }
        members_ += group.hands.size();
        if (members_ > limits::tier_members) {
            reporter_.stop(Code::limit, member.span,
                           {fmt::format("the tiers hold more than the limit of {} hands in all",
                                        with_commas(limits::tier_members)),
                            "", "name fewer tiers"});
        }
        filled.entries.emplace_back(group.hands.begin(), group.hands.end());
        for (const HandId hand : group.hands) {
            if (!has[index(hand)]) {
                has[index(hand)] = true;
                filled.hands.push_back(hand);
            }
        }
    }
    if (filled.depth > limits::depth) {
        stop_at_tier_depth(reporter_, entry.name.span);
    }
    if (any_hand) {
        filled.hands.clear();
    }
    open_tiers_.pop_back();
    states_[tier].progress = is_tainted ? Progress::tainted : Progress::filled;
}

void Scope::report_loop(std::size_t tier, Span span) {
    std::vector<std::string> loop;
    std::vector<Note> notes;
    for (auto at = ranges::find(open_tiers_, tier); at != open_tiers_.end(); ++at) {
        loop.push_back(printable(names_.tiers[*at].name));
        notes.push_back({"this tier is in the loop", names_.tiers[*at].place});
        states_[*at].used = true;
    }
    loop.push_back(loop.front());
    notes.pop_back();
    Diagnostic& circular = reporter_.add(
        Code::circular_tier, span,
        {fmt::format("the tier {} contains itself", backquoted(names_.tiers[tier].name)),
         "this closes the loop", "take one tier out of the loop"});
    circular.details = {"loop: " + join(loop, " -> ")};
    circular.notes = std::move(notes);
}

void Scope::mark_used(std::size_t tier) {
    if (!std::exchange(states_[tier].used, true)) {
        for (const std::size_t inner : states_[tier].inner) {
            mark_used(inner);
        }
    }
}

Group Scope::tier_group(std::size_t tier, Span span) {
    if (states_[tier].progress == Progress::open) {
        report_loop(tier, span);
        return {{}, span, true};
    }
    fill_tier(tier);
    if (open_tiers_.empty()) {
        mark_used(tier);
    }
    return {names_.tiers[tier].hands, span, states_[tier].progress == Progress::tainted,
            static_cast<std::uint32_t>(tier)};
}

std::optional<Group> Scope::find(const Name& name) {
    const auto group = group_named(name);
    if (group && (group->tier || !group->hands.empty())) {
        uses_.push_back({name.span, group->tier.has_value(),
                         group->tier ? *group->tier : std::uint32_t(index(group->hands[0]))});
    }
    return group;
}

std::optional<Group> Scope::group_named(const Name& name) {
    if (!names_.ambiguous.empty() && names_.ambiguous.contains(fold(name.text))) {
        return Group{{}, name.span, true};
    }
    if (!names_.tiers.empty()) {
        const auto tier = names_.tier_by_spelling.find(fold(name.text));
        if (tier != names_.tier_by_spelling.end()) {
            return tier_group(tier->second, name.span);
        }
    }
    if (const auto hand = find_hand(names_.hands, name.text)) {
        return Group{std::span(every_hand_).subspan(index(*hand), 1), name.span};
    }
    return std::nullopt;
}

bool Scope::report_missing_comma(const Name& name) {
    const Source& source = *reporter_.source;
    const auto report = [&](Span span, const std::string& joined,
                            const std::vector<std::string>& words) {
        reporter_
            .add(Code::unknown_hand, span,
                 {backquoted(joined) + " is read as one name", "", ask_for_comma(words)})
            .fix = list_words(source, span, words);
        has_tainted_list_ = true;
    };
    const std::vector<std::string> words = words_in(name.text);
    if (!words.empty() && ranges::all_of(words, [&](const std::string& word) {
            return find_hand(names_.hands, word).has_value();
        })) {
        report(name.span, name.text, words);
        return true;
    }
    // The comma may instead be missing in `hands`, if the rules use each of the words there.
    for (const HandEntry& entry : document_.hands) {
        const std::vector<std::string> parts = words_in(entry.name.text);
        if (!ranges::contains(parts, name.text)) {
            continue;
        }
        std::set<std::string> unused(parts.begin(), parts.end());
        for (const Name* used : used_names(document_)) {
            unused.erase(used->text);
        }
        if (unused.empty()) {
            report(entry.name.span, entry.name.text, parts);
            for (const std::string& part : parts) {
                unknown_.try_emplace(fold(part));
            }
        }
        return unused.empty();
    }
    return false;
}

Scope::Unknown Scope::report_unknown(const Name& name, bool wants_tier) {
    if (document_.has_tainted_names ||
        (!declares_hands(document_) && !document_.tainted_parts.empty() && !wants_tier &&
         !stray_punctuation(name))) {
        return {};
    }
    if (const auto stray = stray_punctuation(name)) {
        // `[(a, b, c)]` is one typo, and leaves two names with a bracket.
        if (!std::exchange(has_tainted_list_, true) || meant_as(*stray) == ',') {
            report_stray_punctuation(reporter_, name, *stray);
        }
        return {};
    }
    if (is_others(name)) {
        reporter_.add(Code::unknown_hand, name.span,
                      {"`others` cannot stand here", "",
                       "it goes on one side of `beats` or `draws`, under `rules`; here, name the "
                       "hands or a tier"});
        return {reporter_.found.size() - 1, std::nullopt};
    }
    const bool may_search =
        unknown_.size() * (names_.hands.size() + states_.size()) <= most_compared_names;
    if (may_search && report_missing_comma(name)) {
        return {};
    }
    std::vector<std::string> known =
        wants_tier || !may_search ? std::vector<std::string>{} : names_of(names_.hands);
    for (std::size_t tier = 0; may_search && tier < states_.size(); ++tier) {
        if (states_[tier].progress != Progress::open) {
            known.push_back(names_.tiers[tier].name);
        }
    }
    Diagnostic& unknown = reporter_.add(
        Code::unknown_hand, name.span,
        {backquoted(name.text) + (wants_tier ? " is not a tier" : " is not a hand or a tier"), "",
         wants_tier ? "list hands in square brackets, with commas between them, or name a tier"
                    : "if it is a new hand, add it to `hands`"});
    if (side_names_.contains(fold(name.text))) {
        unknown.help =
            "it is a side: for its hands, give them a tier; for a rule that holds only there, add "
            "`as`; for numbers that differ by side, write a `chart`";
        return {reporter_.found.size() - 1, std::nullopt};
    }
    if (const auto meant = near_miss(name.text, known)) {
        unknown.help = fmt::format("did you mean {}?", backquoted(known[*meant]));
        unknown.fix = {{name.span, yaml_scalar(known[*meant])}};
        return {reporter_.found.size() - 1, Name{known[*meant], name.span}};
    }
    advise_on_chain(unknown, name, !wants_tier);
    if (!wants_tier) {
        unknown.details = {"hands: " + list_hands(names_.hands, every_hand_)};
        advise_on_unknown_hand(unknown, name, document_, names_.hands);
    } else if (name.text.starts_with('-')) {
        unknown.help = "put a space after each dash";
    }
    return {reporter_.found.size() - 1, std::nullopt};
}

void Scope::note_another_use(Unknown& unknown, const Name& name) {
    if (!unknown.diagnostic) {
        return;
    }
    Diagnostic& first = reporter_.found[*unknown.diagnostic];
    if (first.place.span == name.span ||
        (!first.fix.empty() && first.fix.back().span == name.span)) {
        return;
    }
    first.label = fmt::format("the first of {} uses", with_commas(++unknown.uses));
    if (first.notes.size() < 3) {
        first.notes.push_back({"also here", reporter_.at(name.span)});
    }
    if (!first.fix.empty()) {
        first.fix.push_back({name.span, first.fix.front().text});
    }
}

Group Scope::look_up(const Name& name, bool wants_tier) {
    if (const auto group = find(name)) {
        return *group;
    }
    auto unknown = unknown_.find(fold(name.text));
    if (unknown == unknown_.end()) {
        unknown = unknown_.emplace(fold(name.text), report_unknown(name, wants_tier)).first;
    } else {
        note_another_use(unknown->second, name);
    }
    const auto& guess = unknown->second.guess;
    Group group = (guess ? group_named(*guess) : std::nullopt).value_or(Group{});
    group.span = name.span;
    group.is_tainted = true;
    return group;
}

std::span<const HandId> Scope::keep(std::vector<HandId> hands) {
    return kept_.emplace_back(std::move(hands));
}

std::vector<std::size_t> Scope::unused_tiers() const {
    std::vector<std::size_t> unused;
    const bool is_tainted =
        ranges::any_of(unknown_, [](const auto& u) { return !u.second.guess; }) ||
        ranges::any_of(document_.tainted_parts, [](const auto& names) { return names.empty(); });
    for (std::size_t tier = first_own_tier_; tier < states_.size() && !is_tainted; ++tier) {
        const bool clashed = names_.ambiguous.contains(fold(names_.tiers[tier].name));
        if (!states_[tier].used && states_[tier].progress == Progress::filled && !clashed) {
            unused.push_back(tier);
        }
    }
    return unused;
}

}  // namespace janken
