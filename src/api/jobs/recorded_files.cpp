#include "api/jobs/recorded_files.hpp"

#include <memory>

#include "janken/text/encoding.hpp"

namespace janken {

Files recording(const Files& files, nlohmann::json& record) {
    return {[files, &record](const std::filesystem::path& path) {
                std::string bytes = files.read(path);
                // A file that is no text fails to load, and later jobs fail to find it.
                if (const Decoded decoded = decode(bytes); !decoded.fault) {
                    record["texts"][path.string()] = decoded.text;
                }
                return bytes;
            },
            [files, &record](const std::filesystem::path& path) {
                FileStatus status = files.status(path);
                record["statuses"][path.string()] = {status.type, status.real.string()};
                return status;
            }};
}

Files replaying(nlohmann::json record) {
    const auto kept = std::make_shared<const nlohmann::json>(std::move(record));
    const auto entry = [kept](const char* table, const std::filesystem::path& path) {
        const bool is_there = kept->contains(table) && kept->at(table).contains(path.string());
        return is_there ? &kept->at(table).at(path.string()) : nullptr;
    };
    return {[entry](const std::filesystem::path& path) {
                if (const nlohmann::json* text = entry("texts", path)) {
                    return text->get<std::string>();
                }
                throw cannot_read(path.string(), "a text may extend only a built-in");
            },
            [entry](const std::filesystem::path& path) {
                const nlohmann::json* status = entry("statuses", path);
                return status == nullptr
                           ? FileStatus{.real = path.lexically_normal()}
                           : FileStatus{status->at(0).get<std::filesystem::file_type>(),
                                        status->at(1).get<std::string>()};
            }};
}

}  // namespace janken
