#include "tools/score/count/encoder.hpp"

#include <algorithm>

namespace janken::score {

Encoder::Encoder(const Job& job)
    : skip_bad_(job.rules.options.skip_bad), codes_(job), split_(job, codes_) {
    if (ScannedRows::suits(job)) {
        scanned_.emplace(job, codes_);
    }
}

bool Encoder::encode(table::Reader& reader, Batch& batch, std::uint64_t until) {
    const auto bytes_left = [&] {
        return until == table::no_limit ? until : until - std::min(until, reader.input().offset());
    };
    // `ahead` comes first, as it moves past the second half of a CRLF.
    for (std::string_view text = reader.ahead(); bytes_left() > 0; text = reader.ahead()) {
        if (batch.is_full() || (!skip_bad_ && !batch.bad.empty())) {
            return false;
        }
        if (scanned_ && !text.empty()) {
            reader.pass(scanned_->add(text.substr(0, bytes_left()), reader.line(), batch));
        }
        if (!reader.next(row_)) {
            break;
        }
        split_.add(row_, reader, batch);
    }
    return true;
}

}  // namespace janken::score
