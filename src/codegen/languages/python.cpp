#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"

namespace janken::emit {
namespace {

std::string write_python(const Game& game) {
    const Fields fields =
        fields_of(game, {.comment = "#",
                         .gap = "\n\n",
                         .private_mark = "_",
                         .array_case = LetterCase::upper_snake,
                         .real = "float",
                         .yes = "True",
                         .no = "False",
                         .function = "def {name}(a: int, b: int) -> {result}:\n{body}",
                         .array = "{name} = [\n{items}]\n",
                         .pair = "{}: {}",
                         .row = "{key}: [\n{items}],\n",
                         .let = "{name} = {value}\n",
                         .when = "if {test}:\n{body}",
                         .result = "return {value}\n",
                         .choice = "{yes} if {test} else {no}",
                         .quotient = "{value} // {divisor}",
                         .byte = "ord({array}[{at}])",
                         .position = "_position({})"});
    return fill_template("python.py.in", fields);
}

}  // namespace

const Target python_target{.name = "python",
                           .other_names = {"py"},
                           .file_name = "game.py",
                           .has_namespaces = false,
                           .write = write_python};

}  // namespace janken::emit
