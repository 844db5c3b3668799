#include "tools/score/tally/echo.hpp"

#include <algorithm>
#include <ostream>
#include <set>

#include <fmt/format.h>

#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/quote.hpp"
#include "janken/text/unicode.hpp"
#include "tools/render/output/escape.hpp"

namespace janken::score {
namespace {

/// The log's own `winner` steps aside, so that the name always means janken's verdict.
std::string name_beside_winner(std::string name, const std::vector<std::string>& names) {
    // Folding is slow, and this runs for every key of every row.
    const bool may_clash = name.starts_with('w') || name.starts_with('W');
    if (may_clash && (fold(name) == "winner" || fold(name) == "winners")) {
        const auto is_taken = [&](const std::string& other) { return fold(other) == fold(name); };
        do {
            name.insert(0, "recorded_");
        } while (std::any_of(names.begin(), names.end(), is_taken));
    }
    return name;
}

std::string winning_players(const Round& round, std::string_view separator) {
    std::string text;
    for (const std::size_t seat : round.winners) {
        text.append(text.empty() ? "" : separator).append(std::to_string(seat + 1));
    }
    return text;
}

std::string winner_cell(const Round& round) {
    return round.winners.empty() ? "draw" : winning_players(round, " ");
}

}  // namespace

void Echo::start_file(const Layout& layout) {
    layout_ = &layout;
    keys_.clear();
    std::set<std::string> used;
    for (std::size_t i = 0; i < layout.names.size(); ++i) {
        if (find_invalid_utf8(layout.names[i]) != std::string_view::npos) {
            throw records::failure_at(layout.file, layout.header_line.value_or(1),
                                      fmt::format("the header is not UTF-8; {}", encoding_hint));
        }
        std::string key = name_beside_winner(layout.names[i], layout.names);
        while (key.empty() || !used.insert(key).second) {
            key += fmt::format("{}{}", key.empty() ? "" : "_", i + 1);
        }
        keys_.push_back(double_quoted(key));
    }
    if (style_.json || layout.width == 0) {
        return;
    }
    if (header_) {
        if (*header_ != layout.names || width_ != layout.width) {
            throw Failure(Blame::input,
                          fmt::format("{}: its columns differ from the first log's, so --each "
                                      "cannot write both as one table; use --format json",
                                      printable(layout.file)));
        }
        return;
    }
    header_ = layout.names;
    width_ = layout.width;
    // These are the ones that a spreadsheet splits on by itself.
    const std::string& delimiter = layout.format.delimiter;
    delimiter_ = delimiter == ";" || delimiter == "\t" ? delimiter[0] : ',';
    if (!layout.names.empty()) {
        for (std::size_t i = 0; i < width_; ++i) {
            add_cell(i < layout.names.size() ? name_beside_winner(layout.names[i], layout.names)
                                             : "");
        }
        add_cell("winner");
        end_csv_line();
    }
}

void Echo::write(const records::Row& row, const Round* round) {
    if (style_.json) {
        write_json(row, round);
    } else {
        write_csv(row, round);
    }
}

void Echo::write_csv(const records::Row& row, const Round* round) {
    const auto beyond = std::span(row.cells).subspan(std::min(width_, row.cells.size()));
    if (!layout_->is_text() && std::any_of(beyond.begin(), beyond.end(), [](const auto& cell) {
            return cell.kind != records::CellKind::absent;
        })) {
        throw records::failure_at(layout_->file, row.line,
                                  "this round has a key that the first rounds lack, so it has no "
                                  "column to go in; use --format json");
    }
    for (std::size_t i = 0; i < width_; ++i) {
        const bool has_text = i < row.cells.size() && row.cells[i].kind == records::CellKind::text;
        add_cell(has_text ? row.cells[i].text : "");
    }
    add_cell(round != nullptr ? winner_cell(*round) : "");
    for (std::size_t i = width_; i < row.cells.size() && round == nullptr && layout_->is_text();
         ++i) {
        add_cell(row.cells[i].text);
    }
    end_csv_line();
}

void Echo::add_cell(std::string_view text) {
    if (layout_->is_text()) {
        text = unguarded(text);  // Or a second pass would guard it twice.
    }
    line_ += style_.terminal ? csv_cell(printable(text), delimiter_) : csv_cell(text, delimiter_);
    line_ += delimiter_;
}

void Echo::end_csv_line() {
    line_.back() = '\n';
    out_ << line_;
    line_.clear();
}

void Echo::write_json(const records::Row& row, const Round* round) {
    line_ = "{";
    const auto add = [&](std::string_view key, std::string_view value) {
        line_.append(key).append(": ").append(value).append(", ");
    };
    if (layout_->is_text()) {
        const std::size_t cells =
            round != nullptr ? std::min(row.cells.size(), layout_->width) : row.cells.size();
        for (std::size_t i = 0; i < cells; ++i) {
            add(i < keys_.size() ? keys_[i] : fmt::format("\"{}\"", i + 1),
                double_quoted(unguarded(row.cells[i].text)));
        }
    } else if (row.fault.empty()) {
        const std::vector<records::JsonMember> members = records::json_members(row.raw);
        std::vector<std::string> names;
        names.reserve(members.size());
        for (const records::JsonMember& member : members) {
            names.push_back(member.key.substr(1, member.key.size() - 2));
        }
        for (std::size_t i = 0; i < members.size(); ++i) {
            add('"' + name_beside_winner(names[i], names) + '"', members[i].value);
        }
    }
    if (round == nullptr) {
        line_ += "\"winner\": null, \"winners\": null}\n";
    } else {
        line_ += fmt::format("\"winner\": \"{}\", \"winners\": [{}]}}\n", winner_cell(*round),
                             winning_players(*round, ", "));
    }
    out_ << line_;
    line_.clear();
}

}  // namespace janken::score
