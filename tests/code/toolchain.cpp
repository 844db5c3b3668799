#include "code/toolchain.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "codegen/code.hpp"
#include "codegen/template.hpp"
#include "janken/judge/throw.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/unicode.hpp"
#include "render/view/view.hpp"
#include "support/files.hpp"
#include "support/games.hpp"
#include "support/run.hpp"

namespace janken::test {
namespace {

/// A tag to ask with, and the keys that it falls back on.
using Tags = std::vector<std::string>;
const std::vector<Tags> asked_tags{{""},
                                   {"ja", "ja"},
                                   {"PT_br", "pt-br", "pt"},
                                   {"pt-PT", "pt_pt", "pt"},
                                   {"zh-Hant-TW", "zh-hant", "zh"},
                                   {"jam"},
                                   {"constructor", "constructor"},
                                   {"-"}};

/// A large game is tried on every 499th cell, starting further on in each row.
std::size_t stride_of(const Sample& sample) {
    return sample.ruleset.hands.size() > 300 ? 499 : 1;
}

bool has_groups(const Sample& sample) {
    return sample.full && !why_only_two_play(sample.ruleset);
}

std::string expected_label(const Hand& hand, const Tags& tags) {
    const auto found = std::find_if(tags.begin() + 1, tags.end(), [&](const std::string& tag) {
        return hand.labels.contains(tag);
    });
    return found == tags.end() ? hand.name : hand.labels.at(*found);
}

std::string plain_verb(const std::string& language, bool is_draw) {
    if (language == "ja") {
        return is_draw ? "〜と互角" : "〜に勝つ";
    }
    if (language == "zh") {
        return is_draw ? "与〜不分胜负" : "胜";
    }
    return is_draw ? "draws with" : "beats";
}

std::string expected_verb(const Ruleset& ruleset, HandId a, HandId b, const Tags& tags) {
    const bool is_draw = ruleset.matchups.result(a, b) == Outcome::draw;
    const bool has_own = !ruleset.reasons.empty() && !reason_for(ruleset, a, b).verb.empty();
    std::string verb = has_own ? verb_for(ruleset, a, b) : plain_verb("", is_draw);
    for (auto tag = tags.begin() + 1; tag != tags.end(); ++tag) {
        const auto found = ruleset.translations.find(*tag);
        if (found != ruleset.translations.end() && found->second.verbs.contains(verb)) {
            return found->second.verbs.at(verb);
        }
    }
    const bool is_spoken = std::any_of(tags.begin() + 1, tags.end(), [&](const std::string& tag) {
        return ruleset.translations.contains(tag) || ruleset.hands.list[0].labels.contains(tag);
    });
    return !has_own && is_spoken ? plain_verb(tags.back(), is_draw) : verb;
}

/// "x" for a cell that is refused; else 0, 1 or 2, the points and entry in millionths, and the
/// verb.
std::string expected_cell(const Sample& sample, HandId a, HandId b) {
    const Matchups& table = sample.ruleset.matchups;
    std::optional<Cell> cell =
        table.can_meet(a, b) ? std::optional(table.cell(a, b)) : std::nullopt;
    if (!sample.cells.empty()) {
        cell = sample.cells[index(a)][index(b)];
    }
    if (!cell) {
        return "x";
    }
    std::string text = std::to_string(loss_draw_win(cell->result));
    if (table.has_numbers()) {
        text += fmt::format("({},{})", cell->points[0].millionths, cell->points[1].millionths);
    }
    if (sample.ruleset.scoring == Scoring::chart) {
        text += fmt::format("<{}>", cell->points[0].millionths);
    }
    if (sample.full) {
        text += expected_verb(sample.ruleset, a, b,
                              asked_tags[(index(a) + index(b)) % asked_tags.size()]);
    }
    return text;
}

std::string in_capitals(std::string text) {
    for (char& c : text) {
        c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
    }
    return text;
}

std::string in_full_width(const std::string& text) {
    std::string wide;
    for (const char c : text) {
        if (c > ' ' && c <= '~') {
            append_utf8(wide, static_cast<char32_t>(c + 0xFEE0));
        } else {
            wide += c;
        }
    }
    return wide + "\u3000";
}

/// Every spelling, in each way of typing it that the manual promises for the language.
std::vector<std::string> typed_texts(const Sample& sample, const std::string& target) {
    std::vector<std::string> texts{"", " ", "toString", "__proto__", "length"};
    const Hands& hands = sample.ruleset.hands;
    for (std::size_t i = 0; i < hands.size(); i += stride_of(sample)) {
        const Hand& hand = hands.list[i];
        std::vector<std::string> spellings = hand.aliases;
        spellings.push_back(hand.name);
        spellings.push_back(hand.code ? std::to_string(*hand.code) : "?!");
        for (const auto& [tag, label] : hand.labels) {
            spellings.push_back(label);
        }
        for (const std::string& spelling : spellings) {
            texts.insert(texts.end(), {spelling, " \t" + in_capitals(spelling) + "  ",
                                       fold(spelling), spelling + " q"});
            if (!is_listed(target, "|c|cpp|")) {
                texts.push_back(spelling + "\U0001F3FD\uFE0F");
            }
            if (is_listed(target, "|csharp|java|js|python|ts|")) {
                texts.push_back(in_full_width(spelling));
            }
        }
    }
    // The drivers read these texts as lines, so none may hold a line end or a NUL.
    std::erase_if(texts, [](const std::string& text) {
        return text.find_first_of(std::string("\n\0", 2)) != std::string::npos;
    });
    return texts;
}

/// Throws of up to six hands, from a generator that every driver repeats.
std::string expected_groups(const Sample& sample) {
    std::string report;
    std::size_t seed = 1;
    for (std::size_t group = 0; group < 280; ++group) {
        std::vector<HandId> thrown;
        while (thrown.size() < group % 7) {
            seed = (seed * 75 + 74) % 65537;
            thrown.push_back(hand_id(seed % sample.ruleset.hands.size()));
        }
        for (const std::size_t winner : winners_of(sample.compiled, thrown)) {
            report += std::to_string(winner);
        }
        report += ',';
    }
    return report;
}

/// A line a hand, with its name, its cells, and in full its labels, its code and that code's hand.
/// Then the hands of the typed texts, the winners of the groups, and a wrong name's refusal.
std::string expected_report(const Sample& sample, const std::vector<std::string>& typed) {
    const Hands& hands = sample.ruleset.hands;
    const std::size_t stride = stride_of(sample);
    std::string report;
    for (const HandId a : HandRange{hands.size()}) {
        report += hands[a].name + ' ';
        for (std::size_t b = index(a) % stride; b < hands.size(); b += stride) {
            report += expected_cell(sample, a, hand_id(b));
        }
        if (sample.full) {
            for (const Tags& tags : asked_tags) {
                report += '|' + expected_label(hands[a], tags);
            }
            report += hands[a].code ? fmt::format(" {}={}", *hands[a].code, hands[a].name) : "";
        }
        report += '\n';
    }
    if (sample.full) {
        for (const std::string& text : typed) {
            const auto hand = find_hand(hands, text);
            report += (hand ? hands[*hand].name : "-") + '\n';
        }
        report += "no such code\n";
    }
    return report + (has_groups(sample) ? expected_groups(sample) : "") + "unknown\n";
}

emit::Fields driver_fields(const std::string& target, const Sample& sample, std::size_t number) {
    const std::string name = fmt::format("game{}", number);
    std::string tags;
    for (const Tags& asked : asked_tags) {
        tags += double_quoted(asked[0]) + ", ";
    }
    return {
        {"game", name},
        {"GAME", in_capitals(name)},
        {"source", emit_code(target, sample.ruleset, sample.compiled, {sample.full, name}).text},
        {"stride", std::to_string(stride_of(sample))},
        {"tags", tags},
        {"typed", emit::flag(target == "ts")},
        {"sides", emit::flag(sample.ruleset.seats().has_sides())},
        {"points", emit::flag(sample.ruleset.matchups.has_numbers())},
        {"chart", emit::flag(sample.ruleset.scoring == Scoring::chart)},
        {"full", emit::flag(sample.full)},
        {"groups", emit::flag(has_groups(sample))}};
}

void write_driver(const TempFolder& folder, const std::string& target,
                  const std::vector<Sample>& samples) {
    std::vector<emit::Fields> games;
    games.reserve(samples.size());
    for (const Sample& sample : samples) {
        games.push_back(driver_fields(target, sample, games.size()));
    }
    // One more game is compiled with no options, to test the default names that the manual gives.
    const Ruleset stratego = builtin("stratego");
    const std::vector<emit::Fields> once{
        {{"plain", emit_code(target, stratego, compile_judge(stratego)).text},
         {"typed", emit::flag(target == "ts")}}};

    const std::string driver = read_text(
        source_path(fmt::format("tests/code/drivers/{}.txt", target == "ts" ? "js" : target)));
    std::map<std::string, std::string> files;
    for (std::size_t start = 0; start < driver.size();) {
        const std::size_t body = driver.find('\n', start) + 1;
        const std::size_t end = std::min(driver.find("\n--- ", body), driver.size() - 1) + 1;
        const std::string header = driver.substr(start, body - start);
        for (const emit::Fields& fields : header.starts_with("--- each ") ? games : once) {
            const std::string path(trim(emit::fill(header.substr(header.find(' ', 4)), fields)));
            files[path] += emit::fill(driver.substr(body, end - body), fields);
        }
        start = end;
    }
    for (const auto& [path, text] : files) {
        std::filesystem::create_directories((folder.path() / path).parent_path());
        folder.write(path, text);
    }
}

}  // namespace

void expect_agreement(const std::string& target, const std::vector<Sample>& samples) {
    const TempFolder folder;
    write_driver(folder, target, samples);
    std::vector<std::string> reports;
    for (const Sample& sample : samples) {
        const std::vector<std::string> typed = typed_texts(sample, target);
        folder.write(fmt::format("game{}.txt", reports.size()),
                     fmt::format("{}", fmt::join(typed, "\n")));
        reports.push_back(expected_report(sample, typed));
    }
    const Ran ran = run_shell("sh -e run.sh", folder.path());
    ASSERT_EQ(ran.err.substr(0, 4000), "");
    ASSERT_EQ(ran.status, 0) << ran.out.substr(0, 4000);

    // The strings of C and Godot cannot hold a NUL.
    const std::string nul(1, '\0');
    const std::map<std::string, std::string> stand_ins{{"c", "\xC0\x80"}, {"gdscript", "\uFFFD"}};
    const std::string printed =
        stand_ins.contains(target) ? replace_each(ran.out, stand_ins.at(target), nul) : ran.out;
    const std::vector<std::string_view> lines = emit::lines_of(printed);
    auto line = lines.begin();
    for (std::size_t game = 0; game < samples.size(); ++game) {
        for (const std::string_view expected : emit::lines_of(reports[game])) {
            ASSERT_NE(line, lines.end());
            ASSERT_EQ(*line++, expected)
                << "game" << game << ", " << title_of(samples[game].ruleset);
        }
    }
    EXPECT_EQ(line, lines.end());
}

}  // namespace janken::test
