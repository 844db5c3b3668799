#include "api/import.hpp"

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/encoding.hpp"
#include "janken/text/prose.hpp"
#include "tools/import/vocabulary.hpp"

namespace janken {

importer::Imported import_file(const ImportRequest& request) {
    const auto& [name, bytes, options] = request;
    if (!options.words.empty() && options.larger_wins) {
        throw Failure(Blame::call, "give either --words or --larger-wins, not both");
    }
    if (options.blank && !options.larger_wins) {
        throw Failure(Blame::call, "--blank goes with --larger-wins");
    }
    if (options.blank && !importer::read_number(*options.blank)) {
        throw Failure(Blame::call, "--blank takes a number such as 1, 0 or 50%, not " +
                                       backquoted(*options.blank));
    }
    if (bytes.size() > limits::file_bytes) {
        throw Failure(Blame::input, fmt::format("{} is larger than the limit of {} MiB",
                                                printable(name), limits::file_bytes >> 20U));
    }
    if (is_workbook(bytes)) {
        throw Failure(Blame::input,
                      printable(name) + " is a workbook or an archive; save the sheet as CSV");
    }
    Decoded decoded = decode(bytes, options.encoding);
    SourcePtr source = make_source(name, std::move(decoded.text));
    if (decoded.fault) {
        const std::size_t end = source->text.size();
        throw Failure(
            Blame::input,
            fmt::format("{}: {}\nif the file is in another encoding, name it, as in "
                        "--encoding Shift_JIS, GBK or Windows-1252",
                        printable(describe({source, span_of(end, end)})), *decoded.fault));
    }
    return importer::import_rules(source, options);
}

}  // namespace janken
