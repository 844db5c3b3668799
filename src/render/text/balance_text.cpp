#include "render/text/balance_text.hpp"

#include <fmt/format.h>

#include "io/options.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "render/diagnostics/diagnostic_text.hpp"

namespace janken {
namespace {

/// "16 gaps settled, 1 pair changed in 2 steps", for an answer with changes.
std::string sum_up_changes(const Balanced& balanced) {
    const auto gaps = static_cast<std::size_t>(
        ranges::count_if(balanced.changes, [](const Change& change) { return !change.old; }));
    const std::size_t changed = balanced.changes.size() - gaps;
    return fmt::format("{}{}", gaps == 0 ? "" : count_of(gaps, "gap") + " settled, ",
                       changed == 0 ? "no pair changed"
                                    : fmt::format("{} changed in {}", count_of(changed, "pair"),
                                                  count_of(balanced.steps, "step")));
}

}  // namespace

std::string describe_change(const Change& change) {
    return change.old ? fmt::format("~ {} (was: {})", change.words, change.old_words)
                      : "+ " + change.words;
}

std::string tell_changes(const Balanced& balanced, Palette palette) {
    std::string text;
    for (const Change& change : balanced.changes) {
        text += palette(change.old ? Ink::yellow : Ink::green, describe_change(change)) + '\n';
    }
    return text;
}

std::string tell_outcome(const Balanced& balanced, Goal goal, AnswerUse use) {
    const std::string_view fair = goal == Goal::balanced ? "balanced" : "all played";
    if (balanced.changes.empty()) {
        return fmt::format("already {}; nothing to change", fair);
    }
    if (use == AnswerUse::checked) {
        return fmt::format("not {} as asked; it needs {}", fair, sum_up_changes(balanced));
    }
    return fmt::format("{}: {}{}{}", fair, sum_up_changes(balanced),
                       use == AnswerUse::written ? "; written" : "",
                       balanced.proved ? "" : "\nthe search ran out, so a better answer may exist");
}

std::string tell_warnings(const Balanced& balanced) {
    std::string text;
    for (const Diagnostic& warning : balanced.warnings) {
        text += fmt::format("warning[{}]: in the answer, {}\n", entry_of(warning.code).name,
                            warning.message);
        if (warning.code == Code::useless_hand && balanced.has_looser_goal) {
            text += fmt::format(
                "  = help: it only draws; to give it wins, try `{}` on the file as it was\n",
                as_flag({"goal", "all-played"}));
        } else if (warning.code == Code::classic_reversed) {
            text += "  = help: put the classic pairs under `expect`, and balance again\n";
        }
    }
    return text;
}

std::string render_refusal(const Refusal& refusal, Palette palette) {
    constexpr std::size_t width = 100;
    std::string text = palette(Ink::red, "error") + ": " + with_flags(refusal.cause) + '\n';
    for (const Note& note : refusal.notes) {
        text += note.place.source ? render_place(note.place, note.message, palette) : "";
    }
    if (const std::string advice = with_flags(refusal.advice); !advice.empty()) {
        text += "  " + wrap("= help: " + advice, width - 2, "      ") + '\n';
    }
    return text;
}

}  // namespace janken
