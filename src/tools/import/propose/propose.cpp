#include "tools/import/propose/propose.hpp"

#include <algorithm>

#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "table/dialect.hpp"
#include "tools/import/propose/finders.hpp"
#include "tools/import/read/read.hpp"

namespace janken::importer {
namespace {

/// A ring in plain text: one row of names, or a name on each line.
std::optional<Part> find_text_ring(const Profile& profile, const Options& options) {
    std::vector<Snippet> names = profile.lines;
    std::erase_if(names, [](const Snippet& line) { return is_heading(line.text); });
    const auto is_row = [](const Snippet& line) {
        return ranges::any_of(table::usual_delimiters, [&](std::string_view mark) {
            return (mark == "\t" || !trim(mark).empty()) &&
                   line.text.find(mark) != std::string::npos;
        });
    };
    const auto kept = std::make_shared<Kept>();
    if (names.size() == 1) {
        const std::string_view line = names[0].text;
        const Grid grid{profile.source, "", table::read_rows(line, table::guess_dialect(line))};
        names.clear();
        for (std::size_t i = 0; !grid.rows.empty() && i < grid.rows[0].cells.size(); ++i) {
            if (const Snippet name = grid.cell(grid.rows[0], i); !name.text.empty()) {
                names.push_back({kept->emplace_front(name.text), name.span});
            }
        }
    } else if (ranges::any_of(names, is_row)) {
        return std::nullopt;
    }
    std::optional<Part> ring = find_ring(profile.source, names, options);
    if (ring) {
        ring->kept = kept;
        for (const Snippet& line : profile.lines) {
            if (is_heading(line.text)) {
                ring->leave_out_line(*profile.source, line.span);
            }
        }
    }
    return ring;
}

/// The first shape that fits, in the manual's order. An option for one shape rules out the others.
std::optional<Part> find_in_text(const Profile& profile, const Options& options) {
    const GridPtr& grid = profile.grid;
    if (options.ring) {
        return find_text_ring(profile, options);
    }
    if (!options.columns.empty()) {
        return find_columns(grid, false, options);
    }
    std::optional<Part> part = options.keys.empty() ? find_matrix(grid, options) : std::nullopt;
    // A matrix may start with a bracket, as in `[attacker]`. No other shape of text does.
    if (part || !profile.syntax.empty() || (part = find_columns(grid, false, options))) {
        return part;
    }
    part = grid->is_spaced() ? std::nullopt : find_matrix(grid, options, true);
    part = part ? std::move(part) : find_sentences(profile.source, profile.lines);
    return part ? std::move(part) : find_text_ring(profile, options);
}

[[noreturn]] void stop_at_unknown_shape(const Profile& profile, const Options& options) {
    const std::string name = printable(profile.source->name);
    if (options.ring) {
        throw Failure(Blame::call,
                      compose("{} is for a bare ring of three or more hands, and {} is not one",
                              {Option{"beats"}, name}));
    }
    throw Failure(Blame::input, compose(R"(cannot tell who beats whom in {}
import reads:
  a matrix with hands along its edges, of words (win, lose, draw) or of numbers
  a table of pairs: winner, loser and perhaps a verb; or two hands and a result ({})
  a JSON or YAML map from each hand to the hands that it beats, or to its result against each
  records with `name` and `beats`, or other keys ({}; in a table, up to 64 columns)
  a bare ring of hands
  sentences, one a line: Rock crushes Scissors, with a name of several words in quotes
for any other shape, "Other shapes" in the manual's page on importing shows how jq makes pairs of it)",
                                        {name, Option{"columns"}, Option{"keys"}}));
}

void require_options_to_apply(const Plan& plan, const Options& given) {
    const Part& part = plan.parts[0];
    const auto says = [&](std::string_view name) {
        return ranges::any_of(part.options, [&](const Option& one) { return one.name == name; });
    };
    if (!given.columns.empty() && !std::holds_alternative<Columns>(part.layout)) {
        stop_at_idle(plan, "columns");
    }
    if (!given.keys.empty() && !says("keys")) {
        stop_at_idle(plan, "keys");
    }
    for (const Option& option : given.given) {
        if (given.ring && is_listed(option.name, "|values|words|chart|larger-wins|sides|")) {
            stop_at_idle(plan, option.name);
        }
    }
}

/// The one plan for these options. Throws a `Question` if there may be several.
Plan guess(const Profile& profile, const Options& given) {
    require_consistent(given);
    Plan plan{profile.source, given};
    if (profile.tree) {
        plan.parts = find_in_tree(profile, given);
    } else if (given.at && profile.syntax.empty()) {
        throw Failure(Blame::call, compose("{} is for JSON and YAML, and {} is neither",
                                           {Option{"at"}, printable(profile.source->name)}));
    }
    if (plan.parts.empty() && profile.grid) {
        if (std::optional<Part> part = find_in_text(profile, given)) {
            plan.parts.push_back(std::move(*part));
        }
    }
    if (plan.parts.empty() && !profile.syntax.empty()) {
        plan.parts.emplace_back().unreadable = {profile.syntax, profile.syntax.size()};
        return plan;
    }
    if (plan.parts.empty()) {
        stop_at_unknown_shape(profile, given);
    }
    require_options_to_apply(plan, given);
    // No option can say how each of several parts is read.
    for (const Option& option : plan.parts.size() == 1 ? plan.parts[0].options : Answer{}) {
        if (ranges::none_of(given.given,
                            [&](const Option& own) { return own.name == option.name; })) {
            set_option(plan.options, option);
        }
    }
    ask_before_reading(plan, given);
    return plan;
}

/// Follows each answer to each question, depth first.
class Search {
public:
    Search(const Profile& profile, const std::function<void(const Candidate&)>& visit)
        : profile_(profile),
          visit_(visit),
          // Each step reads the source again, so a large one gets few.
          steps_left_(std::clamp<std::size_t>(2 * limits::file_bytes / profile.source->text.size(),
                                              8, 200)) {}

    /// Whether some plan came of these options.
    bool follow(const Options& options, const Answer& answers) {
        std::optional<Question> question;
        try {
            const Plan plan = guess(profile_, options);
            Claims claims = read(plan);
            ask_after_reading(plan, options, claims);
            visit_({plan, claims, answers});
            return true;
        } catch (const Question& raised) {
            question = raised;
        }
        doubt_.is_closed = doubt_.is_closed && question->is_closed;
        const std::size_t position = questions_.size();
        bool has_plans = false;
        for (const Answer& answer : question->answers) {
            has_plans = try_answer(options, answers, answer) || has_plans;
        }
        const auto is_same = [&](const Question& other) { return other.span == question->span; };
        const bool is_first = answers.empty();
        if (is_first) {
            std::erase_if(questions_, is_same);
        }
        if (is_first || (has_plans && ranges::none_of(questions_, is_same))) {
            questions_.insert(
                questions_.begin() + static_cast<std::ptrdiff_t>(is_first ? 0 : position),
                *question);
        }
        return has_plans;
    }

    std::optional<Doubt> doubt(bool has_plans) {
        if (!has_plans && refusal_) {
            throw Failure(*refusal_);
        }
        for (const Question& question : questions_) {
            doubt_.causes =
                doubt_.causes + compose(&question == questions_.data() ? "{}: {}" : "\n{}: {}",
                                        {place_of(profile_.source, question.span), question.cause});
        }
        return questions_.empty() ? std::nullopt : std::optional(doubt_);
    }

private:
    bool try_answer(Options options, Answer answers, const Answer& answer) {
        if (steps_left_ == 0) {
            doubt_.is_closed = false;
            return false;
        }
        --steps_left_;
        try {
            for (const Option& option : answer) {
                set_option(options, option);
                std::erase_if(answers, [&](const Option& earlier) {
                    return !ranges::contains(options.given, earlier);
                });
                answers.push_back(option);
            }
            return follow(options, answers);
        } catch (const Failure& failure) {
            doubt_.is_closed = false;
            // A fault of the source, such as a limit that it passes, matters more than a question.
            if (failure.blame == Blame::input && !refusal_) {
                refusal_ = failure;
            }
            return false;
        }
    }

    const Profile& profile_;
    const std::function<void(const Candidate&)>& visit_;
    std::size_t steps_left_;
    Doubt doubt_;
    std::vector<Question> questions_;  ///< The first, and each later one on the way to a plan.
    std::optional<Failure> refusal_;
};

}  // namespace

bool admit_row(const Grid& grid, const Row& row, const Row* header, Part& part, bool names_a_hand) {
    const auto are_same = [](const table::Cell& a, const table::Cell& b) {
        return a.text == b.text;
    };
    if (!names_a_hand &&
        (row.text(0).starts_with("# ") ||
         (header != nullptr && std::equal(row.cells.begin(), row.cells.end(), header->cells.begin(),
                                          header->cells.end(), are_same)))) {
        part.leave_out_line(*grid.source, grid.span(row));
        return false;
    }
    if (!row.fault.empty()) {
        part.unreadable.add(Code::syntax, row.fault, {grid.source, grid.span(row)});
    }
    return row.fault.empty();
}

void leave_out_titles(const Grid& grid, const Row* end, Part& part) {
    for (const Row* row = grid.rows.data(); row != end; ++row) {
        part.leave_out_line(*grid.source, grid.span(*row));
        part.labels.push_back({trim(row->raw), grid.span(*row)});
    }
}

std::optional<Doubt> propose(const Profile& profile, const Options& options,
                             const std::function<void(const Candidate&)>& visit) {
    Search search(profile, visit);
    const bool has_plans = search.follow(options, {});
    return search.doubt(has_plans);
}

}  // namespace janken::importer
