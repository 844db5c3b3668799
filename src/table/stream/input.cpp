#include "table/stream/input.hpp"

#include <algorithm>
#include <cstring>

namespace janken::table {

Input::Input(const Origin& origin, std::size_t block)
    : origin_(origin), block_(block), buffer_(input_padding) {}

void Input::choose_encoding(const std::optional<std::string>& encoding) {
    decoder_.emplace(encoding);
    more();
}

void Input::more() {
    for (const std::size_t had = text().size(); !ended_ && text().size() == had;) {
        if (before_reading_) {
            before_reading_();
        }
        constexpr std::uint64_t overshoot = 1024;  // For the row that runs past `until_`.
        const std::uint64_t left = until_ - std::min(until_, read_);
        const std::size_t wanted =
            left == 0 || left >= block_ ? block_ : static_cast<std::size_t>(left + overshoot);
        char* const room = room_for(wanted);
        const std::size_t got = origin_.read({room, wanted}, read_);
        read_ += got;
        ended_ = got == 0;
        if (converts()) {
            append_converted({room, got});
        } else {
            end_ += got;
        }
    }
}

void Input::seek(std::uint64_t offset, std::uint64_t until) {
    begin_ = end_;
    read_ = offset;
    until_ = until;
    ended_ = false;
}

char* Input::room_for(std::size_t bytes) {
    constexpr std::size_t cache_line = 64;
    const std::size_t kept = end_ - begin_;
    const std::size_t needed = cache_line + kept + bytes + input_padding;
    if (buffer_.size() < needed) {
        buffer_.resize(needed + needed / 8);
    }
    // The kernel copies fastest when both sides stand at the same place in their cache lines.
    const auto address = reinterpret_cast<std::uintptr_t>(buffer_.data());
    const auto start = static_cast<std::size_t>((read_ - address - kept) % cache_line);
    if (start != begin_) {
        std::memmove(buffer_.data() + start, buffer_.data() + begin_, kept);
    }
    begin_ = start;
    end_ = start + kept;
    return buffer_.data() + end_;
}

void Input::append_converted(std::string_view bytes) {
    const Decoded decoded = decoder_->convert(bytes, ended_);
    std::copy(decoded.text.begin(), decoded.text.end(), room_for(decoded.text.size()));
    end_ += decoded.text.size();
    fault_ = decoded.fault;
    ended_ = ended_ || fault_;
}

}  // namespace janken::table
