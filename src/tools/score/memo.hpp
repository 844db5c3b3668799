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
#include <string_view>
#include <utility>
#include <vector>

#include "table/stream/words.hpp"
#include "tools/score/dictionary.hpp"

namespace janken::score {

enum class Expected : std::uint8_t {
    spellings,  ///< So few that it pays to try other hashes, until each has its first place.
    names,
    ids,  ///< Many, of which only the latest come again.
};

template <typename Answer, std::size_t WordCount = 2>
class Memo {
    static constexpr std::size_t short_size = 8 * WordCount;
    static constexpr std::uint32_t vacant = ~std::uint32_t{0};

    using Words = std::array<table::Word, WordCount>;

    struct alignas(32) Slot {  // So that none lies across two cache lines.
        Words words{};
        std::uint32_t size = vacant;
        Answer answer{};

        bool holds(const Words& other, std::size_t other_size) const {
            std::uint64_t difference = size ^ other_size;
            for (std::size_t i = 0; i < WordCount; ++i) {
                difference |= words[i] ^ other[i];
            }
            return difference == 0;
        }
    };

public:
    /// The first place to look for each text. A loop over a copy of it calls nothing, and so stays
    /// in registers. It lasts until the memo next learns.
    struct LookupView {
        const Slot* slots;
        std::uint64_t multiplier;
        int shift;

        std::size_t home_of(const Words& words) const {
            std::uint64_t sum = words[0];
            for (std::size_t i = 1; i < WordCount; ++i) {
                sum += std::rotl(words[i], static_cast<int>(21 * i));
            }
            return static_cast<std::size_t>(sum * multiplier >> shift);
        }

        /// The answer for text that an input's padding follows. Null if it is not in that first
        /// place.
        const Answer* find(const char* bytes, std::size_t size) const {
            if (size > short_size) [[unlikely]] {
                return nullptr;
            }
            const Words words = table::words_of<WordCount>(bytes, size);
            const Slot& slot = slots[home_of(words)];
            if (slot.holds(words, size)) [[likely]] {
                return &slot.answer;
            }
            return nullptr;
        }
    };

    explicit Memo(Expected expected = Expected::names)
        : is_dense_(expected == Expected::ids),
          attempts_(expected == Expected::spellings ? 48 : 0) {
        arrange(1);
    }

    LookupView view() const { return {slots_.data(), multiplier_, shift_}; }

    /// Gives what `work_out(text)` gives, or gave.
    template <typename WorkOut>
    Answer recall(std::string_view text, const WorkOut& work_out) {
        std::array<char, short_size> padded{};
        std::copy_n(text.data(), std::min(text.size(), short_size), padded.data());
        return recall_padded(
            text.size() > short_size ? text : std::string_view(padded.data(), text.size()),
            work_out);
    }

    /// A faster `recall`, for text that is followed by an input's padding.
    template <typename WorkOut>
    Answer recall_padded(std::string_view text, const WorkOut& work_out) {
        if (const Answer* const answer = view().find(text.data(), text.size())) [[likely]] {
            return *answer;
        }
        return text.size() > short_size ? recall_long(text, work_out) : recall_away(text, work_out);
    }

    void clear() {
        std::fill(slots_.begin(), slots_.end(), Slot{});
        count_ = 0;
        long_texts_ = {};
        long_answers_.clear();
    }

private:
    static constexpr std::size_t most_texts = 32768;
    static constexpr std::size_t most_long_bytes = std::size_t{1} << 20U;

    template <typename WorkOut>
    [[gnu::noinline]] Answer recall_away(std::string_view text, const WorkOut& work_out) {
        const Words words = table::words_of<WordCount>(text.data(), text.size());
        for (std::size_t at = view().home_of(words); slots_[at].size != vacant; at = after(at)) {
            if (slots_[at].holds(words, text.size())) {
                return slots_[at].answer;
            }
        }
        const Answer answer = work_out(text);
        if (count_ < most_texts) {
            learn({words, static_cast<std::uint32_t>(text.size()), answer});
        }
        return answer;
    }

    template <typename WorkOut>
    [[gnu::noinline]] Answer recall_long(std::string_view text, const WorkOut& work_out) {
        if (const Key key = long_texts_.find(text); key != no_key) {
            return long_answers_[key];
        }
        const Answer answer = work_out(text);
        if (long_texts_.bytes() + text.size() <= most_long_bytes) {
            long_texts_.add(text);
            long_answers_.push_back(answer);
        }
        return answer;
    }

    void learn(const Slot& slot) {
        // A sparse table has few texts away from their first place, but a large one is slow.
        ++count_;
        const std::size_t wanted =
            std::max(2 * count_, is_dense_ ? 0 : std::min<std::size_t>(32 * count_, 16384));
        bool all_at_home = place(slot);
        if (wanted > slots_.size()) {
            all_at_home = arrange(wanted);
        }
        for (constexpr std::size_t few = 256; !all_at_home && attempts_ > 0 && count_ < few;
             --attempts_) {
            multiplier_ = (multiplier_ * 6364136223846793005U + 1442695040888963407U) | 1U;
            all_at_home = arrange(slots_.size());
        }
    }

    /// Gives whether every text has its first place.
    bool arrange(std::size_t size) {
        size = std::bit_ceil(std::max<std::size_t>(size, 2));
        shift_ = 64 - std::countr_zero(size);
        bool all_at_home = true;
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(size))) {
            all_at_home = (slot.size == vacant || place(slot)) && all_at_home;
        }
        return all_at_home;
    }

    /// The newest text takes the first place. Gives whether that was vacant.
    bool place(const Slot& slot) {
        const std::size_t home = view().home_of(slot.words);
        std::size_t at = home;
        while (slots_[at].size != vacant) {
            at = after(at);
        }
        slots_[at] = slots_[home];
        slots_[home] = slot;
        return at == home;
    }

    std::size_t after(std::size_t at) const { return (at + 1) & (slots_.size() - 1); }

    std::vector<Slot> slots_;
    std::uint64_t multiplier_ = 0x9E3779B97F4A7C15U;
    int shift_ = 0;
    std::size_t count_ = 0;
    bool is_dense_;
    std::size_t attempts_;
    Dictionary long_texts_;
    std::vector<Answer> long_answers_;
};

}  // namespace janken::score
