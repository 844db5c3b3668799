// Generated code goes through its real compiler, with warnings as errors, and is then run. For each
// game a driver prints a line a hand, with its name and its results, and then tries a wrong name.
// Past 300 hands a line has every 61st result, starting further on in each line.
#include <functional>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "code/samples.hpp"
#include "support/files.hpp"
#include "support/games.hpp"
#include "support/run.hpp"
#include "tools/render/code/code.hpp"

namespace janken::test {
namespace {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

/// `pattern` once for each game, with its number in place of `@`.
std::string for_each_game(std::size_t games, const std::string& pattern) {
    std::string text;
    for (std::size_t game = 0; game < games; ++game) {
        text += replaced(pattern, "@", std::to_string(game));
    }
    return text;
}

std::string expected_report(const Sample& sample) {
    const std::size_t count = sample.ruleset.hands.size();
    const std::size_t stride = count > 300 ? 61 : 1;
    std::string report;
    for (const HandId a : relation_of(sample.ruleset).hands()) {
        report += sample.ruleset.hands[a].name + ' ';
        for (std::size_t b = index(a) % stride; b < count; b += stride) {
            const Outcome outcome = judge(sample.compiled, a, hand_id(b));
            report += outcome == relation_of(sample.ruleset)(a, hand_id(b))
                          ? static_cast<char>('1' + static_cast<int>(outcome))
                          : '!';
        }
        report += '\n';
    }
    return report + "unknown\n";
}

/// Writes the drivers beside the generated sources, and gives the line that builds and runs them.
using Driver = std::function<std::string(const TempFolder&, const std::vector<std::string>&)>;

constexpr std::string_view strict =
    "-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Werror";

std::string drive_c(const TempFolder& folder, const std::vector<std::string>& sources) {
    const std::string driver = R"(#include <stdio.h>
#include "game@.h"
#include "game@.h"
void report@(void) {
    const int stride = NUMBER_OF_HANDS > 300 ? 61 : 1;
    enum hand first;
    for (int a = 0; a < NUMBER_OF_HANDS && hand_from_name(hand_names[a], &first); ++a) {
        printf("%s ", hand_names[a]);
        for (int b = a % stride; b < NUMBER_OF_HANDS; b += stride) {
            putchar('1' + judge(first, (enum hand)b));
        }
        puts("");
    }
    puts(hand_from_name("ROCK", &first) ? "known" : "unknown");
})";
    for (std::size_t game = 0; game < sources.size(); ++game) {
        folder.write(fmt::format("game{}.h", game), sources[game]);
        folder.write(fmt::format("game{}.c", game), replaced(driver, "@", std::to_string(game)));
    }
    folder.write("main.c", for_each_game(sources.size(), "void report@(void);\n") +
                               "int main(void) {" + for_each_game(sources.size(), "report@();") +
                               "}\n");
    return fmt::format("gcc -std=c99 {} *.c && ./a.out", strict);
}

std::string drive_cpp(const TempFolder& folder, const std::vector<std::string>& sources) {
    for (std::size_t game = 0; game < sources.size(); ++game) {
        folder.write(fmt::format("game{}.hpp", game), sources[game]);
    }
    const std::string include =
        "#define janken_rules game@\n#include \"game@.hpp\"\n#undef janken_rules\n";
    folder.write("main.cpp",
                 "#include <cerrno>\n#include <iostream>\n" +
                     for_each_game(sources.size(), include) + R"(
template <typename Hands, typename Find>
void report(const Hands& hands, Find find) {
    const std::size_t stride = hands.size() > 300 ? 61 : 1;
    for (std::size_t a = 0; a < hands.size(); ++a) {
        const auto first = a % stride == 0 ? find(hand_name(hands[a])).value() : hands[a];
        std::cout << hand_name(first) << ' ';
        for (std::size_t b = a % stride; b < hands.size(); b += stride) {
            std::cout << 1 + judge(first, hands[b]);
        }
        std::cout << '\n';
    }
    std::cout << (find("ROCK") ? "known\n" : "unknown\n");
}
int main() {)" +
                     for_each_game(sources.size(),
                                   "static_assert(judge(game@::hands[1], game@::hands[1]) == 0);\n"
                                   "report(game@::hands, game@::hand_from_name);\n") +
                     "}\n");
    return fmt::format("g++ -std=gnu++17 {} main.cpp && ./a.out", strict);
}

std::string drive_java(const TempFolder& folder, const std::vector<std::string>& sources) {
    for (std::size_t game = 0; game < sources.size(); ++game) {
        std::filesystem::create_directory(folder.path() / fmt::format("game{}", game));
        folder.write(fmt::format("game{}/Hand.java", game),
                     fmt::format("package game{};\n{}", game, sources[game]));
    }
    folder.write(
        "Main.java",
        R"(import java.util.Optional;
import java.util.function.*;
public class Main {
    static final StringBuilder OUT = new StringBuilder();
    static <H> void report(H[] hands, Function<H, String> name, Function<String, Optional<H>> find,
                           ToIntBiFunction<H, H> judge) {
        int stride = hands.length > 300 ? 61 : 1;
        for (int a = 0; a < hands.length; ++a) {
            H first = find.apply(name.apply(hands[a])).get();
            OUT.append(name.apply(first)).append(' ');
            for (int b = a % stride; b < hands.length; b += stride) {
                OUT.append(1 + judge.applyAsInt(first, hands[b]));
            }
            OUT.append('\n');
        }
        OUT.append(find.apply("ROCK").isPresent() ? "known\n" : "unknown\n");
    }
    public static void main(String[] words) throws Exception {)" +
            for_each_game(sources.size(),
                          "report(game@.Hand.values(), game@.Hand::handName, "
                          "game@.Hand::fromName, game@.Hand::judge);\n") +
            R"(System.out.write(OUT.toString().getBytes("UTF-8")); System.out.flush(); }})");
    return "javac -J-XX:TieredStopAtLevel=1 -encoding ascii --release 8 -Xlint:all,-options "
           "-Werror "
           "Main.java && java Main";
}

std::string drive_js(const TempFolder& folder, const std::vector<std::string>& sources) {
    for (std::size_t game = 0; game < sources.size(); ++game) {
        folder.write(fmt::format("game{}.mjs", game), sources[game]);
    }
    folder.write("main.mjs", R"(
function report({HANDS, judge}) {
  const stride = HANDS.length > 300 ? 61 : 1;
  let text = "";
  HANDS.forEach((first, a) => {
    text += first + " ";
    for (let b = a % stride; b < HANDS.length; b += stride) {
      text += [-1, 0, 1].findIndex((result) => Object.is(result, judge(first, HANDS[b])));
    }
    text += "\n";
  });
  const refuses = (name) => {
    try { judge(HANDS[0], name); } catch (error) { return error instanceof RangeError; }
  };
  console.log(text + (["ROCK", "constructor", 1, undefined].every(refuses) ? "unknown" : "known"));
})" + for_each_game(sources.size(), "\nreport(await import('./game@.mjs'));"));
    return "node main.mjs";
}

std::string drive_php(const TempFolder& folder, const std::vector<std::string>& sources) {
    for (std::size_t game = 0; game < sources.size(); ++game) {
        const std::string declare = "declare(strict_types=1);\n";
        folder.write(
            fmt::format("game{}.php", game),
            replaced(sources[game], declare, fmt::format("{}namespace game{};\n", declare, game)));
    }
    folder.write("main.php", R"(<?php
declare(strict_types=1);
function report(array $hands, callable $judge): void {
    $stride = count($hands) > 300 ? 61 : 1;
    foreach ($hands as $a => $first) {
        echo $first, ' ';
        for ($b = $a % $stride; $b < count($hands); $b += $stride) {
            echo 1 + $judge($first, $hands[$b]);
        }
        echo "\n";
    }
    try { $judge($hands[0], 'ROCK'); } catch (InvalidArgumentException) { echo "unknown\n"; }
})" + for_each_game(sources.size(),
                    "\nrequire 'game@.php'; report(game@\\HANDS, 'game@\\judge');"));
    return "php -n -d error_reporting=-1 -d display_errors=stderr -d output_buffering=65536 "
           "main.php";
}

std::string drive_python(const TempFolder& folder, const std::vector<std::string>& sources) {
    for (std::size_t game = 0; game < sources.size(); ++game) {
        folder.write(fmt::format("game{}.py", game), sources[game]);
    }
    folder.write("main.py", R"(
def report(hands, judge):
    stride = 61 if len(hands) > 300 else 1
    for a, first in enumerate(hands):
        print(first, "".join(str(1 + judge(first, b)) for b in hands[a % stride::stride]))
    try:
        judge(hands[0], "ROCK")
    except ValueError:
        print("unknown")
)" + for_each_game(sources.size(), "import game@; report(game@.HANDS, game@.judge)\n"));
    return "python3 -B -X utf8 -W error main.py";
}

void expect_agreement(std::string_view target, const Driver& driver,
                      const std::vector<Sample>& samples) {
    SCOPED_TRACE(target);
    std::vector<std::string> sources;
    sources.reserve(samples.size());
    for (const Sample& sample : samples) {
        sources.push_back(emit_code(target, sample.ruleset, sample.compiled));
    }
    const TempFolder folder;
    const Ran ran = run_shell(driver(folder, sources), folder.path());
    ASSERT_EQ(ran.err.substr(0, 4000), "");
    ASSERT_EQ(ran.status, 0);
    const std::string printed = target == "c" ? replaced(ran.out, "\xC0\x80", {"\0", 1}) : ran.out;
    std::string_view rest = printed;
    for (const Sample& sample : samples) {
        const std::string expected = expected_report(sample);
        ASSERT_TRUE(rest.starts_with(expected)) << sample.ruleset.name << "\n"
                                                << rest.substr(0, 2000) << "\ninstead of\n"
                                                << expected.substr(0, 2000);
        rest.remove_prefix(expected.size());
    }
    EXPECT_EQ(rest, "");
}

void expect_agreement_everywhere(const std::vector<Sample>& samples) {
    const std::map<std::string_view, Driver> drivers{
        {"c", drive_c},   {"cpp", drive_cpp}, {"java", drive_java},
        {"js", drive_js}, {"php", drive_php}, {"python", drive_python}};
    for (const std::string_view target : target_names()) {
        expect_agreement(target, drivers.at(target), samples);
    }
}

TEST(ExternalCompilers, AgreeWithTheInterpreterOnEveryPair) {
    expect_agreement_everywhere(ordinary_samples());
}

TEST(ExternalCompilers, TakeTheLargestGamesAndCodes) {
    expect_agreement_everywhere(extreme_samples());
}

TEST(ExternalCompilers, KeepTwoGamesInOneProgramApart) {
    const TempFolder folder;
    const std::vector<std::string> names{"rock", "scissors", "paper"};
    Relation backwards = cycle_relation(3, 1);
    backwards.set(hand_id(0), hand_id(1), Outcome::loss);
    for (const auto& [name, relation] :
         {std::pair("usual", cycle_relation(3, 1)), {"other", backwards}}) {
        const Sample sample = sample_of("Same title", names, relation);
        folder.write(
            fmt::format("{}.cpp", name),
            emit_code("cpp", sample.ruleset, sample.compiled) +
                fmt::format("using namespace janken_rules;\n"
                            "int {}(int n) {{ return judge(Hand(n), Hand::kScissors); }}\n",
                            name));
    }
    folder.write("main.cpp",
                 "int usual(int), other(int);\n"
                 "int main() { return usual(0) == 1 && other(0) == -1 ? 0 : 1; }\n");
    const Ran ran = run_shell("g++ -std=c++17 *.cpp && ./a.out", folder.path());
    EXPECT_EQ(ran.status, 0) << ran.err;
}

}  // namespace
}  // namespace janken::test
