#include "apps/lsp/workspace.hpp"

#include "apps/lsp/framing.hpp"
#include "apps/lsp/uri.hpp"
#include "janken/text/prose.hpp"

namespace janken::lsp {
namespace {

void forget_check(OpenDocument& document) {
    document.buffer.reset();
    document.sought.clear();
    document.is_published = false;
}

}  // namespace

void Workspace::set_text(const std::string& uri, std::int64_t version, std::string text) {
    documents_[uri] = {uri, status_on_disk(path_of(uri)).real, version, std::move(text)};
    note_change(uri);
}

void Workspace::close(const std::string& uri) {
    documents_.erase(uri);
    note_change(uri);
}

void Workspace::note_change(const std::string& uri) {
    const std::filesystem::path real = status_on_disk(path_of(uri)).real;
    for (auto& [name, document] : documents_) {
        if (name != uri && document.sought.contains(real)) {
            forget_check(document);
        }
    }
}

std::vector<std::string> Workspace::uris() const {
    std::vector<std::string> uris;
    uris.reserve(documents_.size());
    for (const auto& [uri, document] : documents_) {
        uris.push_back(uri);
    }
    return uris;
}

std::vector<std::string> Workspace::unpublished() const {
    std::vector<std::string> waiting = uris();
    std::erase_if(waiting, [&](const std::string& uri) { return documents_.at(uri).is_published; });
    return waiting;
}

OpenDocument& Workspace::checked(const std::string& uri) {
    const auto found = documents_.find(uri);
    if (found == documents_.end()) {
        throw ProtocolError(ErrorCode::invalid_params, backquoted(uri) + " is not open");
    }
    OpenDocument& document = found->second;
    if (!document.buffer) {
        document.buffer = editor::open_buffer(document.text, path_of(uri), files_for(document));
    }
    return document;
}

std::string Workspace::uri_for(const Source& source) const {
    const OpenDocument* document = open_at(source.name);
    return document != nullptr ? document->uri
                               : uri_of(std::filesystem::absolute(source.name).lexically_normal());
}

const OpenDocument* Workspace::open_at(const std::filesystem::path& path) const {
    const std::filesystem::path real = status_on_disk(path).real;
    for (const auto& [uri, document] : documents_) {
        if (document.real == real) {
            return &document;
        }
    }
    return nullptr;
}

Files Workspace::files_for(OpenDocument& document) const {
    return {[this](const std::filesystem::path& path) {
                const OpenDocument* open = open_at(path);
                return open != nullptr ? open->text : read_from_disk(path);
            },
            [this, &document](const std::filesystem::path& path) {
                FileStatus status = status_on_disk(path);
                document.sought.insert(status.real);
                if (open_at(path) != nullptr) {
                    status.type = std::filesystem::file_type::regular;
                }
                return status;
            }};
}

}  // namespace janken::lsp
