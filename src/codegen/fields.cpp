#include "codegen/fields.hpp"

#include <fmt/format.h>

#include "codegen/literals.hpp"
#include "codegen/logic.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/ranges.hpp"

namespace janken::emit {
namespace {

std::string pair_of(const Syntax& syntax, std::string_view key, std::string_view value) {
    return fmt::format(fmt::runtime(syntax.pair), key, value);
}

std::string rows_by_language(const Syntax& syntax, const Texts& texts,
                             const std::vector<std::vector<std::string>>& rows) {
    std::string text;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        text += fmt::format(
            fmt::runtime(syntax.row), fmt::arg("key", syntax.literal(texts.languages[i])),
            fmt::arg("items", wrapped_list(each(rows[i], syntax.literal), syntax.indent)));
    }
    return text;
}

/// INT64_MIN is written as a subtraction, since its digits without the sign overflow.
std::string code_literal(const Syntax& syntax, std::int64_t code) {
    return code == INT64_MIN ? fmt::format("{0}{1} - 1{1}", code + 1, syntax.code_suffix)
                             : fmt::format("{}{}", code, syntax.code_suffix);
}

void add_texts(Fields& fields, const Game& game, const Syntax& syntax,
               const std::vector<std::string>& hands) {
    const Texts& texts = *game.texts;
    fields["groups"] = flag(!why_only_two_play(game.ruleset));
    fields["spellings"] = each(texts.spellings, [&](const auto& spelling) {
        return pair_of(syntax, syntax.literal(spelling.first), hands[index(spelling.second)]);
    });
    std::vector<std::string> codes;
    for (std::size_t hand = 0; hand < hands.size(); ++hand) {
        if (const auto code = game.ruleset.hands.list[hand].code) {
            codes.push_back(pair_of(syntax, hands[hand], code_literal(syntax, *code)));
        }
    }
    fields["codes"] = codes;
    fields["languages"] = each(texts.languages, syntax.literal);
    fields["labels"] = rows_by_language(syntax, texts, texts.labels);
    fields["verbs"] = rows_by_language(syntax, texts, texts.verbs);
    fields["verb_count"] = std::to_string(texts.verbs[0].size());
}

std::string define_side(Writer& out, const Game& game, Seat seat) {
    const Matchups& table = game.ruleset.matchups;
    std::vector<std::string> may_play;
    for (const HandId hand : table.hands()) {
        may_play.emplace_back(table.may_play(seat, hand) ? out.syntax().yes : out.syntax().no);
    }
    const std::string_view which = seat == Seat::first ? "first" : "second";
    return out.array(out.syntax().boolean, fmt::format("plays {}", which),
                     fmt::format("Whether the {} player may play each hand.", which), may_play);
}

}  // namespace

Fields fields_of(const Game& game, const Syntax& syntax,
                 const std::vector<std::string>& enumerators) {
    const Matchups& table = game.ruleset.matchups;
    const std::string scope(syntax.scope);
    const auto names = each(game.names, syntax.literal);
    const auto hands =
        enumerators.empty() ? names : each(enumerators, [&](const std::string& word) {
            return std::string(syntax.enumeration) + word;
        });
    Writer out(syntax);
    const Logic logic = define_logic(out, game);
    const auto number_of = [&](std::string_view variable) {
        const std::string position =
            fmt::format(fmt::runtime(syntax.position), out.with_sigils(variable));
        return logic.number_at(out, position, scope);
    };
    std::string positions;
    for (std::size_t hand = 0; hand < names.size(); ++hand) {
        positions += pair_of(syntax, names[hand], std::to_string(hand)) + ",\n";
    }
    Fields fields{{"heading", heading(game, syntax.comment)},
                  {"namespace", game.name_space},
                  {"count", std::to_string(names.size())},
                  {"enumerators", enumerators},
                  {"hands", hands},
                  {"names", names},
                  {"positions", positions},
                  {"decide", scope + logic.entry},
                  {"first", number_of("$first")},
                  {"second", number_of("$second")},
                  {"sides", flag(table.seats().has_sides())},
                  {"points", flag(table.has_numbers())},
                  {"chart", flag(game.ruleset.scoring == Scoring::chart)},
                  {"full", flag(game.texts.has_value())},
                  {"groups", flag(false)}};
    if (table.seats().has_sides()) {
        fields["plays_first"] = scope + define_side(out, game, Seat::first);
        fields["plays_second"] = scope + define_side(out, game, Seat::second);
    }
    if (table.has_numbers()) {
        const auto [first, second] = define_points(out, game, logic);
        fields["first_points"] = first;
        fields["second_points"] = second;
    }
    if (game.texts) {
        fields["verb_at"] = scope + define_verb_at(out, game, logic);
        add_texts(fields, game, syntax, hands);
    }
    fields["definitions"] = out.definitions();
    fields["reads_bytes"] = flag(out.reads_bytes());
    return fields;
}

std::string fingerprint_of(const Fields& fields) {
    std::uint32_t hash = 2166136261U;  // FNV-1a.
    for (const auto& [name, field] : fields) {
        const auto* items = std::get_if<std::vector<std::string>>(&field);
        for (const char byte :
             items != nullptr ? join(*items, ",") : std::get<std::string>(field)) {
            hash = (hash ^ static_cast<std::uint8_t>(byte)) * 16777619U;
        }
    }
    return fmt::format("{:08x}", hash);
}

bool has_huge_codes(const Game& game) {
    const auto& hands = game.ruleset.hands.list;
    constexpr std::int64_t huge = std::int64_t{1} << 53;
    return ranges::any_of(hands, [](const Hand& hand) {
        return hand.code.value_or(0) <= -huge || hand.code.value_or(0) >= huge;
    });
}

}  // namespace janken::emit
