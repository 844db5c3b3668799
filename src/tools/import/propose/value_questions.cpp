// The questions about what verbs, codes and signs mean.
#include <algorithm>
#include <array>

#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "table/lexicon.hpp"
#include "tools/import/propose/questions.hpp"

namespace janken::importer {
namespace {

std::string quoted_samples(const Samples& samples) {
    constexpr std::size_t most_shown = 8;
    std::vector<std::string> quoted;
    for (std::size_t i = 0; i < std::min(samples.texts.size(), most_shown); ++i) {
        quoted.push_back(backquoted(samples.texts[i].text));
    }
    return samples.texts.size() > most_shown ? join(quoted, ", ") + " and others" : list_of(quoted);
}

/// The multiplier that a key or a sign such as `half_to` or `+` suggests. It is only ever offered.
std::optional<std::string_view> likely_multiplier(std::string_view text) {
    constexpr auto signs = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"|twice|double|super|+|◎|", "2"},
        {"|half|/|-|△|▲|", "1/2"},
        {"|none|no|zero|immune|0|×|", "0"},
    });
    std::vector<std::string> words = table::words_of(text);
    words.push_back(fold(text));
    for (const auto& sign : signs) {
        if (ranges::any_of(words,
                           [&](const std::string& word) { return is_listed(word, sign.first); }) &&
            (text == "0" || !is_code(text))) {
            return sign.second;
        }
    }
    return std::nullopt;
}

/// Each way to give up to three texts different outcomes.
std::vector<Answer> outcome_answers(const std::vector<Sample>& texts) {
    constexpr std::array<std::string_view, 3> meanings{"win", "loss", "draw"};
    const auto is_scores = [](const Sample& sample) {
        return read_scores(sample.text).has_value();
    };
    if (texts.size() > meanings.size() || ranges::any_of(texts, is_scores)) {
        return {};
    }
    std::vector<Answer> answers;
    std::array<std::size_t, 3> order{0, 1, 2};
    do {
        std::vector<std::string> items;
        for (std::size_t i = 0; i < order.size(); ++i) {
            if (order.at(i) < texts.size()) {
                items.push_back(value_item(texts[order.at(i)].text, meanings.at(i)));
            }
        }
        if (!ranges::contains(answers, values_answer(items))) {
            answers.push_back(values_answer(items));
        }
    } while (std::next_permutation(order.begin(), order.end()));
    return answers;
}

[[noreturn]] void ask_about_verbs(const Samples& verbs, bool may_be_results) {
    std::vector<std::string> losses;
    for (const Sample& verb : verbs.texts) {
        if (table::speaks_of(table::Topic::losing, verb.text)) {
            losses.push_back(value_item(verb.text, "loss"));
        }
    }
    std::vector<Answer> answers{values_answer({"*=win"}), values_answer({"*=loss"})};
    if (losses.size() == verbs.texts.size()) {
        std::swap(answers[0], answers[1]);
    } else if (!losses.empty()) {
        losses.emplace_back("*=win");
        answers.insert(answers.begin(), values_answer(losses));
    }
    if (verbs.texts.size() > 1 && may_be_results) {
        const std::vector<Answer> more = outcome_answers(verbs.texts);
        answers.insert(answers.end(), more.begin(), more.end());
    }
    throw Question(
        verbs.texts[0].span,
        compose("janken does not know who wins by {}; say it with {}",
                {quoted_samples(verbs), Option{"values", "VERB=win,VERB=loss,VERB=draw"}}),
        answers);
}

/// Asks about values that are codes or the file's own signs.
[[noreturn]] void ask_about_values(const Survey& survey, const Options& options) {
    Samples all = survey.written;
    for (const Sample& mark : survey.marks.texts) {
        add_sample(all, {mark.text, mark.span});
    }
    std::vector<Snippet> signs;
    signs.reserve(all.texts.size());
    for (const Sample& sample : all.texts) {
        signs.push_back({sample.text, sample.span});
    }
    const auto is_multiplier = [](const Snippet& sign) {
        return likely_multiplier(sign.text).has_value();
    };
    std::vector<Answer> answers;
    if (ranges::all_of(signs, is_multiplier)) {
        answers = multiplier_answers(signs, options);
    }
    if (options.maps_numbers && signs.size() == 1) {
        answers = {values_answer({value_item(signs[0].text,
                                             likely_multiplier(signs[0].text).value_or("skip"))}),
                   values_answer({value_item(signs[0].text, "skip")})};
    }
    const bool are_codes = survey.codes == survey.unknown.count && survey.codes > 0;
    if (!options.has_numbers()) {
        const std::vector<Answer> more =
            outcome_answers(survey.known > 0 && survey.unknown.count > 0 ? survey.unknown.texts
                                                                         : survey.written.texts);
        answers.insert(answers.end(), more.begin(), more.end());
    }
    Message cause =
        compose("say what the results {} mean, with {}: win, loss, draw, skip or a number",
                {quoted_samples(all), Option{"values", "TEXT=MEANING,..."}});
    if (are_codes && !options.has_numbers()) {
        answers.insert(answers.end(), {{{"chart"}}, {{"larger-wins"}}});
        cause = compose(
            "the results are codes, such as {}; keep them with {}, keep only who wins "
            "with {}, or say what each means with {}",
            {backquoted(all.texts[0].text), Option{"chart"}, Option{"larger-wins"},
             Option{"values", "1=win,-1=loss,0=draw"}});
    }
    throw Question(all.texts[0].span, cause, answers);
}

}  // namespace

Answer values_answer(const std::vector<std::string>& items) {
    return {{"values", join(items, ",")}};
}

std::vector<Answer> multiplier_answers(std::span<const Snippet> texts, const Options& options) {
    // Where keys list both the damage dealt and the damage taken, the first are enough.
    const bool has_dealt =
        ranges::any_of(texts, [](const Snippet& text) { return !may_run_backwards(text.text); });
    std::vector<std::string> items;
    std::size_t numbers = 0;
    for (const Snippet& text : texts) {
        const auto multiplier =
            has_dealt && may_run_backwards(text.text) ? std::nullopt : likely_multiplier(text.text);
        items.push_back(value_item(text.text, multiplier.value_or("skip")));
        numbers += multiplier ? 1U : 0U;
    }
    if (!options.maps_numbers && (numbers < 2 || 2 * numbers < texts.size())) {
        return {};
    }
    Answer plain = values_answer(items);
    if (!options.blank) {
        plain.push_back({"blank", "1"});
    }
    Answer with_sides = plain;
    with_sides.insert(with_sides.end(), {{"sides", "attacker,defender"}, {"even", "1"}});
    return options.has_sides() ? std::vector<Answer>{plain}
                               : std::vector<Answer>{plain, with_sides};
}

void ask_about_meanings(const Plan& plan, const Survey& survey, const Options& given) {
    if (survey.verbs.count > 0 && !given.has_numbers()) {
        ask_about_verbs(survey.verbs, given.values.empty() &&
                                          !std::holds_alternative<Sentences>(plan.parts[0].layout));
    }
    // Beside ◎, the mark for a win, ○ may be an ordinary result.
    const Names& written = survey.written.seen;
    const bool has_two_circles =
        written.contains("◎") &&
        (written.contains("○") || written.contains("◯") || written.contains("〇"));
    // A mark such as `/` usually means an empty cell. Beside real empty cells it may be a value.
    const bool has_unmapped_marks =
        given.maps_numbers && survey.has_empty_cells && survey.marks.count > 0;
    // A few unknown values among known ones are typos, which the reader reports.
    if ((survey.unknown.count > survey.known && !given.maps_outcomes) || has_unmapped_marks ||
        (has_two_circles && !given.has_numbers())) {
        ask_about_values(survey, given);
    }
}

}  // namespace janken::importer
