// The part of `estimate` that needs a file system.
#include "api/estimate.hpp"
#include "tools/estimate/stream/files.hpp"

namespace janken {

estimate::Results tally_files(const ResultFiles& files, const estimate::Options& options,
                              const Progress& progress) {
    estimate::Tally tally(options);
    const score::Tuning tuning = score::best_tuning();
    for (const std::string& path : files.paths) {
        if (path != "-") {
            add_file(tally, table::Origin(path), options, tuning, progress);
        } else if (files.input_descriptor) {
            add_file(tally, table::Origin("<stdin>", *files.input_descriptor), options, tuning,
                     progress);
        } else {
            add_file(tally, table::Origin("<stdin>", *files.input), options, tuning, progress);
        }
    }
    return std::move(tally).finish();
}

}  // namespace janken
