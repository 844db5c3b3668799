// `import`: a ruleset from someone else's table, map or sentences.
#pragma once

#include <string>

#include "tools/import/import.hpp"

namespace janken {

struct ImportRequest {
    std::string name;  ///< The file's name, for messages and for its extension.
    std::string bytes;
    /// Every front end sets these with `set_option(request.options, option)`, and so does `import`
    /// itself when it tries an offer.
    importer::Options options;
};

/// Throws a `Failure` with offers if the file needs an option.
importer::Imported import_file(const ImportRequest& request);

}  // namespace janken
