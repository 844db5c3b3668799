// `import`: a ruleset from someone else's table, map or sentences.
#pragma once

#include <optional>
#include <string>

#include "tools/import/import.hpp"

namespace janken {

/// The options are as a user types them: "1,-1,0" for `words`.
struct ImportRequest {
    std::string name;  ///< The file's, for messages and for its extension.
    std::string bytes;
    std::optional<std::string> words;
    bool larger_wins = false;
    bool chart = false;
    std::optional<std::string> blank;
    std::optional<std::string> sides;
    std::optional<std::string> even;
    std::optional<std::string> columns;
    std::optional<std::string> keys;
    std::optional<std::string> beats;
    bool reverse = false;
    std::optional<std::string> encoding;
};

importer::Imported import_file(const ImportRequest& request);

}  // namespace janken
