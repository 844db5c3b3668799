// The documents that the editor has open. They stand in for their files, saved or not, and each is
// checked only when it is asked for.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "tools/editor/buffer.hpp"

namespace janken::lsp {

struct OpenDocument {
    std::string uri;
    std::filesystem::path real;  ///< The path with its links resolved.
    std::int64_t version = 0;
    std::string text;
    std::optional<editor::Buffer> buffer;    ///< Absent from a change until the next check.
    std::set<std::filesystem::path> sought;  ///< The files that the check looked for.
    bool is_published = false;
};

class Workspace {
public:
    Workspace() = default;
    Workspace(const Workspace&) = delete;  // Its buffers point to it.
    Workspace& operator=(const Workspace&) = delete;

    void set_text(const std::string& uri, std::int64_t version, std::string text);
    void close(const std::string& uri);

    /// Marks the documents that extend this file to be checked again.
    void note_change(const std::string& uri);

    std::vector<std::string> uris() const;
    std::vector<std::string> unpublished() const;

    /// The document, with its `buffer` up to date. Throws a `ProtocolError` if it is not open.
    OpenDocument& checked(const std::string& uri);

    /// The source's URI: as the editor spells it, if it has the file open.
    std::string uri_for(const Source& source) const;

private:
    std::map<std::string, OpenDocument> documents_;

    const OpenDocument* open_at(const std::filesystem::path& path) const;
    Files files_for(OpenDocument& document) const;
};

}  // namespace janken::lsp
