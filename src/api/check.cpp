#include "api/check.hpp"

#include <algorithm>
#include <deque>
#include <fstream>
#include <set>

#include <fmt/format.h>

#include "api/fix.hpp"
#include "io/replace_file.hpp"
#include "janken/load/builtins.hpp"
#include "janken/load/load.hpp"
#include "janken/load/paths.hpp"
#include "janken/model/limits.hpp"
#include "janken/text/display.hpp"
#include "janken/text/encoding.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"
#include "render/text/outline.hpp"

namespace janken {
namespace {

namespace fs = std::filesystem;

/// The rulesets under a folder, and why any part of it could not be searched.
struct FolderSearch {
    std::vector<std::string> files;
    std::vector<std::string> failures;
    std::set<fs::path> searched;
    std::deque<fs::path> waiting;
};

/// A link to a folder that holds it would lead round for ever, or out to everything else.
bool leads_upwards(const fs::path& link) {
    const fs::path target = fs::canonical(link);
    const fs::path home = fs::canonical(link.parent_path());
    return std::mismatch(target.begin(), target.end(), home.begin(), home.end()).first ==
           target.end();
}

void search_one_folder(const fs::path& folder, FolderSearch& search) {
    for (const fs::path& path : std::set<fs::path>(fs::directory_iterator(folder), {})) {
        // Hidden entries hold other programs' YAML.
        if (path.filename().string().starts_with('.')) {
            continue;
        }
        std::error_code error;
        const fs::file_status status = fs::status(path, error);
        const std::string ending = fold(path.extension().string());
        if (fs::is_directory(status) && !fs::is_symlink(path)) {
            search.waiting.push_front(path);
        } else if (fs::is_directory(status) && !leads_upwards(path)) {
            // Links wait longest, so that a folder with two names is checked under its own.
            search.waiting.push_back(path);
        } else if ((ending == ".yaml" || ending == ".yml") && !fs::is_other(status)) {
            search.files.push_back(path.string());
        } else if (error == std::errc::permission_denied) {
            search.failures.emplace_back(cannot_read(path.string(), error.message()).what());
        }
    }
}

FolderSearch rulesets_named_by(const std::string& operand) {
    std::error_code ignored;
    if (is_first_release_builtin(operand) || operand == "-" ||
        !fs::is_directory(operand, ignored)) {
        return {.files = {operand}};
    }
    FolderSearch search{.waiting = {portable_path(operand)}};
    while (!search.waiting.empty()) {
        const fs::path folder = search.waiting.front();
        search.waiting.pop_front();
        try {
            if (search.searched.insert(fs::canonical(folder)).second) {
                search_one_folder(folder, search);
            }
        } catch (const fs::filesystem_error& error) {
            search.failures.emplace_back(
                cannot_read(folder.string(), error.code().message()).what());
        }
    }
    if (search.files.empty() && search.failures.empty()) {
        search.failures.push_back(
            fmt::format("the folder `{}` holds no .yaml or .yml file", printable(operand)));
    }
    ranges::sort(search.files);
    return search;
}

/// The shortest spelling of a path. After a link, `..` cannot just be struck out with the name
/// before it.
std::string plain_path(const fs::path& given) {
    const fs::path path = portable_path(given);
    const fs::path real = status_on_disk(path).real;
    if (status_on_disk(path.lexically_normal()).real == real) {
        return path.lexically_normal().generic_string();
    }
    const fs::path here = status_on_disk(".").real;
    return (path.is_absolute() ? real : real.lexically_proximate(here)).generic_string();
}

std::string first_line_end(std::string_view bytes) {
    const std::string text = Decoder().convert(bytes, true).text;
    const std::size_t at = text.find_first_of("\r\n");
    if (at == std::string::npos || text[at] == '\n') {
        return "\n";
    }
    return text.compare(at, 2, "\r\n") == 0 ? "\r\n" : "\r";
}

Findings check_one(const std::string& name, const CheckRequest& request) {
    Findings found;
    LoadOptions options{.warnings = Warnings::all};
    options.files.read = [&](const fs::path& path) {
        std::string bytes = read_from_disk(path);
        found.files[path.string()] = {plain_path(path), first_line_end(bytes)};
        return bytes;
    };
    try {
        Loaded loaded = name == "-" ? load_bytes(request.standard_input(), "<stdin>", options)
                                    : load_ruleset(name, options);
        if (name == "-") {
            found.files["<stdin>"] = {};
        }
        found.diagnostics = std::move(loaded.diagnostics);
        if (const std::optional<Ruleset>& ruleset = loaded.ruleset) {
            const Judge compiled = compile_judge(*ruleset);
            found.sound.push_back({ruleset->source->name, ruleset->hands.size(),
                                   compiled.formula.has_value(), ruleset->otherwise_count,
                                   outline_of(*ruleset, compiled)});
        }
    } catch (const Failure& failure) {
        found.failures.emplace_back(failure.what());
    }
    return found;
}

/// A file that cannot be read is left for the check to report.
void fix_file(const std::string& name, Findings& found) {
    std::error_code ignored;
    if (find_builtin(name) || !fs::is_regular_file(name, ignored) || !std::ifstream(name)) {
        return;
    }
    const std::string bytes = read_from_disk(name);
    const Fixed fixed = fix_ruleset(bytes, name);
    if (!fixed.faults.empty()) {
        replace_file(name, bytes, fixed.bytes);
        found.fixed.insert(found.fixed.end(), fixed.faults.begin(), fixed.faults.end());
    }
}

/// A parent's errors hide some of its child's, so the files are gone through until none changes.
Findings fix_files(const std::vector<std::string>& paths) {
    std::vector<std::string> names;
    for (const std::string& path : paths) {
        if (path == "-") {
            throw Failure(Blame::call, compose("`{}` changes files, and standard input is none",
                                               {Option{"fix"}}));
        }
        const std::vector<std::string> files = rulesets_named_by(path).files;
        names.insert(names.end(), files.begin(), files.end());
    }
    Findings found;
    for (std::size_t pass = 0; pass < std::min(names.size(), limits::depth); ++pass) {
        const std::size_t before = found.fixed.size();
        for (auto name = names.begin(); name != names.end();) {
            try {
                fix_file(*name, found);
                ++name;
            } catch (const Failure& failure) {
                found.failures.emplace_back(failure.what());
                name = names.erase(name);
            }
        }
        if (found.fixed.size() == before) {
            break;
        }
    }
    return found;
}

}  // namespace

Findings check_rulesets(const CheckRequest& request) {
    Findings all = request.fix ? fix_files(request.paths) : Findings{};
    request.progress(all);
    std::set<std::tuple<std::string, std::uint32_t, std::string>> seen;
    const auto add = [&](Findings found) {
        // A parent's errors come again with each child.
        std::erase_if(found.diagnostics, [&](const Diagnostic& one) {
            const std::string& name = one.place.source->name;
            const std::string& file = found.files.contains(name) ? found.files[name].path : name;
            return !seen.emplace(file, one.place.span.begin, one.message).second;
        });
        request.progress(found);
        std::move(found.diagnostics.begin(), found.diagnostics.end(),
                  back_inserter(all.diagnostics));
        all.sound.insert(all.sound.end(), found.sound.begin(), found.sound.end());
        all.failures.insert(all.failures.end(), found.failures.begin(), found.failures.end());
        all.files.merge(found.files);
    };
    for (const std::string& path : request.paths) {
        const FolderSearch search = rulesets_named_by(path);
        add({.failures = search.failures});
        for (const std::string& name : search.files) {
            add(check_one(name, request));
        }
    }
    const auto fails = [&](const Diagnostic& one) {
        return is_error(one) ||
               (request.strict && entry_of(one.code).severity == Severity::warning);
    };
    all.ok = all.failures.empty() && ranges::none_of(all.diagnostics, fails);
    return all;
}

}  // namespace janken
