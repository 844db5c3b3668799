// The editor's logic in the protocol's JSON: a function for each request about a document.
#pragma once

#include <span>
#include <string_view>

#include "apps/lsp/workspace.hpp"
#include "io/json.hpp"

namespace janken::lsp {

struct Request {
    Workspace& workspace;
    const OpenDocument& document;
    const editor::Buffer& buffer;
    const Json& params;
    const Json& client;  ///< Its capabilities.
};

struct Feature {
    std::string_view method;
    Json (*answer)(const Request&);
};

std::span<const Feature> features();

/// What the server tells the client that it can do.
Json capabilities_for(const Json& client);

/// Whether the capability at this JSON pointer is `true`.
bool supports(const Json& client, const std::string& capability);

Json diagnostics_of(const Workspace& workspace, const OpenDocument& document);

}  // namespace janken::lsp
