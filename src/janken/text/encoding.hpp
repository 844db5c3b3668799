// Bytes to UTF-8 through the system's iconv, in the same way for rulesets, tables, logs and
// players.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace janken {

struct Decoded {
    /// Without a byte-order mark. After a fault, it holds the text up to the fault, so its end is
    /// the fault's place.
    std::string text;
    std::optional<std::string> fault;
};

/// Decodes a stream in the encoding that its first bytes show, or else in the one that is named.
/// With neither, it is UTF-8 and passes through unchecked. Line ends stay as they are.
class Decoder {
public:
    /// Throws a `Failure` if the system knows no such encoding.
    explicit Decoder(const std::optional<std::string>& named = std::nullopt);

    /// Gives the text that `bytes` complete. They may end anywhere, unless they are the `last`.
    Decoded convert(std::string_view bytes, bool last);

    /// Whether `convert` would give every further byte back as it is, and so may be skipped.
    bool passes_through() const { return started_ && !converter_; }

    /// Settled once `convert` has given some text.
    const std::string& encoding() const { return encoding_; }

private:
    bool choose_encoding(bool last);

    std::string encoding_;
    std::shared_ptr<void> converter_;
    std::string pending_;
    bool chosen_ = false;
    bool started_ = false;
};

/// A whole file as valid UTF-8, with "\n" for every line end and no zero byte.
Decoded decode(std::string_view bytes, const std::optional<std::string>& named = std::nullopt);

/// Valid UTF-8 as bytes in an encoding that a `Decoder` found by itself. It adds no byte-order
/// mark.
std::string encode(std::string text, const std::string& encoding);

/// Whether a file starts as Excel's own formats do, and so is text in no encoding.
bool is_workbook(std::string_view start);

}  // namespace janken
