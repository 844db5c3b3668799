#include "tools/score/write/row_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "io/escape.hpp"
#include "io/json_writer.hpp"
#include "janken/text/display.hpp"
#include "janken/text/fold.hpp"
#include "janken/text/ranges.hpp"

namespace janken::score {
namespace {

bool is_verdict_key(std::string_view name, const RowFormat& format) {
    // Folding is slow, and this runs for every key of every row.
    if (name.empty() || std::string_view("wWmM").find(name[0]) == std::string_view::npos) {
        return false;
    }
    return is_listed(fold(name), format.has_matches && format.style.json
                                     ? "|winner|winners|match_score|match_points|match_winner|"
                                     : "|winner|winners|");
}

void append_csv_cells(std::string& out, const table::Row& row, const Layout& layout,
                      const RowFormat& format) {
    const auto beyond = std::span(row.cells).subspan(std::min(layout.width, row.cells.size()));
    if (!layout.is_text() && row.is_cut) {
        throw past_the_limit(layout.file, row.line, false);
    }
    if (!layout.is_text() && ranges::any_of(beyond, [](const auto& cell) {
            return cell.kind != table::CellKind::absent;
        })) {
        throw table::failure_at(layout.file, row.line,
                                compose("this round has a key that the first rounds lack, so it "
                                        "has no column to go in; use {}",
                                        {Option{"format", "json"}}));
    }
    for (std::size_t i = 0; i < layout.width; ++i) {
        if (i > 0) {
            out += format.delimiter;
        }
        if (i < row.cells.size() && row.cells[i].kind == table::CellKind::text) {
            // The log's own guard against formulas comes off, or it would be written twice.
            const std::string_view text = row.cells[i].text;
            append_csv_cell(out, layout.is_text() ? unguarded(text) : text, format);
        }
    }
}

void append_json_cells(std::string& out, std::span<const table::Cell> cells,
                       const RowFormat& format) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (i < format.keys.size()) {
            out += format.keys[i];
        } else {
            out.append("\"").append(fmt::format_int(i + 1).c_str()).append("\"");
        }
        out += ": ";
        JsonWriter(out).value(unguarded(cells[i].text));
        out += ", ";
    }
}

void append_json_members(std::string& out, const table::Row& row, const RowFormat& format) {
    const std::vector<table::JsonMember> members = table::json_members(row.raw);
    std::vector<std::string> names;
    names.reserve(members.size());
    for (const table::JsonMember& member : members) {
        names.push_back(member.key.substr(1, member.key.size() - 2));
    }
    for (std::size_t i = 0; i < members.size(); ++i) {
        out.append("\"").append(name_beside_verdict(names[i], names, format)).append("\": ");
        out.append(members[i].value).append(", ");
    }
}

}  // namespace

std::string name_beside_verdict(std::string name, const std::vector<std::string>& names,
                                const RowFormat& format) {
    if (is_verdict_key(name, format)) {
        const auto is_taken = [&](const std::string& other) { return fold(other) == fold(name); };
        do {
            name.insert(0, "recorded_");
        } while (ranges::any_of(names, is_taken));
    }
    return name;
}

void append_csv_cell(std::string& out, std::string_view text, const RowFormat& format) {
    const auto is_plain = [](char byte) {
        return byte >= ' ' && byte < '\x7F' && byte != '"' && byte != ',' && byte != ';';
    };
    if (text.empty() || (starts_plainly(text[0]) && ranges::all_of(text, is_plain))) {
        out += text;
    } else if (format.style.terminal) {
        out += csv_cell(printable(text), format.delimiter);
    } else {
        out += csv_cell(text, format.delimiter);
    }
}

void append_cells(std::string& out, const table::Row& row, const Layout& layout,
                  const RowFormat& format) {
    if (!format.style.json) {
        append_csv_cells(out, row, layout, format);
        return;
    }
    out += '{';
    if (layout.is_text()) {
        append_json_cells(out, std::span(row.cells).first(std::min(row.cells.size(), layout.width)),
                          format);
    } else if (row.fault.empty()) {
        append_json_members(out, row, format);
    }
}

void append_no_winner(std::string& out, const RowFormat& format) {
    if (!format.style.json) {
        out += {format.delimiter, '\n'};
        return;
    }
    out += R"("winner": null, "winners": null)";
    out += format.has_matches ? ", \"match_score\": null}\n" : "}\n";
}

void append_bad_row(std::string& out, const table::Row& row, const Layout& layout,
                    const RowFormat& format) {
    if (format.style.json && layout.is_text()) {
        out += '{';
        append_json_cells(out, row.cells, format);
    } else {
        append_cells(out, row, layout, format);
    }
    append_no_winner(out, format);
    // Cells past the last column stay, after the empty winner.
    for (std::size_t i = layout.width;
         !format.style.json && layout.is_text() && i < row.cells.size(); ++i) {
        out.back() = format.delimiter;
        append_csv_cell(out, unguarded(row.cells[i].text), format);
        out += '\n';
    }
}

}  // namespace janken::score
