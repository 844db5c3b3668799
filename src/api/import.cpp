#include "api/import.hpp"

#include <fmt/format.h>

#include "janken/diag/failure.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/encoding.hpp"

namespace janken {

importer::Imported import_file(const ImportRequest& request) {
    const std::string name = printable(request.name);
    if (request.bytes.size() > limits::file_bytes) {
        throw Failure(Blame::input, fmt::format("{} is larger than the limit of {} MiB", name,
                                                limits::file_bytes >> 20U));
    }
    if (is_workbook(request.bytes)) {
        throw Failure(Blame::input, name + " is a workbook or an archive; save the sheet as CSV");
    }
    Decoded decoded = decode(request.bytes, request.options.encoding);
    SourcePtr source = make_source(request.name, std::move(decoded.text));
    if (decoded.fault) {
        const std::size_t end = source->text.size();
        throw Failure(Blame::input, compose("{}: {}\nif the file is in another encoding, name it, "
                                            "as in {}, GBK or Windows-1252",
                                            {printable(describe({source, span_of(end, end)})),
                                             *decoded.fault, Option{"encoding", "Shift_JIS"}}));
    }
    return importer::import_rules(source, request.options);
}

}  // namespace janken
