#include <fmt/format.h>

#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"

namespace janken::emit {
namespace {

std::string cpp_string(std::string_view text) {
    return text.find('\0') == std::string_view::npos
               ? c_literal(text)
               : fmt::format("std::string_view({}, {})", c_literal(text), text.size());
}

std::string write_cpp(const Game& game) {
    // Enumerators start with k, so that none is a keyword or a macro.
    Fields fields = fields_of(game,
                              {.scope = "detail::",
                               .text = "const char*",
                               .literal = cpp_string,
                               .function = "constexpr {result} {name}(int a, int b) {{\n{body}}}\n",
                               .array = "inline constexpr {type} {name}[] = {{\n{items}}};\n",
                               .unused = "static_cast<void>(a);\nstatic_cast<void>(b);\n",
                               .enumeration = "Hand::",
                               .position = "static_cast<int>({})"},
                              each(distinct_identifiers(game.names, LetterCase::pascal),
                                   [](const std::string& word) { return "k" + word; }));
    const std::string print = fingerprint_of(fields);
    fields["fingerprint"] = print;
    fields["guard"] = identifier(print, LetterCase::upper_snake);
    fields["namespace"] = game.name_space.empty() ? "janken_rules" : game.name_space;
    fields["code_count"] = std::to_string(game.ruleset.hands.by_code.size());
    return fill_template("cpp.hpp.in", fields);
}

}  // namespace

const Target cpp_target{
    .name = "cpp",
    .other_names = {"c++"},
    .file_name = "game.hpp",
    .separator = "::",
    .keywords =
        "|alignas|alignof|and|and_eq|asm|auto|bitand|bitor|bool|break|case|catch|char|char8_t|"
        "char16_t|char32_t|class|compl|concept|const|const_cast|consteval|constexpr|constinit|"
        "continue|co_await|co_return|co_yield|decltype|default|delete|do|double|dynamic_cast|else|"
        "enum|explicit|export|extern|false|float|for|friend|goto|if|inline|int|long|mutable|"
        "namespace|new|noexcept|not|not_eq|nullptr|operator|or|or_eq|private|protected|public|"
        "register|reinterpret_cast|requires|return|short|signed|sizeof|static|static_assert|"
        "static_cast|std|struct|switch|template|this|thread_local|throw|true|try|typedef|typeid|"
        "typename|union|unsigned|using|virtual|void|volatile|wchar_t|while|xor|xor_eq|",
    .write = write_cpp};

}  // namespace janken::emit
