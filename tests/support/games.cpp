#include "support/games.hpp"

#include <algorithm>
#include <stdexcept>

#include "janken/load/load.hpp"
#include "janken/text/prose.hpp"
#include "janken/text/quote.hpp"
#include "render/diagnostics/diagnostic_text.hpp"

namespace janken::test {
namespace {

Ruleset sound(Loaded loaded) {
    if (!loaded.ruleset) {
        throw std::runtime_error(render_diagnostics(loaded.diagnostics));
    }
    return std::move(*loaded.ruleset);
}

}  // namespace

Relation random_relation(std::size_t size, double draws, std::mt19937& random) {
    Relation relation(size);
    for (const HandId b : relation.hands()) {
        for (const HandId a : hands_before(b)) {
            if (static_cast<double>(random() % 1000) >= draws * 1000) {
                relation.set(a, b, random() % 2 == 0 ? Outcome::win : Outcome::loss);
            }
        }
    }
    return relation;
}

Relation cycle_relation(std::size_t size, std::size_t reach) {
    Relation relation(size);
    for (const HandId hand : relation.hands()) {
        for (std::size_t step = 1; step <= reach; ++step) {
            relation.set(hand, hand_id((index(hand) + step) % size), Outcome::win);
        }
    }
    return relation;
}

std::vector<std::string> numbered_names(std::size_t count) {
    std::vector<std::string> names;
    names.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        names.push_back("h" + std::to_string(i));
    }
    return names;
}

std::string yaml_of(const Relation& relation, const std::vector<std::string>& names,
                    std::mt19937* random) {
    std::vector<std::string> rules;
    for (const HandId b : relation.hands()) {
        for (const HandId a : hands_before(b)) {
            const auto [first, second] = relation.beats(b, a) ? HandPair(b, a) : HandPair(a, b);
            rules.push_back((relation(a, b) == Outcome::draw ? "  - draws: {" : "  - beats: {") +
                            yaml_scalar(names[index(first)]) + ": " +
                            yaml_scalar(names[index(second)]) + "}\n");
        }
    }
    if (random != nullptr) {
        std::shuffle(rules.begin(), rules.end(), *random);
    }
    return "hands: " + yaml_list(names) + "\nrules:\n" + join(rules, "");
}

Ruleset ruleset_of(std::string_view yaml) {
    return sound(load_bytes(yaml, "test.yaml"));
}

Ruleset builtin(const std::string& name) {
    return sound(load_ruleset(name));
}

std::vector<std::string> awkward_names() {
    return {"class",     "1",   "a\"b", "*/",  "?>",         "$x",
            "__proto__", "<b>", "=1+1", "a|b", "video game", "グー"};
}

}  // namespace janken::test
