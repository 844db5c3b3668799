#include "render/diagnostics/findings.hpp"

#include <fmt/format.h>

#include "io/json.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"

namespace janken {
namespace {

/// The end is just past the last character.
std::pair<Position, Position> region_of(const Source& source, Span span) {
    return {position_of(source, span.begin), position_of(source, span.end)};
}

/// The message with all that goes with it, for a reader who sees no excerpt.
std::string full_message(const Diagnostic& diagnostic, bool with_place) {
    std::vector<std::string> lines{
        (with_place ? printable(describe(diagnostic.place)) + ": " : "") + diagnostic.message};
    if (!diagnostic.label.empty()) {
        lines.push_back("here: " + diagnostic.label);
    }
    for (std::size_t i = 0; i < std::min<std::size_t>(diagnostic.notes.size(), 12); ++i) {
        const Note& note = diagnostic.notes[i];
        lines.push_back(fmt::format("{}: {}", printable(describe(note.place)), note.message));
    }
    lines.insert(lines.end(), diagnostic.details.begin(), diagnostic.details.end());
    if (!diagnostic.help.empty()) {
        lines.push_back("help: " + diagnostic.help);
    }
    return join(lines, "\n");
}

Json with_region(Json object, const Source& source, Span span) {
    const auto [start, end] = region_of(source, span);
    object.update({{"file", source.name},
                   {"line", start.line},
                   {"column", start.column},
                   {"end_line", end.line},
                   {"end_column", end.column}});
    return object;
}

Json diagnostic_json(const Diagnostic& diagnostic) {
    const CodeEntry& entry = entry_of(diagnostic.code);
    const Source& source = *diagnostic.place.source;
    Json json = with_region(
        {{"code", entry.name}, {"severity", severity_of(entry)}, {"message", diagnostic.message}},
        source, diagnostic.place.span);
    if (diagnostic.pair_count > 0) {
        json["pairs"] = diagnostic.pairs;
        json["pair_count"] = diagnostic.pair_count;
    }
    json["notes"] = Json::array();
    for (const Note& note : diagnostic.notes) {
        json["notes"].push_back(
            with_region({{"message", note.message}}, *note.place.source, note.place.span));
    }
    json["label"] = diagnostic.label;
    json["details"] = diagnostic.details;
    json["help"] = diagnostic.help;
    json["edits"] = Json::array();
    for (const Edit& edit : diagnostic.fix) {
        json["edits"].push_back(with_region({{"text", edit.text}}, source, edit.span));
    }
    return json;
}

template <typename Predicate>
std::string percent_encoded(std::string_view text, Predicate needs_it) {
    std::string encoded;
    for (const char byte : text) {
        encoded += needs_it(byte) ? fmt::format("%{:02X}", static_cast<unsigned char>(byte))
                                  : std::string(1, byte);
    }
    return encoded;
}

std::string github_escaped(std::string_view text, std::string_view also = "") {
    return percent_encoded(text, [&](char byte) {
        return byte == '%' || (byte >= 0 && byte < ' ') ||
               also.find(byte) != std::string_view::npos;
    });
}

const CheckedFile* file_of(const Place& place, const Findings& findings) {
    const auto found = findings.files.find(place.source->name);
    return found == findings.files.end() ? nullptr : &found->second;
}

std::string github_place(const Place& place, const CheckedFile& file) {
    const auto [start, end] = region_of(*place.source, place.span);
    // GitHub takes columns only within one line, and counts the last one in.
    const std::string extent = start.line == end.line
                                   ? fmt::format("col={},endColumn={}", start.column,
                                                 std::max(start.column, end.column - 1))
                                   : fmt::format("endLine={}", end.line);
    return fmt::format("file={},line={},{},",
                       github_escaped(file.path.empty() ? place.source->name : file.path, ":,"),
                       start.line, extent);
}

Json sarif_artifact(const CheckedFile& file) {
    if (file.path.empty()) {
        return {{"index", 0}};
    }
    const std::string path = percent_encoded(file.path, [](char byte) {
        const bool plain = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
                           (byte >= '-' && byte <= '9') || byte == '_' || byte == '~';
        return !plain;
    });
    return {{"uri", path.starts_with('/') ? "file://" + path : path}};
}

Json sarif_region(const Source& source, Span span) {
    const auto [start, end] = region_of(source, span);
    return {{"startLine", start.line},
            {"startColumn", start.column},
            {"endLine", end.line},
            {"endColumn", end.column}};
}

/// Viewers open what they are given as a physical location, so a built-in is none.
Json sarif_location(const Place& place, const CheckedFile* file) {
    if (file == nullptr) {
        return {{"logicalLocations", Json::array({{{"name", describe(place)}}})}};
    }
    return {{"physicalLocation",
             {{"artifactLocation", sarif_artifact(*file)},
              {"region", sarif_region(*place.source, place.span)}}}};
}

/// In a SARIF message, braces mark placeholders and square brackets mark links.
Json sarif_message(std::string_view text) {
    const std::string unlinked = replace_each(text, "](", "\\](");
    return {{"text", replace_each(replace_each(unlinked, "{", "{{"), "}", "}}")}};
}

Json sarif_result(const Diagnostic& diagnostic, const Findings& findings) {
    const CodeEntry& entry = entry_of(diagnostic.code);
    const Source& source = *diagnostic.place.source;
    const CheckedFile* file = file_of(diagnostic.place, findings);
    Json result{{"ruleId", entry.name},
                {"ruleIndex", static_cast<int>(diagnostic.code)},
                {"level", severity_of(entry)},
                {"message", sarif_message(full_message(diagnostic, file == nullptr))},
                {"locations", Json::array({sarif_location(diagnostic.place, file)})}};
    for (std::size_t i = 0; i < diagnostic.notes.size(); ++i) {
        const Place& place = diagnostic.notes[i].place;
        Json related = sarif_location(place, file_of(place, findings));
        related["id"] = i;
        related["message"] = sarif_message(diagnostic.notes[i].message);
        result["relatedLocations"].push_back(related);
    }
    if (!diagnostic.fix.empty() && file != nullptr) {
        Json change{{"artifactLocation", sarif_artifact(*file)}};
        for (const Edit& edit : diagnostic.fix) {
            const std::string text = replace_each(edit.text, "\n", file->line_end);
            change["replacements"].push_back({{"deletedRegion", sarif_region(source, edit.span)},
                                              {"insertedContent", {{"text", text}}}});
        }
        result["fixes"].push_back({{"description", sarif_message(diagnostic.help)},
                                   {"artifactChanges", Json::array({change})}});
    }
    return result;
}

Json sarif_driver() {
    Json driver{{"name", "janken"}, {"version", JANKEN_VERSION}};
    for (const CodeEntry& entry : catalogue()) {
        driver["rules"].push_back(
            {{"id", entry.name},
             {"shortDescription", sarif_message(entry.summary)},
             {"fullDescription", sarif_message(entry.explanation)},
             {"help", sarif_message(fmt::format("{}\n\nFor example:\n{}\nFixed:\n{}",
                                                entry.explanation, entry.failing, entry.fixed))},
             {"defaultConfiguration", {{"level", severity_of(entry)}}}});
    }
    return driver;
}

}  // namespace

std::string findings_as_json(const Findings& findings) {
    Json json{{"ok", findings.ok},
              {"diagnostics", Json::array()},
              {"rulesets", Json::array()},
              {"unreadable", findings.failures}};
    for (const Diagnostic& diagnostic : findings.diagnostics) {
        json["diagnostics"].push_back(diagnostic_json(diagnostic));
    }
    for (const SoundFile& sound : findings.sound) {
        json["rulesets"].push_back({{"file", sound.file},
                                    {"hands", sound.hands},
                                    {"engine", sound.has_formula ? "formula" : "table"},
                                    {"otherwise_draws", sound.otherwise_count}});
    }
    return json_line(json);
}

std::string findings_as_sarif(const Findings& findings) {
    Json invocation{{"executionSuccessful", findings.failures.empty()}};
    for (const std::string& failure : findings.failures) {
        invocation["toolExecutionNotifications"].push_back(
            {{"level", "error"}, {"message", sarif_message(failure)}});
    }
    Json run{{"tool", {{"driver", sarif_driver()}}},
             {"invocations", Json::array({invocation})},
             {"columnKind", "unicodeCodePoints"},
             {"newlineSequences", Json::array({"\r\n", "\n", "\r"})},
             {"results", Json::array()}};
    if (findings.files.contains("<stdin>")) {
        run["artifacts"].push_back({{"description", sarif_message("standard input")},
                                    {"roles", Json::array({"analysisTarget", "standardStream"})}});
    }
    for (const Diagnostic& diagnostic : findings.diagnostics) {
        run["results"].push_back(sarif_result(diagnostic, findings));
    }
    return json_line({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                      {"version", "2.1.0"},
                      {"runs", Json::array({run})}});
}

std::string findings_for_github(const Findings& findings) {
    std::string commands;
    for (const Diagnostic& diagnostic : findings.diagnostics) {
        const CodeEntry& entry = entry_of(diagnostic.code);
        const CheckedFile* file = file_of(diagnostic.place, findings);
        commands +=
            fmt::format("::{} {}title={}::{}\n",
                        entry.severity == Severity::note ? "notice" : severity_of(entry),
                        file == nullptr ? "" : github_place(diagnostic.place, *file), entry.name,
                        github_escaped(full_message(diagnostic, file == nullptr)));
    }
    return commands;
}

}  // namespace janken
