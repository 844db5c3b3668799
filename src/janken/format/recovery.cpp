#include "janken/format/recovery.hpp"

#include <algorithm>
#include <vector>

#include "janken/format/keys.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "janken/yaml/lookalikes.hpp"
#include "janken/yaml/rewriter.hpp"

namespace janken {
namespace {

constexpr std::size_t most_parses = 10;

/// A line that holds more than a comment.
struct LaidLine {
    std::uint32_t start;
    std::uint32_t indent;
    std::string_view text;  ///< After the indent.

    char32_t first() const { return meant_as(first_code_point(text).value); }
    std::size_t colon() const { return std::min(text.find(':'), text.find("：")); }
    bool has_key() const { return colon() != std::string_view::npos && first() != '-'; }

    std::string first_word() const {
        return fold(text.substr(0, std::min({colon(), text.find(' '), limits::name_bytes})));
    }

    bool ends_after_key() const {
        const std::string_view rest = text.substr(colon());
        const std::string_view value = trim(rest.substr(first_code_point(rest).size));
        return value.empty() || meant_as(first_code_point(value).value) == '#';
    }
};

using LaidLines = std::span<const LaidLine>;

std::vector<LaidLine> lay_out_lines(const Source& source) {
    std::vector<LaidLine> lines;
    for (std::size_t number = 1; number <= source.line_starts.size(); ++number) {
        const Span span = line_span(source, number);
        LaidLine line{span.begin, 0, text_of(source, span)};
        while (!line.text.empty() && is_blank(first_code_point(line.text).value)) {
            const CodePoint blank = first_code_point(line.text);
            line.indent += static_cast<std::uint32_t>(columns_of(blank.value));
            line.text.remove_prefix(blank.size);
        }
        if (!line.text.empty() && line.first() != '#') {
            lines.push_back(line);
        }
    }
    return lines;
}

/// The lines around `offset`, from one that starts a part up to the next such line.
template <typename StartsPart>
LaidLines part_at(LaidLines lines, std::size_t offset, StartsPart starts_part) {
    const auto after = std::partition_point(
        lines.begin() + 1, lines.end(), [&](const LaidLine& line) { return line.start <= offset; });
    auto first = after - 1;
    while (first != lines.begin() && !starts_part(*first)) {
        --first;
    }
    const auto last = std::find_if(after, lines.end(), starts_part);
    return lines.subspan(std::size_t(first - lines.begin()), std::size_t(last - first));
}

/// The entry at `offset` among those under a key; or the key's lines, if it cannot do without one.
LaidLines entry_at(LaidLines section, std::size_t offset) {
    if (section.size() < 2 || offset < section[1].start || !section[0].has_key() ||
        section[0].first_word() == "sides" || !section[0].ends_after_key() ||
        is_one_of(section[1].first(), U"[{")) {
        return section;
    }
    const LaidLines entries = section.subspan(1);
    const LaidLines entry = part_at(entries, offset, [&](const LaidLine& line) {
        return line.indent <= entries[0].indent &&
               (entries[0].first() == '-' ? line.first() == '-' : line.has_key());
    });
    return entry.size() == entries.size() ? section : entry;
}

class Blanker {
public:
    explicit Blanker(const Source& source) : text(source.text), lines_(lay_out_lines(source)) {}

    std::string text;
    std::set<std::string> keys;

    void blank_part_at(std::size_t offset) {
        if (lines_.empty() || (offset >= last_.begin && offset < last_.end)) {
            return;
        }
        const LaidLines section = part_at(lines_, offset, [&](const LaidLine& line) {
            return lines_[0].first() != '{' && line.indent <= lines_[0].indent && line.has_key();
        });
        if (text.compare(offset, 3, "---") == 0) {  // The keys of a second document are not ours.
            blank(span_of(offset, text.size()));
            keys.emplace();
            return;
        }
        const LaidLines part = entry_at(section, offset);
        const LaidLine* next = part.data() + part.size();
        blank(span_of(part[0].start,
                      next == lines_.data() + lines_.size() ? text.size() : next->start));
        keys.insert(section[0].first_word());
        // A key that lacks its colon, or is indented by mistake, has started no part of its own.
        const std::vector<std::string> known = keys_within(Within::ruleset);
        for (const LaidLine& line : part) {
            if (const std::string word = line.first_word(); ranges::contains(known, word)) {
                keys.insert(word);
            }
        }
    }

private:
    std::vector<LaidLine> lines_;
    Span last_;

    void blank(Span span) {
        last_ = span;
        std::replace_if(
            text.begin() + span.begin, text.begin() + span.end,
            [](char byte) { return byte != '\n'; }, ' ');
    }
};

/// An alias whose anchor has been blanked is not at fault itself.
bool has_lost_its_anchor(const Source& original, const Source& parsed, Span fault) {
    const std::string_view rest = std::string_view(parsed.text).substr(fault.begin);
    if (!rest.starts_with('*')) {
        return false;
    }
    const std::string anchor = '&' + std::string(rest.substr(1, rest.find_first_of(" \n,]}") - 1));
    return original.text.find(anchor) != parsed.text.find(anchor);
}

}  // namespace

Recovered parse_past_errors(const Reporter& reporter) {
    Recovered recovered;
    SourcePtr source = reporter.source;
    // The largest file is parsed twice at most.
    const std::size_t parses =
        std::min(most_parses, 2 * limits::file_bytes / (source->text.size() + 1) + 1);
    for (std::size_t parse = 0; parse < parses; ++parse) {
        Diagnostics faults;
        if (auto root = parse_yaml(source, faults)) {
            if (parse > 0 && root->kind != Node::Kind::map) {
                break;
            }
            recovered.root = std::move(*root);
            return recovered;
        }
        Diagnostic& fault = faults.front();
        fault.place.source = reporter.source;
        for (Note& note : fault.notes) {
            note.place.source = reporter.source;
        }
        if (!has_lost_its_anchor(*reporter.source, *source, fault.place.span)) {
            reporter.found.push_back(fault);
        }
        if (fault.code == Code::limit) {
            break;
        }
        Blanker blanker(*source);
        blanker.blank_part_at(fault.place.span.begin);
        for (const Edit& edit : fault.fix) {  // It stands for the same fault in other places.
            blanker.blank_part_at(edit.span.begin);
        }
        if (blanker.text == source->text) {
            break;
        }
        recovered.blanked_keys.merge(blanker.keys);
        source = make_source(source->name, std::move(blanker.text));
    }
    throw Stopped();
}

void mark_unread(const std::set<std::string>& blanked_keys, Document& document) {
    for (const std::string& key : blanked_keys) {
        if (!is_listed(key, "|name|description|version|translations|")) {
            document.unread.emplace_back();
            document.lacks_names =
                document.lacks_names ||
                !is_listed(key, "|rules|overrides|otherwise|expect|allow|points|chart|even|");
        }
    }
    // A lost tier would be taken for a hand, and so for a cycle or a ladder of one.
    for (auto* rules : {&document.rules, &document.overrides, &document.expected_rules}) {
        std::erase_if(*rules, [&](const Rule& rule) {
            return rule.names_a_tier && document.lacks_names && !blanked_keys.empty();
        });
    }
}

}  // namespace janken
