#include "tools/render/diagnostics/findings.hpp"

#include <filesystem>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "tools/render/output/json.hpp"

namespace janken {
namespace {

/// The end is just past the last character.
std::pair<Position, Position> region_of(const Source& source, Span span) {
    return {position_of(source, span.begin), position_of(source, span.end)};
}

/// The message with all that goes with it, for a reader who sees no excerpt.
std::vector<std::string> full_message(const Diagnostic& diagnostic) {
    std::vector<std::string> lines{diagnostic.message};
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
    return lines;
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

std::string tidy_path(const std::string& name) {
    return std::filesystem::path(name).lexically_normal().generic_string();
}

Json sarif_artifact(const Source& source) {
    const std::string path = percent_encoded(tidy_path(source.name), [](char byte) {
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

Json sarif_location(const Place& place) {
    return {{"physicalLocation",
             {{"artifactLocation", sarif_artifact(*place.source)},
              {"region", sarif_region(*place.source, place.span)}}}};
}

/// In a SARIF message, braces mark placeholders and square brackets mark links.
Json sarif_message(std::string_view text) {
    const std::string unlinked = replace_each(text, "](", "\\](");
    return {{"text", replace_each(replace_each(unlinked, "{", "{{"), "}", "}}")}};
}

Json sarif_result(const Diagnostic& diagnostic) {
    const CodeEntry& entry = entry_of(diagnostic.code);
    const Source& source = *diagnostic.place.source;
    Json result{{"ruleId", entry.name},
                {"ruleIndex", static_cast<int>(diagnostic.code)},
                {"level", severity_of(entry)},
                {"message", sarif_message(join(full_message(diagnostic), "\n"))},
                {"locations", Json::array({sarif_location(diagnostic.place)})}};
    for (std::size_t i = 0; i < diagnostic.notes.size(); ++i) {
        Json related = sarif_location(diagnostic.notes[i].place);
        related["id"] = i;
        related["message"] = sarif_message(diagnostic.notes[i].message);
        result["relatedLocations"].push_back(related);
    }
    if (!diagnostic.fix.empty()) {
        Json change{{"artifactLocation", sarif_artifact(source)}};
        for (const Edit& edit : diagnostic.fix) {
            change["replacements"].push_back({{"deletedRegion", sarif_region(source, edit.span)},
                                              {"insertedContent", {{"text", edit.text}}}});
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
             {"results", Json::array()}};
    for (const Diagnostic& diagnostic : findings.diagnostics) {
        run["results"].push_back(sarif_result(diagnostic));
    }
    return json_line({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                      {"version", "2.1.0"},
                      {"runs", Json::array({run})}});
}

std::string diagnostics_for_github(std::span<const Diagnostic> diagnostics) {
    std::string commands;
    for (const Diagnostic& diagnostic : diagnostics) {
        const CodeEntry& entry = entry_of(diagnostic.code);
        const Source& source = *diagnostic.place.source;
        const auto [start, end] = region_of(source, diagnostic.place.span);
        // GitHub takes columns only within one line, and counts the last one in.
        const std::string extent = start.line == end.line
                                       ? fmt::format("col={},endColumn={}", start.column,
                                                     std::max(start.column, end.column - 1))
                                       : fmt::format("endLine={}", end.line);
        commands += fmt::format("::{} file={},line={},{},title={}::{}\n", severity_of(entry),
                                github_escaped(tidy_path(source.name), ":,"), start.line, extent,
                                entry.name, github_escaped(join(full_message(diagnostic), "\n")));
    }
    return commands;
}

}  // namespace janken
