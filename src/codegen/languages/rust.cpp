#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"
#include "janken/text/unicode.hpp"

namespace janken::emit {
namespace {

constexpr std::string_view rust_file = R"rs(«heading»

«if namespace»
#[allow(non_snake_case)]
pub mod «namespace» {
    «module»
}
«else»
«module»
«end»
)rs";

constexpr std::string_view rust_module =
    R"rs(// A program need not use all of this, and the tables keep their rows.
#![allow(dead_code)]
#![cfg_attr(rustfmt, rustfmt_skip)]

«if groups»
use std::collections::BTreeSet;

«end»
/// The hands, in the order of the ruleset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
«if has_underscores»
#[allow(non_camel_case_types)]
«end»
pub enum Hand {
    «variants»
}

/// Every hand.
pub const HANDS: [Hand; «count»] = [
    «hands»
];

static NAMES: [&str; «count»] = [
    «names»
];

impl Hand {
    /// The name that the hand has in the ruleset.
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// The hand with exactly that name.
    pub fn from_name(name: &str) -> Option<Self> {
        HANDS.iter().copied().find(|hand| hand.name() == name)
    }
}

impl std::fmt::Display for Hand {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.pad(self.name())
    }
}

/// 1 if `first` wins, 0 for a draw, and -1 if `second` wins.
pub fn judge(first: Hand, second: Hand) -> i32 {
«if sides»
    require_meeting(first, second);
«end»
    «entry»(«first», «second»)
}

«if sides»
/// Whether each hand is on its player's side. If not, the other functions panic.
pub fn can_meet(first: Hand, second: Hand) -> bool {
    «plays_first»[first as usize] && «plays_second»[second as usize]
}

fn require_meeting(first: Hand, second: Hand) {
    assert!(can_meet(first, second), "{} cannot be played against {}", first, second);
}

«end»
«if points»
/// What the first player earns, and then the second.
pub fn points(first: Hand, second: Hand) -> (f64, f64) {
«if sides»
    require_meeting(first, second);
«end»
    let (a, b) = (first as i32, second as i32);
    («first_points», «second_points»)
}

«end»
«if full»
static SPELLINGS: &[(&str, Hand)] = &[
    «spellings»
];

/// The hand with that name, alias, label or code.
pub fn parse(text: &str) -> Option<Hand> {
    let is_emoji_modifier = |c| matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}');
    let bare = text.replace(is_emoji_modifier, "");
    SPELLINGS
        .iter()
        .find(|(spelling, _)| spelling.eq_ignore_ascii_case(bare.trim()))
        .map(|&(_, hand)| hand)
}

«if groups»
/// The winners' positions; none for a draw. A hand wins if it leads by a chain of wins to every
/// hand that leads to it.
pub fn winners(hands: &[Hand]) -> Vec<usize> {
    let thrown: BTreeSet<Hand> = hands.iter().copied().collect();
    let mut best = thrown.clone();
    best.retain(|&hand| follow(hand, &thrown, -1).is_subset(&follow(hand, &thrown, 1)));
    if best == thrown {
        return Vec::new();
    }
    (0..hands.len()).filter(|&i| best.contains(&hands[i])).collect()
}

// Start, and the thrown hands that a chain of such results leads to from it.
fn follow(start: Hand, thrown: &BTreeSet<Hand>, result: i32) -> BTreeSet<Hand> {
    let mut found = BTreeSet::from([start]);
    let mut pending = vec![start];
    while let Some(hand) = pending.pop() {
        for &other in thrown {
            if judge(hand, other) == result && found.insert(other) {
                pending.push(other);
            }
        }
    }
    found
}

«end»
static LANGUAGES: &[&str] = &[
    «languages»
];

// By language, as are the verbs.
static LABELS: &[[&str; «count»]] = &[
    «labels»
];

static VERBS: &[[&str; «verb_count»]] = &[
    «verbs»
];

/// The label in "pt-BR", else in "pt", else the name.
pub fn label(hand: Hand, language: &str) -> &'static str {
    LABELS[language_of(language)][hand as usize]
}

/// What the winner does to the loser, or the words for their draw.
pub fn verb(first: Hand, second: Hand, language: &str) -> &'static str {
«if sides»
    require_meeting(first, second);
«end»
    VERBS[language_of(language)][«verb_at»(first as i32, second as i32) as usize]
}

// The last of the languages that this one is, or is a kind of.
fn language_of(language: &str) -> usize {
    let tag = language.to_lowercase().replace('_', "-") + "-";
    LANGUAGES
        .iter()
        .rposition(|known| tag.starts_with(known) && tag[known.len()..].starts_with('-'))
        .unwrap_or(0)
}

static CODES: &[(Hand, i64)] = &[
    «codes»
];

/// The ruleset's code for the hand. Store that, not the variant's number.
pub fn code(hand: Hand) -> Option<i64> {
    CODES.iter().find(|entry| entry.0 == hand).map(|entry| entry.1)
}

/// The hand with that code.
pub fn from_code(code: i64) -> Option<Hand> {
    CODES.iter().find(|entry| entry.1 == code).map(|entry| entry.0)
}

«end»
«definitions»
)rs";

std::string write_rust(const Game& game) {
    // In ASCII, as rustc warns of letters that look like others, and a module cannot turn that off.
    const auto variants =
        standing_alone(ascii_identifiers(game.names, LetterCase::pascal), "|Self|");
    Fields fields = fields_of(
        game,
        {.array_case = LetterCase::upper_snake,
         .integer = "i32",
         .real = "f64",
         .text = "&str",
         .literal = [](std::string_view text) { return quoted_with(text, braced_escape); },
         .function = "fn {name}({unused}a: i32, {unused}b: i32) -> {result} {{\n{body}}}\n",
         .array = "static {name}: &[{type}] = &[\n{items}];\n",
         .pair = "({}, {})",
         .row = "[\n{items}],\n",
         .let = "let {name} = {value};\n",
         .when = "if {test} {{\n{body}}}\n",
         .last = "{value}\n",
         .choice = "if {test} {{ {yes} }} else {{ {no} }}",
         .to_real = "f64::from({})",
         .element = "{array}[{operand} as usize]",
         .byte = "i32::from({array}.as_bytes()[{operand} as usize])",
         .enumeration = "Hand::",
         .position = "{} as i32"},
        variants);
    std::string lines;
    bool has_underscores = false;
    for (std::size_t hand = 0; hand < variants.size(); ++hand) {
        const std::string& name = game.names[hand];
        lines += variants[hand] + (is_ascii(name) ? ",\n" : ", // " + comment_text(name) + '\n');
        has_underscores = has_underscores || variants[hand].find('_', 1) != std::string::npos;
    }
    fields["variants"] = lines;
    fields["has_underscores"] = flag(has_underscores);
    fields["module"] = fill(rust_module, fields);
    return fill(rust_file, fields);
}

}  // namespace

const Target rust_target{
    .name = "rust",
    .other_names = {"rs"},
    .file_name = "game.rs",
    .keywords =
        "|Self|abstract|as|async|await|become|box|break|const|continue|crate|do|dyn|else|enum|"
        "extern|false|final|fn|for|gen|if|impl|in|let|loop|macro|match|mod|move|mut|override|priv|"
        "pub|ref|return|self|static|struct|super|trait|true|try|type|typeof|unsafe|unsized|use|"
        "virtual|where|while|yield|",
    .write = write_rust};

}  // namespace janken::emit
