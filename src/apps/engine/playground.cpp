// The one function that the page's worker calls.
#include "api/jobs/jobs.hpp"

namespace {

janken::Files playground_files() {
    janken::Files files = janken::no_files("");
    files.read = [](const std::filesystem::path& path) -> std::string {
        throw janken::cannot_read(path.string(), "the playground has no other files");
    };
    return files;
}

}  // namespace

/// The reply is JSON, and lasts until the next call.
extern "C" const char* answer(const char* request, const char* bytes, std::size_t size) {
    static janken::Workspace workspace{.files = playground_files()};
    static janken::JsonValue reply;
    reply = janken::run_job(workspace, request, {bytes, size});
    return reply.text().c_str();
}
