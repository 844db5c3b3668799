#include "apps/serve/assets.hpp"

#include <map>

namespace janken::web {

using namespace std::string_view_literals;

std::optional<Response> find_asset(std::string_view path) {
    using Table = std::map<std::string_view, std::string_view>;
    static const Table files{
#include "embedded/web_assets.inc"
    };
    static const Table types{
        {".css", "text/css"}, {".js", "text/javascript"}, {".svg", "image/svg+xml"}};
    constexpr std::string_view folder = "/assets/";

    const auto file =
        path.starts_with(folder) ? files.find(path.substr(folder.size())) : files.end();
    if (file == files.end()) {
        return std::nullopt;
    }
    return Response{.type = std::string(types.at(path.substr(path.rfind('.')))),
                    .body = std::string(file->second)};
}

}  // namespace janken::web
