// The editor's logic in the protocol's JSON: a function for each request about a document.
#pragma once

#include <span>
#include <string_view>

#include <nlohmann/json.hpp>

#include "apps/lsp/workspace.hpp"
#include "io/json_writer.hpp"

namespace janken::lsp {

/// JSON that the client sent. What the server sends is a `JsonValue`.
using Received = nlohmann::json;

struct Request {
    Workspace& workspace;
    const OpenDocument& document;
    const editor::Buffer& buffer;
    const Received& params;
    const Received& client;  ///< The client's capabilities.
};

struct Feature {
    std::string_view method;
    JsonValue (*answer)(const Request&);
};

std::span<const Feature> features();

/// What the server tells the client that it can do.
JsonObject capabilities_for(const Received& client);

/// Whether the capability at this JSON pointer is `true`.
bool supports(const Received& client, const std::string& capability);

JsonArray diagnostics_of(const Workspace& workspace, const OpenDocument& document);

}  // namespace janken::lsp
