#include "api/import.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/encoding.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"

namespace janken {
namespace {

struct ListOption {
    std::size_t fewest;
    std::size_t most;
    std::size_t most_empty;
    std::string_view usage;
};

/// The different words that an option gives between commas.
std::vector<std::string> import_list(const std::optional<std::string>& given, ListOption option) {
    if (!given) {
        return {};
    }
    std::vector<std::string> words(1);
    for (const char byte : replace_each(*given, "，", ",")) {
        if (byte == ',') {
            words.emplace_back();
        } else {
            words.back() += byte;
        }
    }
    std::set<std::string> different;
    std::size_t empty = 0;
    for (std::string& word : words) {
        word = std::string(trim(word));
        empty += word.empty() ? 1U : 0U;
        different.insert(fold(word));
    }
    different.erase("");
    if (words.size() < option.fewest || words.size() > option.most || empty > option.most_empty ||
        different.size() + empty != words.size()) {
        throw Failure(Blame::call, fmt::format("{}, not {}", option.usage, backquoted(*given)));
    }
    return words;
}

std::optional<importer::Number> import_number(const std::optional<std::string>& given,
                                              std::string_view option, bool applies) {
    if (!given) {
        return std::nullopt;
    }
    if (!applies) {
        throw Failure(Blame::call, fmt::format("{} goes with --larger-wins or --chart", option));
    }
    const auto number = importer::read_number(*given);
    if (!number || number->is_too_large) {
        throw Failure(Blame::call, fmt::format("{} takes a number such as 1, 0 or 50%, not {}",
                                               option, backquoted(*given)));
    }
    return number;
}

importer::Options import_options(const ImportRequest& request) {
    const bool has_numbers = request.larger_wins || request.chart;
    if ((request.words && has_numbers) || (request.larger_wins && request.chart)) {
        throw Failure(Blame::call, fmt::format("give either {} or {}, not both",
                                               request.words ? "--words" : "--larger-wins",
                                               request.chart ? "--chart" : "--larger-wins"));
    }
    if (request.blank && request.even && !request.sides) {
        throw Failure(Blame::call, "without --sides, give either --blank or --even, not both");
    }
    importer::Options options{
        .words = import_list(
            request.words,
            {3, 3, 1,
             "--words takes three different words for a win, a loss and a draw, as in 1,-1,0"}),
        .larger_wins = request.larger_wins,
        .chart = request.chart,
        .blank = import_number(request.blank, "--blank", has_numbers),
        .sides = import_list(
            request.sides, {2, 2, 0, "--sides takes two different names, as in attacker,defender"}),
        .even = import_number(request.even, "--even", has_numbers),
        .columns = import_list(
            request.columns,
            {2, 4, 0, "--columns takes two to four different titles or numbers, as in 1,2,score"}),
        .keys = import_list(
            request.keys, {2, 4, 2, "--keys takes two to four different keys, as in id,counters"}),
        .reverse = request.reverse};
    if (request.beats == "next") {
        options.ring = importer::RingDirection::next;
    } else if (request.beats == "previous") {
        options.ring = importer::RingDirection::previous;
    } else if (request.beats) {
        throw Failure(Blame::call,
                      "--beats takes next or previous, not " + backquoted(*request.beats));
    }
    return options;
}

}  // namespace

importer::Imported import_file(const ImportRequest& request) {
    const importer::Options options = import_options(request);
    const std::string name = printable(request.name);
    if (request.bytes.size() > limits::file_bytes) {
        throw Failure(Blame::input, fmt::format("{} is larger than the limit of {} MiB", name,
                                                limits::file_bytes >> 20U));
    }
    if (is_workbook(request.bytes)) {
        throw Failure(Blame::input, name + " is a workbook or an archive; save the sheet as CSV");
    }
    Decoded decoded = decode(request.bytes, request.encoding);
    SourcePtr source = make_source(request.name, std::move(decoded.text));
    if (decoded.fault) {
        const std::size_t end = source->text.size();
        throw Failure(
            Blame::input,
            fmt::format("{}: {}\nif the file is in another encoding, name it, as in "
                        "--encoding Shift_JIS, GBK or Windows-1252",
                        printable(describe({source, span_of(end, end)})), *decoded.fault));
    }
    return importer::import_rules(source, options);
}

}  // namespace janken
