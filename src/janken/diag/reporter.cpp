#include "janken/diag/reporter.hpp"

#include <fmt/format.h>

#include "janken/text/prose.hpp"

namespace janken {

Diagnostic& Reporter::add(Code code, Span span, Wording wording) const {
    if (found.size() >= most_diagnostics) {
        found.push_back({.code = Code::limit,
                         .message = fmt::format("stopped here, at the limit of {} diagnostics",
                                                with_commas(most_diagnostics)),
                         .place = at(span),
                         .help = "fix the others, and check again"});
        throw Stopped();
    }
    return found.emplace_back(Diagnostic{.code = code,
                                         .message = std::move(wording.message),
                                         .place = at(span),
                                         .label = std::move(wording.label),
                                         .help = std::move(wording.help)});
}

void Reporter::stop(Code code, Span span, Wording wording) const {
    add(code, span, std::move(wording));
    throw Stopped();
}

}  // namespace janken
