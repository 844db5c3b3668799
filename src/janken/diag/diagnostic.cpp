#include "janken/diag/diagnostic.hpp"

#include <map>

#include "janken/text/ranges.hpp"

namespace janken {

bool is_error(const Diagnostic& diagnostic) {
    return entry_of(diagnostic.code).severity == Severity::error;
}

bool has_errors(std::span<const Diagnostic> diagnostics) {
    return ranges::any_of(diagnostics, is_error);
}

void offer_safe_fix(Diagnostic& diagnostic, std::vector<Edit> edits) {
    diagnostic.fix = std::move(edits);
    diagnostic.is_fix_safe = !diagnostic.fix.empty();
}

void add_pair(Diagnostic& diagnostic, const std::string& first, const std::string& second) {
    if (diagnostic.pair_count++ < most_listed_pairs) {
        diagnostic.pairs.emplace_back(first, second);
    }
}

void sort_by_place(Diagnostics& diagnostics) {
    std::map<const Source*, std::size_t> file_order;
    for (const Diagnostic& diagnostic : diagnostics) {
        file_order.emplace(diagnostic.place.source.get(), file_order.size());
    }
    const auto key = [&](const Diagnostic& diagnostic) {
        return std::pair(file_order[diagnostic.place.source.get()], diagnostic.place.span.begin);
    };
    ranges::stable_sort(diagnostics, [&](const auto& a, const auto& b) { return key(a) < key(b); });
}

}  // namespace janken
