#include <fmt/format.h>

#include "codegen/fields.hpp"
#include "codegen/literals.hpp"
#include "codegen/target.hpp"
#include "janken/text/unicode.hpp"

namespace janken::emit {
namespace {

// The private definitions are fields of one table, as Lua allows a file only 200 locals.
constexpr std::string_view lua_file = R"lua(«heading»

local game = {}
local rules = {}

game.HANDS = {
    «names»
}

-- Counted from 0, as the rules below count.
local POSITIONS = {}
for i, hand in ipairs(game.HANDS) do
    POSITIONS[hand] = i - 1
end

local function position(hand)
    return POSITIONS[hand] or error("unknown hand: " .. tostring(hand), 3)
end

«definitions»

«if sides»
--- Whether each hand is on its player's side. If not, the other functions raise an error.
function game.can_meet(first, second)
    local a, b = position(first), position(second)
    return «plays_first»[a + 1] and «plays_second»[b + 1]
end

local function require_meeting(first, second)
    if not game.can_meet(first, second) then
        error(first .. " cannot be played against " .. second, 3)
    end
end

«end»
--- 1 if first wins, 0 for a draw, -1 if second wins. Each is the exact name of one of HANDS.
function game.judge(first, second)
«if sides»
    require_meeting(first, second)
«end»
    return «entry»(«first», «second»)
end

«if points»
--- Two values: what the first player earns, and then the second.
function game.points(first, second)
«if sides»
    require_meeting(first, second)
«end»
    local a, b = position(first), position(second)
    return «first_points», «second_points»
end

«end»
«if full»
local SPELLINGS = {
    «spellings»
}

local function lower(text)
    return (text:gsub("[A-Z]", string.lower))
end

--- The hand with that name, alias, label or code, or nil.
function game.parse(text)
    -- Without variation selectors and skin tones, in UTF-8.
    local bare = text:gsub("\239\184[\142\143]", ""):gsub("\240\159\143[\187-\191]", "")
    local trimmed = (bare:match("^.*[^ \t-\r]") or ""):match("[^ \t-\r].*") or ""
    return SPELLINGS[lower(trimmed)]
end

«if groups»
-- Adds start, and the thrown hands that a chain of such results leads to from it.
local function follow(start, thrown, result, found)
    found[start] = true
    for other in pairs(thrown) do
        if not found[other] and game.judge(start, other) == result then
            follow(other, thrown, result, found)
        end
    end
    return found
end

--- The winners' positions, from 1; none for a draw. A hand wins if it leads by a chain of wins to
--- every hand that leads to it.
function game.winners(hands)
    local thrown, beaten, positions = {}, {}, {}
    for i = 1, #hands do -- Not ipairs, which would stop at a nil without a word.
        position(hands[i])
        thrown[hands[i]] = true
    end
    for hand in pairs(thrown) do
        local below = follow(hand, thrown, 1, {})
        for other in pairs(follow(hand, thrown, -1, {})) do
            beaten[hand] = beaten[hand] or not below[other]
        end
    end
    for i, hand in ipairs(hands) do
        if not beaten[hand] then
            table.insert(positions, i)
        end
    end
    return #positions < #hands and positions or {}
end

«end»
local LABELS = {
    «labels»
}

local VERBS = {
    «verbs»
}

local function language_of(language)
    local tag = lower(language or ""):gsub("_", "-")
    while not LABELS[tag] do
        tag = tag:match("^(.*)%-") or ""
    end
    return tag
end

--- The label in "pt-BR", else in "pt", else the name.
function game.label(hand, language)
    return LABELS[language_of(language)][position(hand) + 1]
end

--- What the winner does to the loser, or the words for their draw.
function game.verb(first, second, language)
«if sides»
    require_meeting(first, second)
«end»
    return VERBS[language_of(language)][«verb_at»(position(first), position(second)) + 1]
end

local CODES = {
    «codes»
}

local BY_CODE = {}
for hand, code in pairs(CODES) do
    BY_CODE[code] = hand
end

--- The ruleset's code for the hand, or nil.
function game.code(hand)
    position(hand)
    return CODES[hand]
end

--- The hand with that code, or nil.
function game.from_code(code)
    return BY_CODE[code]
end

«end»
return game
)lua";

/// Lua 5.1 has escapes only for bytes.
std::string lua_escape(char32_t code_point) {
    std::string bytes;
    append_utf8(bytes, code_point);
    std::string escaped;
    for (const char byte : bytes) {
        escaped += fmt::format("\\{:03}", static_cast<unsigned char>(byte));
    }
    return escaped;
}

std::string write_lua(const Game& game) {
    return fill(
        lua_file,
        fields_of(game,
                  {.comment = "--",
                   .private_mark = "rules.",
                   .array_case = LetterCase::upper_snake,
                   .whole = "",
                   .literal = [](std::string_view text) { return quoted_with(text, lua_escape); },
                   .function = "function {name}({unused}a, {unused}b)\n{body}end\n",
                   .array = "{name} = {{\n{items}}}\n",
                   .pair = "[{}] = {}",
                   .row = "[{key}] = {{\n{items}}},\n",
                   .let = "local {name} = {value}\n",
                   .when = "if {test} then\n{body}end\n",
                   .result = "return {value}\n",
                   .choice = "{test} and {yes} or {no}",
                   .quotient = "math.floor({value} / {divisor})",
                   .two_bits = "math.floor({value} / 4 ^ ({place})) % 4",
                   .element = "{array}[{at} + 1]",
                   .byte = "{array}:byte({at} + 1)",
                   .position = "position({})"}));
}

}  // namespace

const Target lua_target{.name = "lua",
                        .other_names = {"luau"},
                        .file_name = "game.lua",
                        .has_namespaces = false,
                        .write = write_lua};

}  // namespace janken::emit
