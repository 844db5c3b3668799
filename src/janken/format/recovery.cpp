#include "janken/format/recovery.hpp"

#include <algorithm>
#include <vector>

#include "janken/model/limits.hpp"
#include "janken/text/fold.hpp"
#include "janken/yaml/lookalikes.hpp"

namespace janken {
namespace {

constexpr std::size_t most_parses = 10;

using yaml::Line;
using Lines = std::span<const Line>;

/// The lines around `offset`, from one that starts a part up to the next such line.
template <typename StartsPart>
Lines part_at(Lines lines, std::size_t offset, StartsPart starts_part) {
    const auto after = std::partition_point(lines.begin() + 1, lines.end(),
                                            [&](const Line& line) { return line.start <= offset; });
    auto first = after - 1;
    while (first != lines.begin() && !starts_part(*first)) {
        --first;
    }
    const auto last = std::find_if(after, lines.end(), starts_part);
    return lines.subspan(std::size_t(first - lines.begin()), std::size_t(last - first));
}

class Blanker {
public:
    explicit Blanker(const Source& source) : text(source.text), source_(source) {
        for (std::size_t number = 1; number <= source.line_starts.size(); ++number) {
            const Line line = yaml::read_line(source, number, vocabulary());
            if (line.content.begin < line.content.end) {
                lines_.push_back(line);
            }
        }
    }

    std::string text;
    Stake lost = Stake::nothing;

    void blank_part_at(std::size_t offset) {
        if (lines_.empty() || (offset >= last_.begin && offset < last_.end)) {
            return;
        }
        if (text.compare(offset, 3, "---") == 0) {  // A second document goes as a whole.
            blank(span_of(offset, text.size()));
            lost = Stake::names;
            return;
        }
        const Lines section = part_at(lines_, offset, [&](const Line& line) {
            return first_of(lines_[0]) != '{' && line.indent <= lines_[0].indent && has_key(line);
        });
        const Lines part = entry_at(section, offset);
        const Line* next = part.data() + part.size();
        blank(span_of(part[0].start,
                      next == lines_.data() + lines_.size() ? text.size() : next->start));
        const FormatKey* owner = top_key_of(section[0]);
        lost = std::max(lost, owner == nullptr ? Stake::names : owner->stake);
        // A key that lacks its colon, or is indented by mistake, has started no part of its own.
        for (const Line& line : part) {
            if (const FormatKey* key = top_key_of(line)) {
                lost = std::max(lost, key->stake);
            }
        }
    }

private:
    const Source& source_;
    std::vector<Line> lines_;  ///< Those that hold more than a comment.
    Span last_;                ///< The part that was blanked last.

    char32_t first_of(const Line& line) const {
        return meant_as(first_code_point(text_of(source_, line.content)).value);
    }

    bool has_key(const Line& line) const { return line.colon && first_of(line) != '-'; }

    /// The top-level key that the line's first word names, or null.
    const FormatKey* top_key_of(const Line& line) const {
        const std::string_view words = text_of(
            source_, {line.content.begin, line.colon ? line.colon->begin : line.content.end});
        return find_key(Within::ruleset,
                        fold(words.substr(0, std::min(words.find(' '), limits::name_bytes))));
    }

    /// The entry at `offset` among those under a key; or the whole section, if the key cannot do
    /// without that entry.
    Lines entry_at(Lines section, std::size_t offset) const {
        const Line& head = section[0];
        if (section.size() < 2 || offset < section[1].start || !has_key(head) ||
            head.colon.value().end < head.content.end ||
            top_key_of(head) == find_key(Within::ruleset, "sides") ||
            is_one_of(first_of(section[1]), U"[{")) {
            return section;
        }
        const Lines entries = section.subspan(1);
        const Lines entry = part_at(entries, offset, [&](const Line& line) {
            return line.indent <= entries[0].indent &&
                   (first_of(entries[0]) == '-' ? first_of(line) == '-' : has_key(line));
        });
        return entry.size() == entries.size() ? section : entry;
    }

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

Salvaged parse_with_recovery(const Reporter& reporter) {
    Stake lost = Stake::nothing;
    SourcePtr source = reporter.source;
    // The largest file is parsed twice at most.
    const std::size_t parses =
        std::min(most_parses, 2 * limits::file_bytes / (source->text.size() + 1) + 1);
    for (std::size_t parse = 0; parse < parses; ++parse) {
        Diagnostics faults;
        if (auto tree = yaml::parse(source, vocabulary(), faults)) {
            if (parse > 0 && tree->root.kind != yaml::Node::Kind::map) {
                break;
            }
            return {std::move(*tree), lost};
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
        for (const Edit& edit : fault.fix) {  // A fix also covers the same fault elsewhere.
            blanker.blank_part_at(edit.span.begin);
        }
        if (blanker.text == source->text) {
            break;
        }
        lost = std::max(lost, blanker.lost);
        source = make_source(source->name, std::move(blanker.text));
    }
    throw Stopped();
}

}  // namespace janken
