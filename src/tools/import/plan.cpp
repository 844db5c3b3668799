#include "tools/import/plan.hpp"

#include <array>

#include "janken/text/fold.hpp"
#include "janken/text/quote.hpp"
#include "table/lexicon.hpp"

namespace janken::importer {
namespace {

using Visit = std::function<void(const Triple&)>;

/// Visits a triple for each hand that a cell of opponents names.
void melt_cell(const Columns& columns, const Row& row, const Opponents& opponents,
               const Options& options, const Visit& visit) {
    const IsHand is_hand = [&](const std::string& name) { return columns.hands.contains(name); };
    const std::string_view cell = row.text(opponents.column);
    if (opponents.is_list && is_filler(cell) && !is_hand(fold(cell))) {
        return;
    }
    std::string scores;
    for (const std::string_view name :
         opponents.is_list ? listed_names(cell, is_hand) : std::vector{cell}) {
        Triple triple = triple_of(*columns.grid, row, columns.first, opponents, scores);
        triple.second.text = name;
        const std::string_view forwards = between(triple.phrase.text, triple.first.text, name);
        const std::string_view backwards = between(triple.phrase.text, name, triple.first.text);
        const bool is_turned = backwards.size() < forwards.size();
        triple.phrase.text = is_turned ? backwards : forwards;
        // A sentence that has the opponent first says by its verb alone who wins.
        if (is_turned && triple.slot == Slot::key &&
            outcome_of_key(triple.value.text, options) != Outcome::loss) {
            triple = {triple.second, triple.first, triple.phrase, Slot::verb};
        }
        visit(triple);
    }
}

void melt(const Part& part, const Options& options, const Visit& visit) {
    if (const auto* matrix = std::get_if<Matrix>(&part.layout)) {
        for (const Line& row : matrix->rows) {
            for (const Line& column : matrix->columns) {
                const Row& cells = matrix->grid->rows[row.index];
                if (column.index < cells.cells.size() || matrix->fills_rows) {
                    visit({row.name, column.name, matrix->grid->cell(cells, column.index),
                           Slot::result});
                }
            }
        }
    } else if (const auto* columns = std::get_if<Columns>(&part.layout)) {
        for (const Row* row : columns->rows) {
            for (const Opponents& opponents : columns->opponents) {
                melt_cell(*columns, *row, opponents, options, visit);
            }
        }
    } else if (const auto* sentences = std::get_if<Sentences>(&part.layout)) {
        for (const Triple& triple : *sentences) {
            visit(triple);
        }
    }
}

/// A verb as a ruleset keeps it. A code or a single sign is no verb.
std::string as_verb(std::string_view text) {
    const bool is_sign = text.size() < 2 || is_code(text) || is_arrow(text) || result_of(text);
    // Web pages are full of no-break spaces.
    return is_sign ? "" : replace_each(text, "\u00A0", " ");
}

Statement as_statement(const Meaning& meaning, std::string_view verb) {
    if (const auto* outcome = std::get_if<Outcome>(&meaning)) {
        return Result{*outcome, *outcome == Outcome::win ? as_verb(verb) : ""};
    }
    const auto* number = std::get_if<Number>(&meaning);
    return number != nullptr ? Statement(*number) : Blank{};
}

/// Whether an unknown phrase may deny a win: "usually loses to", "does not beat", "weak".
bool may_deny_a_win(std::string_view phrase) {
    using table::Topic;
    if (table::speaks_of(Topic::denial, phrase)) {
        return table::speaks_of(Topic::winning, phrase) ||
               table::speaks_of(Topic::attacking, phrase);
    }
    const std::vector<std::string> words = table::words_of(phrase);
    // A plain transitive verb, such as "takes" or "ties up", is a win whatever its stem.
    const bool is_transitive =
        words.size() == 1
            ? words[0].ends_with('s')
            : words.empty() || !is_listed(words.back(), "|to|against|vs|from|of|by|with|than|");
    return !is_transitive &&
           (table::speaks_of(Topic::losing, phrase) || table::speaks_of(Topic::drawing, phrase));
}

/// The result of a pair that is `listed` as such, with a phrase beside it. Any phrase is the
/// winner's verb there, unless it says something else.
Statement with_phrase(Outcome listed, const Triple& triple, const Options& options) {
    const std::string_view phrase = triple.phrase.text;
    const bool may_decide = triple.slot == Slot::key;
    std::optional<table::Verb> verb = is_filler(phrase) ? table::Verb{} : table::parse_verb(phrase);
    const Value* const value = phrase.empty() ? nullptr : options.value_of(phrase);
    if (may_decide && value != nullptr) {
        return as_statement(value->meaning, value->may_be_verb ? phrase : "");
    }
    if (!verb && (is_code(phrase) || may_deny_a_win(phrase))) {
        if (may_decide) {
            return options.other_values ? as_statement(*options.other_values, phrase)
                                        : Unknown{triple.phrase, true};
        }
        verb.emplace();
    }
    if (verb && verb->outcome != Outcome::win && may_decide) {
        return Result{verb->outcome};
    }
    return Result{listed, listed == Outcome::draw ? "" : verb ? verb->kept : as_verb(phrase)};
}

/// The outcome of a triple whose value is the name of one of its two hands.
std::optional<Outcome> by_name(const Triple& triple) {
    const std::string name = fold(triple.value.text);
    const bool is_first = name == fold(triple.first.text);
    const bool is_second = name == fold(triple.second.text);
    if (is_first == is_second) {
        return is_first ? std::optional(Outcome::draw) : std::nullopt;
    }
    return is_first == (triple.slot == Slot::loser) ? Outcome::loss : Outcome::win;
}

/// What a value that the options do not name says in words.
std::optional<Result> known_result(const Triple& triple) {
    const std::string_view text = triple.value.text;
    const bool is_titled = triple.slot == Slot::winner || triple.slot == Slot::loser;
    std::optional<Outcome> outcome = is_titled ? by_name(triple) : std::nullopt;
    if (!outcome && triple.slot != Slot::verb) {
        outcome = result_of(text);
        outcome = outcome || is_code(text) ? outcome : by_name(triple);
    }
    if (outcome) {
        return Result{*outcome};
    }
    const auto verb = table::parse_verb(text);
    return verb ? std::optional(Result{verb->outcome, verb->kept}) : std::nullopt;
}

Statement statement_of_value(const Triple& triple, const Options& options) {
    const std::string_view text = triple.value.text;
    const std::string_view verb = triple.slot == Slot::verb ? text : "";
    if (const Value* const value = options.value_of(text)) {
        return as_statement(value->meaning, value->may_be_verb ? verb : "");
    }
    // `*=win` is for the verbs that janken does not know, and leaves "loses to" a loss.
    const bool is_other = options.other_values && !text.empty();
    if (is_other && !std::holds_alternative<Outcome>(*options.other_values)) {
        return as_statement(*options.other_values, "");
    }
    if (!options.has_numbers()) {
        if (const auto result = known_result(triple)) {
            return *result;
        }
    } else if (const auto number = read_number(text)) {
        return *number;
    } else if (const auto scores = read_scores(text)) {
        return *scores;
    }
    if (is_filler(text) && triple.slot == Slot::verb && options.values.empty()) {
        return Result{Outcome::win};
    }
    // A hand's own cell may be crossed out.
    if (is_filler(text) ||
        (fold(text) == "x" && fold(triple.first.text) == fold(triple.second.text))) {
        return Blank{};
    }
    return is_other ? as_statement(*options.other_values, verb)
                    : Unknown{triple.value, triple.slot == Slot::verb};
}

}  // namespace

void Part::leave_out_line(const Source& source, Span span) {
    left_out.push_back("line " + std::to_string(line_of(source, span.begin)));
}

Triple triple_of(const Grid& grid, const Row& row, std::size_t first, const Opponents& opponents,
                 std::string& scores) {
    const Snippet second = grid.cell(row, opponents.column);
    const auto cell = [&](std::optional<std::size_t> column, std::string_view otherwise) {
        return column ? grid.cell(row, *column) : Snippet{otherwise, second.span};
    };
    Triple triple{grid.cell(row, first), second, cell(opponents.value, opponents.key.text),
                  opponents.slot, cell(opponents.phrase, "")};
    const std::string_view second_score = cell(opponents.second_score, "").text;
    if (opponents.second_score && !(is_filler(triple.value.text) && is_filler(second_score))) {
        scores = std::string(triple.value.text).append(":").append(second_score);
        triple.value.text = scores;
    }
    return triple;
}

std::string_view between(std::string_view phrase, std::string_view subject,
                         std::string_view object) {
    std::string_view rest = phrase.substr(0, phrase.find_last_not_of(".!") + 1);
    const std::size_t whole = rest.size();
    if (rest.size() > subject.size() + 1 && rest[subject.size()] == ' ' &&
        fold(rest.substr(0, subject.size())) == fold(subject)) {
        rest.remove_prefix(subject.size() + 1);
    }
    if (rest.size() > object.size() + 1 && rest[rest.size() - object.size() - 1] == ' ' &&
        fold(rest.substr(rest.size() - object.size())) == fold(object)) {
        rest.remove_suffix(object.size() + 1);
    }
    return rest.size() < whole ? trim(rest) : phrase;
}

void for_each_triple(const Plan& plan, const Visit& visit) {
    const Options& options = plan.options;
    for (const Part& part : plan.parts) {
        melt(part, options, [&](Triple triple) {
            if (triple.slot == Slot::key && triple.value.text.empty()) {
                triple.value.text = part.key.text;
            }
            if (options.transpose == true) {
                std::swap(triple.first, triple.second);
            }
            if (!options.drops(triple.first.text) && !options.drops(triple.second.text)) {
                visit(triple);
            }
        });
    }
}

std::optional<Meaning> meaning_of_key(std::string_view key, const Options& options) {
    constexpr std::array outcomes{Outcome::win, Outcome::loss, Outcome::draw};
    if (key.empty()) {
        return Outcome::win;
    }
    if (const Value* const value = options.value_of(key)) {
        return value->meaning;
    }
    std::optional<Outcome> titled = outcome_of(role_of(key));
    for (std::size_t i = 1; i < options.keys.size(); ++i) {
        if (fold(options.keys[i]) == fold(key)) {
            return outcomes.at(i - 1);
        }
        // The user's key for a role replaces the usual ones.
        titled = titled == outcomes.at(i - 1) ? std::nullopt : titled;
    }
    const bool yields =
        options.other_values && !std::holds_alternative<Outcome>(*options.other_values);
    return titled && !yields ? std::optional<Meaning>(*titled) : std::nullopt;
}

std::optional<Outcome> outcome_of_key(std::string_view key, const Options& options) {
    const auto meaning = meaning_of_key(key, options);
    const auto* outcome = meaning ? std::get_if<Outcome>(&*meaning) : nullptr;
    return outcome != nullptr ? std::optional(*outcome) : std::nullopt;
}

bool has_meaning(std::string_view key, const Options& options) {
    return !key.empty() && meaning_of_key(key, options) && !options.skips(key);
}

Statement statement_of(const Triple& triple, const Options& options) {
    Statement said = Unknown{triple.value, false};
    if (triple.slot != Slot::key) {
        said = statement_of_value(triple, options);
    } else if (const auto meaning = meaning_of_key(triple.value.text, options);
               meaning || options.other_values) {
        said = as_statement(meaning ? *meaning : *options.other_values, "");
    }
    const auto* result = std::get_if<Result>(&said);
    if (result != nullptr && !triple.phrase.text.empty()) {
        said = with_phrase(result->outcome, triple, options);
    }
    return said;
}

}  // namespace janken::importer
