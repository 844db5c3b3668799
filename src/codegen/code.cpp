#include "codegen/code.hpp"

#include <array>

#include <fmt/format.h>

#include "codegen/literals.hpp"
#include "codegen/target.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

using emit::Target;

constexpr std::array all_targets{
    &emit::c_target,   &emit::cpp_target,    &emit::csharp_target,     &emit::gdscript_target,
    &emit::go_target,  &emit::java_target,   &emit::javascript_target, &emit::lua_target,
    &emit::php_target, &emit::python_target, &emit::rust_target,       &emit::typescript_target,
};

const Target& find_target(std::string_view name) {
    for (const Target* target : all_targets) {
        const auto& others = target->other_names;
        if (name == target->name || (!name.empty() && ranges::contains(others, name))) {
            return *target;
        }
    }
    const auto known =
        emit::each(all_targets, [](const Target* target) { return std::string(target->name); });
    throw Failure(Blame::call, fmt::format("{} is not a target language; choose {}",
                                           backquoted(name), list_of(known, "or", known.size())));
}

bool is_ascii_identifier(std::string_view word) {
    const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    return !word.empty() && is_letter(word.front()) && ranges::all_of(word, [&](char c) {
        return is_letter(c) || (c >= '0' && c <= '9') || c == '_';
    });
}

/// The namespace with the target's own separators, whichever it was given with. Empty for none.
std::string namespace_in(const Target& target, const CodeOptions& options) {
    if (!options.name_space) {
        return "";
    }
    const auto bad_namespace = [&](const std::string& why) {
        return Failure(Blame::call,
                       compose("{} cannot be {}: {}",
                               {Option{"namespace"}, backquoted(*options.name_space), why}));
    };
    const std::string dotted =
        replace_each(replace_each(*options.name_space, "::", "."), "\\", ".");
    for (std::size_t start = 0; start <= dotted.size();) {
        const std::string part = dotted.substr(start, dotted.find('.', start) - start);
        if (!is_ascii_identifier(part)) {
            throw bad_namespace(
                "it takes names such as `my_game` or `studio.game`, of ASCII letters, digits and "
                "`_`, each starting with a letter");
        }
        if (is_listed(part, target.keywords)) {
            throw bad_namespace(fmt::format("{} is reserved in {}", backquoted(part), target.name));
        }
        if (start > 0 && target.has_namespaces && target.separator.empty()) {
            throw bad_namespace(fmt::format("in {} it is a single name", target.name));
        }
        start += part.size() + 1;
    }
    return replace_each(dotted, ".", target.separator);
}

}  // namespace

std::vector<std::string_view> target_names() {
    return emit::each(all_targets, [](const Target* target) { return target->name; });
}

std::vector<std::string_view> other_target_names() {
    std::vector<std::string_view> names;
    for (const Target* target : all_targets) {
        names.insert(names.end(), target->other_names.begin(), target->other_names.end());
    }
    std::erase(names, "");
    return names;
}

std::optional<std::string> target_of_file(const std::filesystem::path& file) {
    const std::string extension = fold(file.extension().string());
    const auto is_extension = [&](std::string_view name) {
        return !name.empty() && extension == fmt::format(".{}", name);
    };
    for (const Target* target : all_targets) {
        if (extension == std::filesystem::path(target->file_name).extension() ||
            is_extension(target->name) || ranges::any_of(target->other_names, is_extension)) {
            return std::string(target->name);
        }
    }
    return std::nullopt;
}

void check_target(std::string_view language, const CodeOptions& options) {
    namespace_in(find_target(language), options);
}

SourceFile emit_code(std::string_view language, const Ruleset& ruleset, const Judge& compiled,
                     const CodeOptions& options) {
    const Target& target = find_target(language);
    emit::Game game = emit::game_of(ruleset, compiled, options.full);
    game.name_space = namespace_in(target, options);
    SourceFile file{.text = target.write(game), .name = std::string(target.file_name)};
    if (options.name_space && !target.has_namespaces) {
        file.notes.push_back(fmt::format(
            "a namespace changes nothing in {}, where a module goes by the name of its file",
            target.name));
    }
    return file;
}

}  // namespace janken
