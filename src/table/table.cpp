#include "table/table.hpp"

#include "janken/text/fold.hpp"
#include "table/delimited.hpp"

namespace janken::table {

Table split_table(std::string_view text, const std::optional<std::string>& delimiter) {
    const auto declared = declared_delimiter(text);
    const auto known = delimiter ? delimiter : declared;
    Table table{known ? *known : guess_delimiter(text)};
    Row row;
    for (std::size_t at = 0, line = 1; at < text.size();) {
        const Extent extent = *split_row(text.substr(at), table.delimiter, true, row);
        if (!(at == 0 && declared) && !is_blank(row) && !is_rule(row)) {
            TableRow& kept = table.rows.emplace_back(TableRow{{}, line, row.fault});
            for (const Cell& cell : row.cells) {
                const std::string_view raw = trim(cell.raw);
                const auto begin = static_cast<std::size_t>(raw.data() - text.data());
                kept.cells.push_back({std::string(trim(cell.text)), begin, begin + raw.size()});
            }
        }
        at += extent.bytes;
        line += extent.lines;
    }
    return table;
}

}  // namespace janken::table
