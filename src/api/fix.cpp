#include "api/fix.hpp"

#include <algorithm>

#include "janken/text/ranges.hpp"
#include "janken/yaml/editor.hpp"

namespace janken {
namespace {

constexpr int most_fix_rounds = 50;

bool has_syntax_error(const Loaded& loaded) {
    return ranges::any_of(loaded.diagnostics, [&](const Diagnostic& found) {
        return found.code == Code::syntax && found.place.source == loaded.source;
    });
}

Span extent_of(const std::vector<Edit>& edits) {
    Span extent = edits.front().span;
    for (const Edit& edit : edits) {
        extent = {std::min(extent.begin, edit.span.begin), std::max(extent.end, edit.span.end)};
    }
    return extent;
}

/// The faults with safe fixes that do not touch each other. Beside a syntax error only part of the
/// file has been read, so the other faults wait.
Diagnostics fixable_together(const Loaded& loaded) {
    const bool only_syntax = has_syntax_error(loaded);
    Diagnostics faults;
    std::vector<Span> taken;
    for (const Diagnostic& found : loaded.diagnostics) {
        if (!found.is_fix_safe || found.fix.empty() || found.place.source != loaded.source ||
            (only_syntax && found.code != Code::syntax)) {
            continue;
        }
        const Span extent = extent_of(found.fix);
        if (ranges::none_of(taken, [&](Span other) {
                return extent.begin <= other.end && other.begin <= extent.end;
            })) {
            taken.push_back(extent);
            faults.push_back(found);
        }
    }
    return faults;
}

}  // namespace

Fixed fix_ruleset(std::string bytes, const std::filesystem::path& path, const Files& files) {
    const LoadOptions options{.warnings = Warnings::all, .files = files};
    Fixed fixed{std::move(bytes)};
    Loaded loaded = load_bytes(fixed.bytes, path, options);
    for (int round = 0; round < most_fix_rounds; ++round) {
        const Diagnostics faults = fixable_together(loaded);
        if (faults.empty()) {
            break;
        }
        std::vector<Edit> edits;
        for (const Diagnostic& fault : faults) {
            edits.insert(edits.end(), fault.fix.begin(), fault.fix.end());
        }
        const bool was_yaml = !has_syntax_error(loaded);
        std::string edited = yaml::edited_bytes(fixed.bytes, std::move(edits));
        loaded = load_bytes(edited, path, options);
        if (was_yaml && has_syntax_error(loaded)) {
            break;
        }
        fixed.bytes = std::move(edited);
        fixed.faults.insert(fixed.faults.end(), faults.begin(), faults.end());
    }
    return fixed;
}

}  // namespace janken
