#include "janken/text/quote.hpp"
#include "tools/render/code/literals.hpp"
#include "tools/render/code/logic.hpp"

namespace janken::emit {
namespace {

constexpr std::string_view python_file = R"py({heading}
__all__ = ["HANDS", "judge"]

# The number that stands for each hand.
_CODES = {{
{numbers}}}

HANDS: tuple[str, ...] = tuple(_CODES)


{definitions}

def judge(first: str, second: str) -> int:
    """Return 1 if first wins, 0 for a draw, and -1 if second wins.

    Raise ValueError if either is not the exact name of one of HANDS.
    """
    for name in (first, second):
        if name not in _CODES:
            raise ValueError(f"unknown hand: {{name!r}}")
    return {entry}(_CODES[first], _CODES[second])
)py";

}  // namespace

std::string write_python(const Game& game) {
    const Logic logic = logic_of(game, {.comment = "#",
                                        .gap = "\n\n",
                                        .private_mark = "_",
                                        .array_case = LetterCase::upper_snake,
                                        .function = "def {name}(a: int, b: int) -> int:\n{body}",
                                        .numbers = "{name} = [\n{items}]\n",
                                        .strings = "{name} = [\n{items}]\n",
                                        .let = "{name} = {value}\n",
                                        .when = "if {test}:\n{body}",
                                        .result = "return {value}\n",
                                        .choice = "{yes} if {test} else {no}",
                                        .quotient = "{value} // {divisor}",
                                        .byte = "ord({text}[{at}])"});
    std::string numbers;
    for (std::size_t hand = 0; hand < game.names.size(); ++hand) {
        numbers +=
            fmt::format("    {}: {},\n", double_quoted(game.names[hand]), game.numbers[hand]);
    }
    return fmt::format(python_file, arg("heading", heading(game, "#")), arg("numbers", numbers),
                       arg("definitions", logic.definitions), arg("entry", logic.entry));
}

}  // namespace janken::emit
