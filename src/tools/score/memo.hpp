// A log spells its few hands the same way millions of times. A memo keeps the answer for each
// exact run of bytes, so that `Rock` and `グー` are folded once and then cost what `rock` does.
//
// A short text is a few machine words, compared whole along with the length. The memo stops
// learning when it is full, so a log of endless spellings is slower but takes no more memory.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <numeric>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "tools/records/stream/words.hpp"

namespace janken::score {

template <typename Answer, std::size_t WordCount = 2>
class Memo {
public:
    /// `expected` is the number of different answers.
    explicit Memo(std::size_t expected)
        : slots_(std::bit_ceil(std::max<std::size_t>(2048, 8 * expected))),
          shift_(64 - std::countr_zero(slots_.size())),
          room_(slots_.size() / 2) {}

    /// What `work_out(text)` gives, or gave.
    template <typename WorkOut>
    Answer recall(std::string_view text, const WorkOut& work_out) {
        std::array<char, short_size> padded{};
        std::copy_n(text.data(), std::min(text.size(), short_size), padded.data());
        return recall_by(padded.data(), text, work_out);
    }

    /// The same but faster, for text that is followed by an input's padding.
    template <typename WorkOut>
    Answer recall_padded(std::string_view text, const WorkOut& work_out) {
        return recall_by(text.data(), text, work_out);
    }

    /// The answer for padded text if it is in the first place to look, and else `unknown`. This
    /// calls nothing, so a loop over it stays in registers.
    Answer glance(const char* bytes, std::size_t size, Answer unknown) const {
        if (size > short_size) [[unlikely]] {
            return unknown;
        }
        const Words words = records::words_of<WordCount>(bytes, size);
        const Slot& slot = slots_[home_of(words)];
        if (holds(slot, words, size)) [[likely]] {
            return slot.answer;
        }
        return unknown;
    }

private:
    static constexpr std::size_t short_size = 8 * WordCount;
    static constexpr std::size_t longest_kept = 512;
    static constexpr std::size_t vacant = ~std::size_t{0};

    using Words = std::array<records::Word, WordCount>;

    struct alignas(2 * short_size) Slot {
        Words words{};
        std::size_t size = vacant;
        Answer answer{};
    };

    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    static bool holds(const Slot& slot, const Words& words, std::size_t size) {
        std::uint64_t difference = slot.size ^ size;
        for (std::size_t i = 0; i < WordCount; ++i) {
            difference |= slot.words[i] ^ words[i];
        }
        return difference == 0;
    }

    std::size_t home_of(const Words& words) const {
        const std::uint64_t sum = std::accumulate(words.begin(), words.end(), std::uint64_t{0});
        return static_cast<std::size_t>(sum * 0x9E3779B97F4A7C15U >> shift_);
    }

    template <typename WorkOut>
    Answer recall_by(const char* bytes, std::string_view text, const WorkOut& work_out) {
        if (text.size() > short_size) [[unlikely]] {
            return recall_long(text, work_out);
        }
        const Words words = records::words_of<WordCount>(bytes, text.size());
        const Slot& slot = slots_[home_of(words)];
        if (holds(slot, words, text.size())) [[likely]] {
            return slot.answer;
        }
        return recall_away(words, text, work_out);
    }

    template <typename WorkOut>
    [[gnu::noinline]] Answer recall_away(Words words, std::string_view text,
                                         const WorkOut& work_out) {
        std::size_t at = home_of(words);
        for (; slots_[at].size != vacant; at = (at + 1) & (slots_.size() - 1)) {
            if (holds(slots_[at], words, text.size())) {
                return slots_[at].answer;
            }
        }
        const Answer answer = work_out(text);
        if (room_ > 0) {
            --room_;
            slots_[at] = {words, text.size(), answer};
        }
        return answer;
    }

    template <typename WorkOut>
    [[gnu::noinline]] Answer recall_long(std::string_view text, const WorkOut& work_out) {
        if (const auto found = long_.find(text); found != long_.end()) {
            return found->second;
        }
        const Answer answer = work_out(text);
        if (room_ > 0 && text.size() <= longest_kept) {
            --room_;
            long_.emplace(text, answer);
        }
        return answer;
    }

    std::vector<Slot> slots_;
    int shift_;
    std::size_t room_;
    std::unordered_map<std::string, Answer, Hash, std::equal_to<>> long_;
};

}  // namespace janken::score
