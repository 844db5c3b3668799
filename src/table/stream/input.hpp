// A window of UTF-8 text that slides over a log of any size.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "janken/text/encoding.hpp"
#include "table/stream/origin.hpp"

namespace janken::table {

/// This many bytes past the end of an input's text may be loaded, so that vectors need no tail.
constexpr std::size_t input_padding = 128;

/// The bytes that are read at once. A block is still in the core's cache when it is scanned.
constexpr std::size_t usual_block = std::size_t{128} << 10U;

constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();

class Input {
public:
    explicit Input(const Origin& origin, std::size_t block = usual_block);

    /// Reads the start of the log, and from then on decodes what its byte-order mark says, or else
    /// `encoding`. Without this call, the bytes are taken as they are.
    void choose_encoding(const std::optional<std::string>& encoding);

    /// `call` is made before each read, which may wait.
    void before_reading(std::function<void()> call) { before_reading_ = std::move(call); }

    const Origin& origin() const { return origin_; }
    std::string encoding() const { return decoder_ ? decoder_->encoding() : "UTF-8"; }

    std::string_view text() const { return {buffer_.data() + begin_, end_ - begin_}; }
    void consume(std::size_t bytes) { begin_ += bytes; }

    /// Reads on, which may move the text. It adds nothing only if the input has `ended`.
    void more();
    bool ended() const { return ended_; }

    /// Why the text ends before the log does, if it does.
    const std::optional<std::string>& fault() const { return fault_; }

    /// How far the origin has been read.
    std::uint64_t bytes_read() const { return read_; }

    /// Whether offsets in the text are offsets in a regular file, as `offset` and `seek` need.
    bool is_seekable() const { return origin_.size() && !converts(); }
    std::uint64_t offset() const { return read_ - (end_ - begin_); }

    /// `until` says how far the caller means to go, so that little more is read.
    void seek(std::uint64_t offset, std::uint64_t until);

private:
    bool converts() const { return decoder_ && !decoder_->passes_through(); }
    char* room_for(std::size_t bytes);
    void append_converted(std::string_view bytes);

    const Origin& origin_;
    std::size_t block_;
    std::vector<char> buffer_;
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
    std::uint64_t read_ = 0;
    std::uint64_t until_ = no_limit;
    bool ended_ = false;
    std::optional<Decoder> decoder_;
    std::optional<std::string> fault_;
    std::function<void()> before_reading_;
};

}  // namespace janken::table
