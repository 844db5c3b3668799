#include "apps/lsp/features.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "api/balance.hpp"
#include "apps/lsp/framing.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"
#include "tools/editor/completion.hpp"
#include "tools/editor/hover.hpp"
#include "tools/editor/problems.hpp"
#include "tools/editor/symbols.hpp"

namespace janken::lsp {
namespace {

using editor::Buffer;

/// Editors ask for actions at every move of the cursor, so only a small game is balanced.
constexpr std::size_t most_balanced_hands = 101;

JsonObject range_json(const Buffer& buffer, const Source& source, Span span) {
    const auto position = [&](std::size_t offset) {
        const editor::Point point = editor::point_of(buffer, source, offset);
        return JsonObject{{"line", point.line}, {"character", point.character}};
    };
    return {{"start", position(span.begin)}, {"end", position(span.end)}};
}

JsonObject range_json(const Buffer& buffer, Span span) {
    return range_json(buffer, buffer.source(), span);
}

JsonObject location_json(const Workspace& workspace, const OpenDocument& document,
                         const Place& place) {
    const Buffer& buffer = *document.buffer;
    return {{"uri", place.source == buffer.loaded.source ? document.uri
                                                         : workspace.uri_for(*place.source)},
            {"range", range_json(buffer, *place.source, place.span)}};
}

JsonArray edits_json(const Buffer& buffer, const std::vector<Edit>& edits) {
    JsonArray list;
    for (const Edit& edit : edits) {
        list.add(JsonObject{{"range", range_json(buffer, edit.span)},
                            {"newText", replace_each(edit.text, "\n", buffer.line_end)}});
    }
    return list;
}

std::size_t offset_in(const Buffer& buffer, const Received& position) {
    const auto number = [&](const char* key) {
        if (!position.at(key).is_number_unsigned()) {
            throw ProtocolError(ErrorCode::invalid_params,
                                fmt::format("`{}` is a whole number from 0", key));
        }
        return static_cast<std::uint32_t>(
            std::min(position.at(key).get<std::uint64_t>(), std::uint64_t{UINT32_MAX}));
    };
    return editor::offset_of(buffer, {number("line"), number("character")});
}

std::size_t cursor_of(const Request& request) {
    return offset_in(request.buffer, request.params.at("position"));
}

/// A client without Markdown gets the same text, which is plain enough to be read as it is.
JsonObject markup_json(const Request& request, const std::string& formats,
                       const std::string& markdown) {
    const Received kinds = request.client.value(Received::json_pointer(formats), Received::array());
    const bool has_markdown = ranges::contains(kinds, "markdown");
    return {{"kind", has_markdown ? "markdown" : "plaintext"}, {"value", markdown}};
}

JsonObject problem_json(const Workspace& workspace, const OpenDocument& document,
                        const editor::Problem& problem) {
    const CodeEntry& entry = entry_of(problem.code);
    // Error, Warning and Information are 1, 2 and 3.
    JsonObject json{{"range", range_json(*document.buffer, problem.span)},
                    {"severity", static_cast<int>(entry.severity) + 1},
                    {"code", entry.name},
                    {"source", "janken"},
                    {"message", problem.message}};
    if (!problem.related.empty()) {
        json.add("relatedInformation", json_array(problem.related, [&](const Note& note) {
                     return JsonObject{{"location", location_json(workspace, document, note.place)},
                                       {"message", note.message}};
                 }));
    }
    return json;
}

JsonObject action_json(const Request& request, const std::string& title,
                       const std::vector<JsonObject>& diagnostics, const std::vector<Edit>& edits) {
    const JsonObject changes{{request.document.uri, edits_json(request.buffer, edits)}};
    return {{"title", title},
            {"kind", "quickfix"},
            {"diagnostics", diagnostics},
            {"edit", JsonObject{{"changes", changes}}}};
}

void add_balance_action(const Request& request, const std::vector<JsonObject>& diagnostics,
                        JsonArray& actions) {
    const Buffer& buffer = request.buffer;
    if (diagnostics.empty() ||
        !fails_only_by(buffer.loaded, {Code::gap, Code::expectation_failed}) ||
        buffer.loaded.game()->hands.size() > most_balanced_hands) {
        return;
    }
    const Balanced balanced =
        balance(buffer.source().text, buffer.source().name, {.files = buffer.files});
    if (!balanced.refusal && !balanced.changes.empty()) {
        const std::string pairs = count_of(balanced.changes.size(), "pair");
        actions.add(action_json(request, "Balance the game by settling " + pairs, diagnostics,
                                {editor::edit_towards(buffer, balanced.text)}));
    }
}

JsonValue answer_code_action(const Request& request) {
    JsonArray actions;
    const Received only = request.params.value("/context/only"_json_pointer, Received());
    // Kinds form a hierarchy, whose root is the empty kind.
    if (only.is_array() && !ranges::contains(only, "quickfix") && !ranges::contains(only, "")) {
        return actions;
    }
    // Whole lines count, since some editors send only the cursor, and show a fault by its line.
    const Source& source = request.buffer.source();
    const Received& range = request.params.at("range");
    const std::size_t first = line_of(source, offset_in(request.buffer, range.at("start")));
    const std::size_t last = line_of(source, offset_in(request.buffer, range.at("end")));
    std::vector<JsonObject> unfair;
    for (const editor::Problem& problem : editor::problems_of(request.buffer)) {
        if (line_of(source, problem.span.end) < first ||
            line_of(source, problem.span.begin) > last) {
            continue;
        }
        const JsonObject diagnostic = problem_json(request.workspace, request.document, problem);
        for (const editor::QuickFix& fix : problem.fixes) {
            actions.add(action_json(request, fix.title, {diagnostic}, fix.edits)
                            .add("isPreferred", fix.is_safe));
        }
        if (problem.code == Code::gap || problem.code == Code::expectation_failed) {
            unfair.push_back(diagnostic);
        }
    }
    add_balance_action(request, unfair, actions);
    return actions;
}

JsonValue answer_completion(const Request& request) {
    // In the order of `Choice::Kind`: Property, Keyword, Value, Enum, Variable and Module.
    constexpr std::array kinds{10, 14, 12, 13, 6, 9};
    const editor::Completions found = editor::complete(request.buffer, cursor_of(request));
    const JsonObject range = range_json(request.buffer, found.replaced);
    JsonArray items;
    for (const editor::Choice& choice : found.choices) {
        JsonObject item{{"label", choice.label},
                        {"kind", kinds.at(static_cast<std::size_t>(choice.kind))},
                        {"textEdit", JsonObject{{"range", range}, {"newText", choice.text}}}};
        if (!choice.help.empty()) {
            item.add(
                "documentation",
                markup_json(request, "/textDocument/completion/completionItem/documentationFormat",
                            choice.help));
        }
        items.add(item);
    }
    return items;
}

JsonValue answer_hover(const Request& request) {
    const auto found = editor::hover(request.buffer, cursor_of(request));
    if (!found) {
        return nullptr;
    }
    return JsonObject{
        {"contents", markup_json(request, "/textDocument/hover/contentFormat", found->markdown)},
        {"range", range_json(request.buffer, found->span)}};
}

std::optional<editor::Symbol> symbol_asked(const Request& request) {
    const auto use = editor::use_at(request.buffer, cursor_of(request));
    return use ? std::optional(editor::symbol_of(request.buffer, *use)) : std::nullopt;
}

JsonValue answer_definition(const Request& request) {
    const auto symbol = symbol_asked(request);
    if (!symbol) {
        return nullptr;
    }
    return location_json(request.workspace, request.document,
                         editor::openable(request.buffer, symbol->definition));
}

JsonValue answer_references(const Request& request) {
    const auto symbol = symbol_asked(request);
    if (!symbol) {
        return nullptr;
    }
    const bool with_definition =
        request.params.value("/context/includeDeclaration"_json_pointer, true);
    JsonArray locations;
    for (const std::string& uri : request.workspace.uris()) {
        const OpenDocument& document = request.workspace.checked(uri);
        const bool defines = uri == request.workspace.uri_for(*symbol->definition.source);
        for (const Span span : editor::references_to(*document.buffer, *symbol)) {
            if (with_definition || !defines || span != symbol->definition.span) {
                locations.add(
                    JsonObject{{"uri", uri}, {"range", range_json(*document.buffer, span)}});
            }
        }
    }
    return locations;
}

JsonValue answer_prepare_rename(const Request& request) {
    const auto use = editor::use_at(request.buffer, cursor_of(request));
    if (!use) {
        return nullptr;
    }
    const editor::Symbol symbol = editor::symbol_of(request.buffer, *use);
    editor::require_own(request.buffer, symbol);
    return JsonObject{{"range", range_json(request.buffer, use->span)},
                      {"placeholder", symbol.name}};
}

JsonValue answer_rename(const Request& request) {
    const auto symbol = symbol_asked(request);
    if (!symbol) {
        throw ProtocolError(ErrorCode::request_failed, "only a hand or a tier can be renamed");
    }
    editor::require_own(request.buffer, *symbol);
    const std::string name = request.params.at("newName");
    JsonObject changes;
    for (const std::string& uri : request.workspace.uris()) {
        const OpenDocument& document = request.workspace.checked(uri);
        const Buffer& buffer = *document.buffer;
        if (buffer.loaded.game() == nullptr && document.sought.contains(request.document.real)) {
            throw ProtocolError(ErrorCode::request_failed,
                                fmt::format("{} extends this file, but errors keep it from being "
                                            "read; fix them first, or close it",
                                            backquoted(buffer.source().name)));
        }
        if (const std::vector<Edit> edits = editor::rename(buffer, *symbol, name); !edits.empty()) {
            changes.add(uri, edits_json(buffer, edits));
        }
    }
    return JsonObject{{"changes", changes}};
}

JsonValue answer_symbols(const Request& request) {
    constexpr int enum_kind = 10;
    constexpr int constant_kind = 14;
    JsonArray symbols;
    for (const editor::Symbol& symbol : editor::symbols_in(request.buffer)) {
        symbols.add(JsonObject{
            {"name", symbol.name},
            {"kind", symbol.is_tier ? enum_kind : constant_kind},
            {"location", location_json(request.workspace, request.document, symbol.definition)}});
    }
    return symbols;
}

constexpr auto every_feature = std::to_array<Feature>({
    {"textDocument/codeAction", answer_code_action},
    {"textDocument/completion", answer_completion},
    {"textDocument/hover", answer_hover},
    {"textDocument/definition", answer_definition},
    {"textDocument/references", answer_references},
    {"textDocument/prepareRename", answer_prepare_rename},
    {"textDocument/rename", answer_rename},
    {"textDocument/documentSymbol", answer_symbols},
});

}  // namespace

std::span<const Feature> features() {
    return every_feature;
}

bool supports(const Received& client, const std::string& capability) {
    const Received::json_pointer pointer(capability);
    return client.contains(pointer) && client.at(pointer) == true;
}

JsonObject capabilities_for(const Received& client) {
    constexpr int whole_text = 1;
    return {{"positionEncoding", "utf-16"},
            {"textDocumentSync",
             JsonObject{{"openClose", true}, {"change", whole_text}, {"save", true}}},
            {"codeActionProvider",
             client.contains("/textDocument/codeAction/codeActionLiteralSupport"_json_pointer)},
            {"completionProvider", JsonObject{{"triggerCharacters", JsonArray{"[", "{"}}}},
            {"hoverProvider", true},
            {"definitionProvider", true},
            {"referencesProvider", true},
            {"renameProvider", supports(client, "/textDocument/rename/prepareSupport")
                                   ? JsonValue(JsonObject{{"prepareProvider", true}})
                                   : JsonValue(true)},
            {"documentSymbolProvider", true}};
}

JsonArray diagnostics_of(const Workspace& workspace, const OpenDocument& document) {
    JsonArray diagnostics;
    for (const editor::Problem& problem : editor::problems_of(*document.buffer)) {
        diagnostics.add(problem_json(workspace, document, problem));
    }
    return diagnostics;
}

}  // namespace janken::lsp
