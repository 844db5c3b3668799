#include "io/json.hpp"
#include "tools/score/write/pieces.hpp"
#include "tools/score/write/summary.hpp"

namespace janken::score {
namespace {

Json json_of(const ScoredLog& log) {
    Json columns = Json::array();
    for (const auto& [column, name] : log.hand_columns) {
        columns.push_back(name.empty() ? Json(column + 1) : Json(name));
    }
    Json json{{"file", log.file},
              {"delimiter", log.delimiter ? Json(*log.delimiter) : Json()},
              {"header_line", log.header_line ? Json(*log.header_line) : Json()},
              {"columns", columns}};
    const auto add_if_any = [&](const char* key, std::uint64_t count) {
        if (count > 0) {
            json[key] = count;
        }
    };
    add_if_any("title_lines", log.titles);
    add_if_any("empty_rows", log.rows.empty);
    add_if_any("filtered_rows", log.rows.filtered);
    add_if_any("mirrored_rows", log.rows.mirrored);
    add_if_any("quoted_rounds", log.rows.quoted_rounds);
    if (log.looks_mirrored) {
        json["looks_mirrored"] = true;
    }
    return json;
}

/// The lists can be too long to hold as JSON values, so each item is written as it comes.
class JsonSummary {
public:
    JsonSummary(const Scores& scores, const Ruleset& ruleset, const Sink& sink)
        : scores_(scores), ruleset_(ruleset), sink_(sink) {}

    void write() {
        text_ = R"({"rounds": )";
        add_totals(scores_.totals);
        add_count("skipped", scores_.rows(&RowCounts::skipped));
        if (const std::uint64_t filtered = scores_.rows(&RowCounts::filtered); filtered > 0) {
            add_count("filtered", filtered);
        }
        if (scores_.audit) {
            add_count("mismatches", scores_.audit->mismatches);
        }
        if (const auto& standings = scores_.standings) {
            const std::vector<std::size_t> ranks = standings->ranks();
            const std::vector<Key> order = standings->ordered(scores_.names[Role::player]);
            add_long_list("players", order.size(), [&](auto i) { add_player(order[i], ranks); });
        }
        if (scores_.matches) {
            add_long_list("matches", scores_.matches->size(), [&](auto i) { add_match(i); });
        }
        if (scores_.groups) {
            const std::vector<Group>& groups = scores_.groups->all();
            add_long_list("groups", groups.size(), [&](auto i) { add_group(groups[i]); });
        }
        if (!scores_.codes.empty()) {
            Json codes;
            for (const auto& [code, hand] : scores_.codes) {
                codes[std::to_string(code)] = ruleset_.hands[hand].name;
            }
            add_key("codes");
            add_value(codes);
        }
        add_long_list("logs", scores_.logs.size(),
                      [&](auto i) { add_value(json_of(scores_.logs[i])); });
        sink_(text_ + "}\n");
    }

private:
    void add_key(std::string_view key) { text_.append(", \"").append(key).append("\": "); }

    void add_count(std::string_view key, std::uint64_t count) {
        add_key(key);
        append_number(text_, count);
    }

    void add_value(const Json& value) {
        text_ += json_line(value);
        text_.pop_back();
    }

    template <typename AddItem>
    void add_long_list(std::string_view key, std::size_t size, const AddItem& add_item) {
        add_key(key);
        text_ += '[';
        for (std::size_t i = 0; i < size; ++i) {
            text_ += i > 0 ? ", " : "";
            add_item(i);
            if (text_.size() > written_at_once) {
                sink_(text_);
                text_.clear();
            }
        }
        text_ += ']';
    }

    /// From the value of `rounds` on.
    void add_totals(const Totals& totals) {
        append_number(text_, totals.rounds);
        append_list(text_, "wins", totals.seats,
                    [&](const SeatTotal& seat) { append_number(text_, seat.wins); });
        add_count("draws", totals.draws);
        if (ruleset_.matchups.has_numbers()) {
            append_list(text_, "points", totals.seats,
                        [&](const SeatTotal& seat) { text_ += to_string(seat.points); });
        }
    }

    void add_player(Key key, const std::vector<std::size_t>& ranks) {
        const Standing& player = (*scores_.standings)[key];
        text_ += R"({"name": )";
        append_json_name(text_, scores_.names[Role::player], key);
        add_count("wins", player.of(Outcome::win));
        add_count("losses", player.of(Outcome::loss));
        add_count("draws", player.of(Outcome::draw));
        text_ += R"(, "hands": {)";
        std::uint64_t forfeits = 0;
        for (const auto& [move, count] : scores_.standings->moves_of(key)) {
            if (move == forfeit) {
                forfeits = count;
            } else {
                text_ += text_.back() == '{' ? "" : ", ";
                append_json_string(text_, ruleset_.hands[move].name);
                text_ += ": ";
                append_number(text_, count);
            }
        }
        text_ += '}';
        if (forfeits > 0) {
            add_count("forfeits", forfeits);
        }
        if (ruleset_.matchups.has_numbers()) {
            add_key("points");
            text_ += to_string(player.points);
        }
        if (scores_.matches) {
            add_count("matches_won", player.matches_of(Outcome::win));
            add_count("matches_lost", player.matches_of(Outcome::loss));
            add_count("matches_drawn", player.matches_of(Outcome::draw));
            add_count("rank", ranks[key]);
        }
        text_ += '}';
    }

    void add_match(std::size_t number) {
        const Matches& matches = *scores_.matches;
        const Match& match = matches[number];
        const std::span<const Contestant> seated = matches.contestants(number);
        const std::string& file = scores_.logs[match.log].file;
        text_ += R"({"id": )";
        append_json_string(text_, match.id == no_key ? file : scores_.names[Role::match][match.id]);
        append_list(text_, "score", seated,
                    [&](const Contestant& some) { append_number(text_, some.wins); });
        add_key("winner");
        append_winner(text_, match);
        text_ += match.finished ? R"(, "finished": true)" : R"(, "finished": false)";
        if (matches.has_rematches()) {
            add_count("number", match.number);
        }
        if (ruleset_.matchups.has_numbers()) {
            append_list(text_, "points", matches.points(number),
                        [&](PointTotal points) { text_ += to_string(points); });
        }
        if (matches.kind() == MatchKind::elimination) {
            append_list(text_, "places", seated, [&](const Contestant& some) {
                const auto place = matches.place_of(some);
                text_ += place ? std::to_string(*place) : "null";
            });
        }
        if (scores_.logs.size() > 1) {
            add_key("file");
            append_json_string(text_, file);
        }
        if (scores_.standings) {
            append_list(text_, "players", seated, [&](const Contestant& some) {
                append_json_name(text_, scores_.names[Role::player], some.player);
            });
        }
        if (match.late_rounds > 0) {
            add_count("late_rounds", match.late_rounds);
        }
        text_ += '}';
    }

    void add_group(const Group& group) {
        text_ += R"({"key": )";
        append_json_name(text_, scores_.names[Role::group], group.key);
        add_key("rounds");
        add_totals(group.totals);
        text_ += '}';
    }

    const Scores& scores_;
    const Ruleset& ruleset_;
    const Sink& sink_;
    std::string text_;
};

}  // namespace

void write_summary_json(const Scores& scores, const Ruleset& ruleset, const Sink& sink) {
    JsonSummary(scores, ruleset, sink).write();
}

}  // namespace janken::score
