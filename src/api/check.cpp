#include "api/check.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "janken/load/builtins.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "tools/render/text/outline.hpp"

namespace janken {
namespace {

/// Hidden entries are left out, as they hold other programs' YAML.
void find_ruleset_files(const std::filesystem::path& folder, std::vector<std::string>& files) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const std::string ending = fold(entry.path().extension().string());
        if (entry.path().filename().string().starts_with('.')) {
            continue;
        }
        if (entry.is_directory() && !entry.is_symlink()) {
            find_ruleset_files(entry.path(), files);
        } else if ((ending == ".yaml" || ending == ".yml") && !entry.is_other()) {
            files.push_back(entry.path().string());
        }
    }
}

std::vector<std::string> rulesets_named_by(const std::string& operand) {
    std::error_code ignored;
    if (builtin_text(operand) || operand == "-" ||
        !std::filesystem::is_directory(operand, ignored)) {
        return {operand};
    }
    std::vector<std::string> files;
    try {
        find_ruleset_files(operand, files);
    } catch (const std::filesystem::filesystem_error& error) {
        throw cannot_read(error.path1().string(), error.code().message());
    }
    if (files.empty()) {
        throw Failure(Blame::call, fmt::format("the folder `{}` holds no .yaml or .yml file",
                                               printable(operand)));
    }
    std::sort(files.begin(), files.end());
    return files;
}

Findings findings_of(Loaded loaded) {
    Findings found{.diagnostics = std::move(loaded.diagnostics)};
    if (const std::optional<Ruleset>& ruleset = loaded.ruleset) {
        const Judge compiled = compile_judge(*ruleset);
        found.sound.push_back({ruleset->source->name, ruleset->hands.size(),
                               compiled.formula.has_value(), ruleset->otherwise_count,
                               outline_of(*ruleset, compiled)});
    }
    return found;
}

}  // namespace

Findings check_rulesets(const CheckRequest& request) {
    Findings all;
    std::set<std::tuple<std::filesystem::path, std::uint32_t, std::string>> seen;
    const auto add = [&](Findings found) {
        // A parent's errors come again with each child.
        std::erase_if(found.diagnostics, [&](const Diagnostic& one) {
            const auto file = std::filesystem::path(one.place.source->name).lexically_normal();
            return !seen.emplace(file, one.place.span.begin, one.message).second;
        });
        request.progress(found);
        std::move(found.diagnostics.begin(), found.diagnostics.end(),
                  back_inserter(all.diagnostics));
        all.sound.insert(all.sound.end(), found.sound.begin(), found.sound.end());
        all.failures.insert(all.failures.end(), found.failures.begin(), found.failures.end());
    };
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const Failure& failure) {
            add({.failures = {failure.what()}});
        }
    };
    for (const std::string& path : request.paths) {
        attempt([&] {
            for (const std::string& name : rulesets_named_by(path)) {
                attempt([&] { add(findings_of(request.load(name))); });
            }
        });
    }
    all.ok = all.failures.empty() &&
             (request.strict ? all.diagnostics.empty() : !has_errors(all.diagnostics));
    return all;
}

}  // namespace janken
