// A JSON object or list as a row of cells. Every scalar in it is a column, named by the way to it:
// `p1.move`, or `hands.2` for the second element of a list.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "tools/records/row.hpp"

namespace janken::records {

struct JsonColumn {
    std::string name;
    std::vector<std::string> steps;
};

struct JsonColumns {
    std::vector<JsonColumn> known;
    std::vector<std::size_t> wanted;  ///< Into `known`. The other cells are left absent,
    bool discover = true;             ///< unless all are read, and new columns added as they come.
};

class JsonCells {
public:
    explicit JsonCells(JsonColumns columns);
    JsonCells(const JsonCells&) = delete;
    JsonCells& operator=(const JsonCells&) = delete;
    ~JsonCells();

    /// Fills `row` from `text`, which an input's padding follows. Gives whether it is valid JSON;
    /// a valid value may still be no row, which is then the row's fault.
    bool read(std::string_view text, Row& row);

    const std::vector<JsonColumn>& columns() const;

private:
    class Parser;
    std::unique_ptr<Parser> parser_;
};

}  // namespace janken::records
