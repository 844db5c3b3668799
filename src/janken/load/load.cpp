#include "janken/load/load.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "janken/check/expectations.hpp"
#include "janken/diag/failure.hpp"
#include "janken/load/builtins.hpp"
#include "janken/load/fixes.hpp"
#include "janken/load/paths.hpp"
#include "janken/model/limits.hpp"
#include "janken/resolve/without.hpp"
#include "janken/text/display.hpp"
#include "janken/text/encoding.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken {
namespace {

namespace fs = std::filesystem;

/// A file on the way from the one that was asked for up to its oldest ancestor.
struct Link {
    fs::path identity;
    std::string name;
};

struct Loading {
    Files files;
    Diagnostics& found;
    std::vector<Link> chain;
};

/// The hint "; did you mean ...?" for a name that is no built-in and no file.
std::string suggest_ruleset(const std::string& name, const fs::path& folder, const Files& files) {
    const auto exists = [&](const std::string& file) {
        return files.status(folder / file).type != fs::file_type::not_found;
    };
    if (exists(name)) {
        return "";
    }
    for (const char* ending : {".yaml", ".yml"}) {
        if (exists(name + ending)) {
            return fmt::format("; did you mean {}?", backquoted(name + ending));
        }
    }
    std::string hint = suggest_builtin(fs::path(name).stem().string());
    if (name.find_first_of("./") != std::string::npos) {
        return hint;
    }
    return ", and it is not a built-in" + (hint.empty() ? "; `janken list` shows those" : hint);
}

/// Decodes a file into `source`, which is set even if an error stops the reading.
void decode_source(std::string_view bytes, const std::string& name, SourcePtr& source,
                   Diagnostics& found) {
    if (bytes.size() > limits::file_bytes) {
        source = make_source(name, "");
        Reporter{source, found}.stop(
            Code::limit, {},
            {fmt::format("the file is larger than the limit of {} MiB", limits::file_bytes >> 20U),
             "", "a cycle, a ladder or a tier says in a line what takes thousands of pairs"});
    }
    Decoded decoded = decode(bytes);
    const Span end = span_of(decoded.text.size(), decoded.text.size());
    source = make_source(name, std::move(decoded.text));
    if (decoded.fault) {
        Reporter{source, found}.stop(
            Code::syntax, end,
            {*decoded.fault, "",
             "save the file as UTF-8; it may be in Shift_JIS, GBK or Windows' \"ANSI\" now"});
    }
}

Ruleset load_ancestor(std::string bytes, Link link, Loading& loading);

void require_finite_chain(const Link& parent, Span span, const Loading& loading,
                          const Reporter& reporter) {
    const std::vector<Link>& chain = loading.chain;
    const auto start = ranges::find_if(chain, [&](const Link& link) {
        return link.identity == parent.identity && !link.identity.empty();
    });
    if (start != chain.end()) {
        std::string loop;
        std::for_each(start, chain.end(), [&](const Link& link) { loop += link.name + " -> "; });
        reporter
            .add(
                Code::circular_extends, span,
                {fmt::format("`{}` extends itself", printable(start->name)), "this closes the loop",
                 "let one of these files stand alone, or extend a built-in"})
            .details = {"loop: " + printable(loop + start->name)};
        throw Stopped();
    }
    if (chain.size() > limits::depth) {
        reporter.stop(Code::limit, span,
                      {fmt::format("`extends` goes deeper than the limit of {}", limits::depth), "",
                       "join some of these files"});
    }
}

/// After a link, `..` is not the folder that the path seems to name, so such a path is spelt anew.
fs::path without_detour(const fs::path& path, const Files& files) {
    if (files.status(path.lexically_normal()).real == files.status(path).real) {
        return path;
    }
    const fs::path real = files.status(path.parent_path()).real / path.filename();
    return path.is_absolute() ? real : real.lexically_proximate(files.status(".").real);
}

Ruleset load_parent(const Name& extends, Loading& loading, const Reporter& reporter) {
    const fs::path folder = portable_path(reporter.source->name).parent_path();
    if (const auto text = find_builtin(extends.text, folder, loading.files)) {
        const bool is_in_a_file = !loading.chain.back().identity.empty();
        if (is_in_a_file && shadows_a_file(extends.text, folder, loading.files)) {
            const std::string path = "./" + extends.text;
            reporter
                .add(Code::shadowed_file, extends.span,
                     {backquoted(extends.text) + " is the built-in, and not the file of that name",
                      "", "for the file, write " + backquoted(path)})
                .fix = {{extends.span, path}};
        }
        return load_ancestor(std::string(*text), {{}, extends.text}, loading);
    }
    const fs::path path =
        without_detour(portable_path(folder / portable_path(extends.text)), loading.files);
    const FileStatus status = loading.files.status(path);
    const Link link{status.real, path.string()};
    require_finite_chain(link, extends.span, loading, reporter);
    std::string bytes;
    try {
        // A pipe or a terminal would keep whoever checks this file waiting for ever.
        if (extends.text.find('\0') != std::string::npos ||
            fs::is_other(fs::file_status(status.type))) {
            throw Failure(Blame::input, backquoted(extends.text) + " is not an ordinary file");
        }
        bytes = loading.files.read(path);
    } catch (const Failure& failure) {
        reporter.stop(Code::bad_value, extends.span,
                      {failure.what() + suggest_ruleset(extends.text, folder, loading.files), "",
                       "`extends` takes a built-in's name, or a path from this file's folder"});
    }
    return load_ancestor(std::move(bytes), link, loading);
}

/// Reads a file as the next link of the chain.
void read_link(std::string_view bytes, Link link, Loading& loading, Loaded& loaded) {
    decode_source(bytes, link.name, loaded.source, loading.found);
    loading.chain.push_back(std::move(link));
    loaded.document = read_document(Reporter{loaded.source, loading.found});
}

/// Makes the draft from a file that has been read, and from its parent.
void resolve_link(Warnings warnings, Loaded& loaded, const Reporter& reporter) {
    const Document& document = loaded.document;
    Resolved resolved =
        resolve(document, loaded.parent ? &base_of(*loaded.parent) : nullptr, reporter);
    if (loaded.parent && (loaded.parent->whole || resolved.ruleset.whole)) {
        const Ruleset& base = base_of(*loaded.parent);
        const Ruleset& game = resolved.ruleset;
        const auto stays = [&](HandId hand) {
            return !game.whole || !game.whole->hands[hand].is_taken_out;
        };
        loaded.parent = renumbered(base, {base.hands.size(), stays});
    }
    check_expectations(document, resolved, loaded.parent ? &*loaded.parent : nullptr, reporter);
    add_warnings(warnings, document, resolved, reporter);
    loaded.uses = resolved.scope->take_uses();
    loaded.bound = std::make_unique<BoundRules>(
        BoundRules{std::move(resolved.overrides), std::move(resolved.expected_rules),
                   resolved.scope->take_storage(), std::move(resolved.others)});
    loaded.draft = std::move(resolved.ruleset);
}

/// Throws `Stopped` if the file has errors.
Ruleset load_ancestor(std::string bytes, Link link, Loading& loading) {
    const std::size_t faults_before = loading.found.size();
    Loaded loaded;
    read_link(std::exchange(bytes, {}), std::move(link), loading, loaded);
    const Reporter reporter{loaded.source, loading.found};
    if (const std::optional<Name> extends = loaded.document.extends) {
        // A document can be twenty times the size of its text. So while its own ancestors load, a
        // file in the middle of a chain keeps only its text, and afterwards it is read again.
        loaded.document = {};
        loaded.parent = load_parent(*extends, loading, reporter);
        Diagnostics said_before;
        loaded.document = read_document(Reporter{loaded.source, said_before});
    }
    resolve_link(Warnings::none, loaded, reporter);
    if (has_errors(std::span(loading.found).subspan(faults_before))) {
        throw Stopped();
    }
    return std::move(loaded.draft.value());
}

/// Fills in a `Loaded` stage by stage, so that a stop loses nothing that is known.
Loaded load_stages(std::string_view bytes, Link link, const LoadOptions& options) {
    Loaded loaded;
    Loading loading{options.files, loaded.diagnostics, {}};
    try {
        read_link(bytes, std::move(link), loading, loaded);
        const Reporter reporter{loaded.source, loaded.diagnostics};
        if (loaded.document.extends) {
            loaded.parent = load_parent(*loaded.document.extends, loading, reporter);
        }
        resolve_link(options.warnings, loaded, reporter);
    } catch (const Stopped&) {
        // The diagnostics say why.
    }
    if (!has_errors(loaded.diagnostics)) {
        loaded.ruleset.swap(loaded.draft);
    }
    sort_by_place(loaded.diagnostics);
    return loaded;
}

Loaded load_first(std::string_view bytes, const Link& link, const LoadOptions& options) {
    std::size_t bytes_read = bytes.size();
    LoadOptions counting = options;
    counting.files.read = [&](const fs::path& path) {
        std::string parent = options.files.read(path);
        bytes_read += parent.size();
        return parent;
    };
    Loaded loaded = load_stages(bytes, link, counting);
    vet_fixes(loaded, bytes_read, [&](const Source& file, const std::string& text) {
        LoadOptions trial{Warnings::none, options.files};
        trial.files.read = [&](const fs::path& path) {
            return path.string() == file.name ? text : options.files.read(path);
        };
        return load_stages(&file == loaded.source.get() ? text : bytes, link, trial).diagnostics;
    });
    return loaded;
}

}  // namespace

bool fails_only_by(const Loaded& loaded, std::initializer_list<Code> codes) {
    return loaded.game() != nullptr && ranges::all_of(loaded.diagnostics, [&](const auto& found) {
               return !is_error(found) || ranges::count(codes, found.code) > 0;
           });
}

std::optional<std::string_view> find_builtin(const std::string& name, const fs::path& folder,
                                             const Files& files) {
    const auto text = builtin_text(name);
    if (!text || is_first_release_builtin(name)) {
        return text;
    }
    const fs::file_type type = files.status(folder / name).type;
    return type == fs::file_type::not_found || type == fs::file_type::directory ? text
                                                                                : std::nullopt;
}

bool shadows_a_file(const std::string& name, const fs::path& folder, const Files& files) {
    if (!find_builtin(name, folder, files) ||
        files.status(folder / name).type != fs::file_type::regular) {
        return false;
    }
    try {
        Diagnostics ignored;
        SourcePtr source;
        decode_source(files.read(folder / name), name, source, ignored);
        const Document document = read_document(Reporter{source, ignored});
        return declares_hands(document) || document.chart_key || !document.rule_keys.empty();
    } catch (const Stopped&) {
        return false;
    } catch (const Failure&) {
        return false;
    }
}

Loaded load_ruleset(const std::string& name, const LoadOptions& options) {
    if (const auto text = find_builtin(name, {}, options.files)) {
        return load_first(*text, {{}, name}, options);
    }
    std::string bytes;
    try {
        bytes = options.files.read(name);
    } catch (const Failure& failure) {
        throw Failure(failure.blame, failure.what() + suggest_ruleset(name, {}, options.files));
    }
    return load_bytes(bytes, name, options);
}

Loaded load_bytes(std::string_view bytes, const fs::path& path, const LoadOptions& options) {
    return load_first(bytes, {options.files.status(path).real, path.string()}, options);
}

}  // namespace janken
