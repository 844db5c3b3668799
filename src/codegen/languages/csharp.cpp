#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"
#include "janken/diag/failure.hpp"
#include "janken/text/unicode.hpp"

namespace janken::emit {
namespace {

/// A long name that is spelt in code points can pass the 512 characters of an identifier.
std::vector<std::string> csharp_enumerators(const Game& game) {
    auto words = without_reserved(distinct_identifiers(game.names, LetterCase::pascal));
    for (std::size_t hand = 0; hand < words.size(); ++hand) {
        if (count_code_points(words[hand]) > 512) {
            words[hand] = "_Hand" + std::to_string(hand);
        }
    }
    return words;
}

std::string write_csharp(const Game& game) {
    Fields fields =
        fields_of(game,
                  {.function_case = LetterCase::pascal,
                   .array_case = LetterCase::pascal,
                   .text = "string",
                   .function = "private static {result} {name}(int a, int b)\n{{\n{body}}}\n",
                   .array = "private static readonly {type}[] {name} =\n{{\n{items}}};\n",
                   .pair = "[{}] = {}",
                   .row = "[{key}] = new[]\n{{\n{items}}},\n",
                   .let = "int {name} = {value};\n",
                   .when = "if ({test})\n{{\n{body}}}\n",
                   .enumeration = "Hand.",
                   .position = "PositionOf({})"},
                  csharp_enumerators(game));
    fields["namespace"] = game.name_space.empty() ? "JankenRules" : game.name_space;
    std::string source = fill_template("csharp.cs.in", fields);
    // An assembly's strings take two bytes a character, and their offsets have 24 bits.
    if (source.size() > std::size_t{1} << 23U) {
        throw Failure(Blame::input,
                      "this game's tables pass the 16 MB of strings that C# allows in an assembly; "
                      "`janken show` can print them as JSON, for your program to load");
    }
    return source;
}

}  // namespace

const Target csharp_target{
    .name = "csharp",
    .other_names = {"c#", "cs"},
    .file_name = "Rules.cs",
    .separator = ".",
    .keywords =
        "|abstract|as|base|bool|break|byte|case|catch|char|checked|class|const|continue|decimal|"
        "default|delegate|do|double|else|enum|event|explicit|extern|false|finally|fixed|float|for|"
        "foreach|goto|if|implicit|in|int|interface|internal|is|lock|long|namespace|new|null|object|"
        "operator|out|override|params|private|protected|public|readonly|ref|return|sbyte|sealed|"
        "short|sizeof|stackalloc|static|string|struct|switch|this|throw|true|try|typeof|uint|ulong|"
        "unchecked|unsafe|ushort|using|virtual|void|volatile|while|",
    .write = write_csharp};

}  // namespace janken::emit
