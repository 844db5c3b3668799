#include "render/diagnostics/findings.hpp"

#include <fmt/format.h>

#include "janken/load/paths.hpp"
#include "janken/text/display.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"

namespace janken {
namespace {

/// A span's start, and the position just past its last character.
std::pair<Position, Position> region_of(const Source& source, Span span) {
    return {position_of(source, span.begin), position_of(source, span.end)};
}

/// A diagnostic's message, label, notes and help as one text, for a reader who sees no excerpt.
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

JsonObject region_json(const Source& source, Span span) {
    const auto [start, end] = region_of(source, span);
    return {{"file", source.name},
            {"line", start.line},
            {"column", start.column},
            {"end_line", end.line},
            {"end_column", end.column}};
}

JsonObject note_json(const Note& note) {
    return JsonObject{{"message", note.message}}.merge(
        region_json(*note.place.source, note.place.span));
}

JsonObject diagnostic_json(const Diagnostic& diagnostic) {
    const CodeEntry& entry = entry_of(diagnostic.code);
    const Source& source = *diagnostic.place.source;
    const auto pair_json = [](const NamePair& pair) { return JsonArray{pair.first, pair.second}; };
    const auto edit_json = [&](const Edit& edit) {
        return JsonObject{{"text", edit.text}}.merge(region_json(source, edit.span));
    };
    JsonObject json{
        {"code", entry.name}, {"severity", severity_of(entry)}, {"message", diagnostic.message}};
    json.merge(region_json(source, diagnostic.place.span));
    if (diagnostic.pair_count > 0) {
        json.add("pairs", json_array(diagnostic.pairs, pair_json));
        json.add("pair_count", diagnostic.pair_count);
    }
    json.add("notes", json_array(diagnostic.notes, note_json))
        .add("label", diagnostic.label)
        .add("details", diagnostic.details)
        .add("help", diagnostic.help)
        .add("edits", json_array(diagnostic.fix, edit_json))
        .add("safe", diagnostic.is_fix_safe);
    if (!diagnostic.other_fix.empty()) {
        json.add("other_edits", json_array(diagnostic.other_fix, edit_json));
    }
    return json;
}

JsonObject sound_file_json(const SoundFile& sound) {
    return {{"file", sound.file},
            {"hands", sound.hands},
            {"engine", sound.has_formula ? "formula" : "table"},
            {"otherwise_draws", sound.otherwise_count}};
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

JsonObject sarif_artifact(const CheckedFile& file) {
    if (file.path.empty()) {
        return {{"index", 0}};
    }
    const std::string absolute = uri_path(file.path);
    const std::string path =
        percent_encoded(absolute.empty() ? file.path : absolute, [](char byte) {
            const bool plain = (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
                               (byte >= '-' && byte <= '9') || byte == '_' || byte == '~';
            return !plain;
        });
    return {{"uri", absolute.empty() ? path : "file:" + path}};
}

JsonObject sarif_region(const Source& source, Span span) {
    const auto [start, end] = region_of(source, span);
    return {{"startLine", start.line},
            {"startColumn", start.column},
            {"endLine", end.line},
            {"endColumn", end.column}};
}

/// A built-in has no `file`. It gets a logical location, since viewers open a physical one.
JsonObject sarif_location(const Place& place, const CheckedFile* file) {
    if (file == nullptr) {
        return {{"logicalLocations", JsonArray{JsonObject{{"name", describe(place)}}}}};
    }
    return {{"physicalLocation", JsonObject{{"artifactLocation", sarif_artifact(*file)},
                                            {"region", sarif_region(*place.source, place.span)}}}};
}

/// In a SARIF message, braces mark placeholders and square brackets mark links.
JsonObject sarif_message(std::string_view text) {
    const std::string unlinked = replace_each(text, "](", "\\](");
    return {{"text", replace_each(replace_each(unlinked, "{", "{{"), "}", "}}")}};
}

/// GitHub refuses a related location that is in no file. The message names those places instead.
std::vector<JsonObject> sarif_related_locations(const std::vector<Note>& notes,
                                                const Findings& findings) {
    std::vector<JsonObject> related;
    for (const Note& note : notes) {
        if (const CheckedFile* file = file_of(note.place, findings)) {
            related.push_back(sarif_location(note.place, file)
                                  .add("id", related.size())
                                  .add("message", sarif_message(note.message)));
        }
    }
    return related;
}

JsonObject sarif_fix(const std::vector<Edit>& fix, const std::string& help, const Source& source,
                     const CheckedFile& file) {
    const JsonValue replacements = json_array(fix, [&](const Edit& edit) {
        return JsonObject{{"deletedRegion", sarif_region(source, edit.span)},
                          {"insertedContent",
                           JsonObject{{"text", replace_each(edit.text, "\n", file.line_end)}}}};
    });
    const JsonObject change{{"artifactLocation", sarif_artifact(file)},
                            {"replacements", replacements}};
    return {{"description", sarif_message(help)}, {"artifactChanges", JsonArray{change}}};
}

JsonObject sarif_result(const Diagnostic& diagnostic, const Findings& findings) {
    const CodeEntry& entry = entry_of(diagnostic.code);
    const CheckedFile* file = file_of(diagnostic.place, findings);
    JsonObject result{{"ruleId", entry.name},
                      {"ruleIndex", static_cast<int>(diagnostic.code)},
                      {"level", severity_of(entry)},
                      {"message", sarif_message(full_message(diagnostic, file == nullptr))},
                      {"locations", JsonArray{sarif_location(diagnostic.place, file)}}};
    if (const auto related = sarif_related_locations(diagnostic.notes, findings);
        !related.empty()) {
        result.add("relatedLocations", related);
    }
    std::vector<JsonObject> fixes;
    for (const auto& [fix, help] : {std::tie(diagnostic.fix, diagnostic.help),
                                    std::tie(diagnostic.other_fix, diagnostic.other_help)}) {
        if (!fix.empty() && file != nullptr) {
            fixes.push_back(sarif_fix(fix, help, *diagnostic.place.source, *file));
        }
    }
    if (!fixes.empty()) {
        result.add("fixes", fixes);
    }
    return result;
}

JsonObject sarif_rule(const CodeEntry& entry) {
    return {{"id", entry.name},
            {"shortDescription", sarif_message(entry.summary)},
            {"fullDescription", sarif_message(entry.explanation)},
            {"help", sarif_message(fmt::format("{}\n\nFor example:\n{}\nFixed:\n{}",
                                               entry.explanation, entry.failing, entry.fixed))},
            {"defaultConfiguration", JsonObject{{"level", severity_of(entry)}}}};
}

JsonObject sarif_invocation(const std::vector<std::string>& failures) {
    const auto notification = [](const std::string& failure) {
        return JsonObject{{"level", "error"}, {"message", sarif_message(failure)}};
    };
    JsonObject invocation{{"executionSuccessful", failures.empty()}};
    if (!failures.empty()) {
        invocation.add("toolExecutionNotifications", json_array(failures, notification));
    }
    return invocation;
}

}  // namespace

JsonObject findings_json(const Findings& findings) {
    return {{"ok", findings.ok},
            {"diagnostics", json_array(findings.diagnostics, diagnostic_json)},
            {"rulesets", json_array(findings.sound, sound_file_json)},
            {"unreadable", findings.failures},
            {"fixed", json_array(findings.fixed, diagnostic_json)}};
}

JsonObject findings_sarif(const Findings& findings) {
    const JsonObject driver{{"name", "janken"},
                            {"version", JANKEN_VERSION},
                            {"rules", json_array(catalogue(), sarif_rule)}};
    const auto result = [&](const Diagnostic& found) { return sarif_result(found, findings); };
    JsonObject run{{"tool", JsonObject{{"driver", driver}}},
                   {"invocations", JsonArray{sarif_invocation(findings.failures)}},
                   {"columnKind", "unicodeCodePoints"},
                   {"newlineSequences", JsonArray{"\r\n", "\n", "\r"}},
                   {"results", json_array(findings.diagnostics, result)}};
    if (findings.files.contains("<stdin>")) {
        const JsonObject input{{"description", sarif_message("standard input")},
                               {"roles", JsonArray{"analysisTarget", "standardStream"}}};
        run.add("artifacts", JsonArray{input});
    }
    return {{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
            {"version", "2.1.0"},
            {"runs", JsonArray{run}}};
}

JsonObject code_entry_json(const CodeEntry& entry) {
    return {{"code", entry.name},       {"severity", severity_of(entry)},
            {"summary", entry.summary}, {"explanation", entry.explanation},
            {"failing", entry.failing}, {"mended", entry.fixed}};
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
