// `import`: a ruleset from someone else's table, map or sentences.
#pragma once

#include <string>

#include "tools/import/import.hpp"

namespace janken {

struct ImportRequest {
    std::string name;  ///< The file's, for messages and for its extension.
    std::string bytes;
    importer::Options options;
};

importer::Imported import_file(const ImportRequest& request);

}  // namespace janken
