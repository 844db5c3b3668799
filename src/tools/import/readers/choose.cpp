#include <algorithm>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"
#include "table/delimited.hpp"
#include "tools/import/detect/lines.hpp"
#include "tools/import/names.hpp"
#include "tools/import/question.hpp"
#include "tools/import/readers/readers.hpp"

namespace janken::importer {
namespace {

constexpr std::string_view known_shapes = R"(import reads:
  a matrix with hands along both edges, of words (win, lose, draw) or of numbers
  a table of pairs: winner, loser and perhaps a verb; or two hands and a result (--columns A,B,RESULT)
  a JSON or YAML map from each hand to the hands that it beats, or to {loser: verb}
  records with `name` and `beats`, or the keys in --keys NAME,BEATS (in a table, up to 64 columns)
  a bare ring of hands, with --beats next or --beats previous
  sentences, one a line: Rock crushes Scissors)";

/// By its name, its first bracket or its many keys. Such a file's syntax errors are reported.
bool looks_like_tree(const Source& source, const std::vector<Snippet>& lines) {
    const std::string name = fold(source.name);
    std::size_t keys = 0;
    std::size_t content = 0;
    for (const Snippet& line : lines) {
        if (is_remark(line.text)) {
            continue;
        }
        if (content++ == 0 && (line.text.starts_with('{') || line.text.starts_with('['))) {
            return true;
        }
        const std::string text = normalise(line.text);
        keys += text.ends_with(':') || text.find(": ") != std::string::npos ? 1U : 0U;
    }
    return name.ends_with(".json") || name.ends_with(".yaml") || name.ends_with(".yml") ||
           2 * keys > content;
}

/// With every remark as a comment of YAML's own, and so with everything else in its place.
SourcePtr with_yaml_comments(const Source& source, const std::vector<Snippet>& lines) {
    std::string text = source.text;
    for (const Snippet& line : lines) {
        const std::size_t before = text.find_last_not_of(" \t", line.span.begin - std::size_t{1});
        const bool leads =
            line.span.begin == 0 || before == std::string::npos || text[before] == '\n';
        if (leads && is_remark(line.text)) {
            text[line.span.begin] = '#';
        }
    }
    return make_source(source.name, std::move(text));
}

/// One row of names, or a name on each line.
bool read_text_ring(const std::vector<Snippet>& lines, Reading& reading) {
    std::vector<Snippet> names;
    std::copy_if(lines.begin(), lines.end(), std::back_inserter(names),
                 [](const Snippet& line) { return !is_heading(line); });
    const auto is_row = [](const Snippet& line) {
        return std::any_of(table::usual_delimiters.begin(), table::usual_delimiters.end(),
                           [&](std::string_view mark) {
                               return mark != " " && mark != "　" &&
                                      line.text.find(mark) != std::string::npos;
                           });
    };
    if (names.size() == 1) {
        const Snippet line = names[0];
        const Grid row = split_grid(*make_source("", line.text));
        names.clear();
        for (const Snippet& cell : row.rows.empty() ? std::vector<Snippet>{} : row.rows[0].cells) {
            names.push_back(
                {cell.text, {line.span.begin + cell.span.begin, line.span.begin + cell.span.end}});
        }
        std::erase_if(names, [](const Snippet& name) { return name.text.empty(); });
    } else if (ranges::any_of(names, is_row)) {
        return false;
    }
    if (!read_ring(names, reading)) {
        return false;
    }
    for (const Snippet& line : lines) {
        if (is_heading(line)) {
            reading.leave_out_line(line.span);
        }
    }
    return true;
}

/// An option that names columns or keys says which shape it is.
bool read_table(Reading& reading) {
    const Grid grid = split_grid(*reading.source);
    const Options& options = reading.options;
    if (!options.columns.empty()) {
        return read_pairs(grid, reading);
    }
    return (options.keys.empty() && read_matrix(grid, reading)) || read_records(grid, reading) ||
           read_pairs(grid, reading) || (!is_spaced(grid) && refuse_rectangle(grid, reading));
}

bool read_any_shape(Reading& reading) {
    const std::vector<Snippet> lines = split_lines(*reading.source);
    if (lines.size() > limits::values) {
        reading.refuse_past_limit(lines[limits::values].span,
                                  with_commas(limits::values) + " lines");
    }
    const bool is_tree = looks_like_tree(*reading.source, lines);
    const bool may_be_tree = is_tree || ranges::any_of(lines, is_heading);
    Diagnostics syntax;
    const auto root =
        may_be_tree ? parse_yaml(with_yaml_comments(*reading.source, lines), syntax) : std::nullopt;
    // Plain lines are YAML too: one long scalar.
    const bool has_tree = root && !root->children.empty();
    if (has_tree && read_tree(*root, reading)) {
        return true;
    }
    if (is_tree && (has_tree || !root)) {
        // A matrix may still start with a bracket, as in `[attacker]`.
        if (!reading.options.ring && !has_tree &&
            read_matrix(split_grid(*reading.source), reading)) {
            return true;
        }
        reading.unreadable = syntax;
        return !root;
    }
    return (!reading.options.ring && (read_table(reading) || read_sentences(lines, reading))) ||
           read_text_ring(lines, reading);
}

std::string sentence_advice(const Reading& reading) {
    const std::vector<Snippet> lines = split_lines(*reading.source);
    const auto unclear = looks_like_tree(*reading.source, lines)
                             ? std::nullopt
                             : find_unclear_sentence(lines, reading);
    return unclear ? fmt::format(
                         "if line {} is a sentence, its hands or its verb are unclear: put a "
                         "name of several words in quotes,\nand write `beats`, `loses to` "
                         "or `ties with` for a verb that could mean another\n",
                         reading.line_of(*unclear))
                   : "";
}

void read_or_ask(Reading& reading) {
    const std::string name = printable(reading.source->name);
    const Options& options = reading.options;
    if (trim(reading.source->text).empty()) {
        throw Failure(Blame::input, name + " is empty");
    }
    if (!read_any_shape(reading)) {
        if (options.ring) {
            throw Failure(Blame::call, fmt::format("--beats is for a bare ring of three or more "
                                                   "hands, and {} is not one",
                                                   name));
        }
        throw Failure(Blame::input, fmt::format("cannot tell who beats whom in {}\n{}{}", name,
                                                sentence_advice(reading), known_shapes));
    }
    const auto refuse_idle = [&](bool idle, std::string_view option) {
        if (idle && reading.unreadable.empty()) {
            throw Failure(Blame::call, fmt::format("{} does not apply to {}, which reads as {}",
                                                   option, name, reading.shape));
        }
    };
    if (options.columns.empty()) {
        refuse_fused_names(reading);
    }
    refuse_idle(!options.words.empty() && !reading.has_result_cells, "--words");
    refuse_idle(options.larger_wins && !reading.has_result_cells, "--larger-wins");
    refuse_idle(options.chart && !reading.has_result_cells, "--chart");
    refuse_idle(options.has_sides() && !reading.has_result_cells, "--sides");
    refuse_idle(!options.keys.empty() && !reading.has_records, "--keys");
    refuse_idle(!options.columns.empty() && !reading.has_columns, "--columns");
}

/// What comes of an answer, from the best to the worst.
enum class Trial { consistent, contradictory, unreadable, refused };

Trial try_answer(const Answer& answer, const SourcePtr& source, std::string& refusal) {
    Reading reading(source, answer.options);
    try {
        read_or_ask(reading);
    } catch (const Question&) {
        return Trial::consistent;
    } catch (const Failure& failure) {
        refusal = failure.what();
        return Trial::refused;
    }
    if (!reading.unreadable.empty()) {
        return Trial::unreadable;
    }
    return reading.conflicts().empty() && reading.self_wins().empty() ? Trial::consistent
                                                                      : Trial::contradictory;
}

/// The question, with those of its answers that fare best.
Failure pose(const Question& question, const Reading& reading) {
    constexpr std::size_t most_tried = 16;
    std::vector<const Answer*> offered;
    Trial best = Trial::unreadable;
    std::string refusal;
    for (const Answer& answer :
         std::span(question.answers).first(std::min(question.answers.size(), most_tried))) {
        const Trial trial = try_answer(answer, reading.source, refusal);
        if (trial < best) {
            best = trial;
            offered.clear();
        }
        if (trial == best) {
            offered.push_back(&answer);
        }
    }
    if (offered.empty() && !refusal.empty()) {
        return {Blame::input, refusal};
    }
    std::size_t width = 0;
    for (const Answer* const answer : offered) {
        width = std::max(width, display_width(answer->typed));
    }
    std::string message = fmt::format("{}: {}", reading.place_of(question.span), question.what());
    for (const Answer* const answer : offered) {
        message += fmt::format("\n  {}  {}", pad_right(answer->typed, width), answer->condition);
    }
    return {Blame::call, message};
}

}  // namespace

void read_source(Reading& reading) {
    try {
        read_or_ask(reading);
    } catch (const Question& question) {
        throw pose(question, reading);
    }
}

}  // namespace janken::importer
