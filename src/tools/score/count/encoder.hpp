// The loop over a log's rows: the scanner for as long as it is sure, then one row by the reader.
#pragma once

#include <cstdint>
#include <optional>

#include "tools/score/count/scanned_rows.hpp"
#include "tools/score/count/split_rows.hpp"

namespace janken::score {

/// Each thread has its own.
class Encoder {
public:
    explicit Encoder(const Job& job);

    /// Adds the rows that start before the offset `until`. Gives false if it stopped sooner, since
    /// the batch is full or has a bad row that is to end the run. Throws what the reader throws.
    bool encode(table::Reader& reader, Batch& batch, std::uint64_t until);

private:
    bool skip_bad_;
    CellCodes codes_;
    SplitRows split_;
    std::optional<ScannedRows> scanned_;
    table::Row row_;
};

}  // namespace janken::score
