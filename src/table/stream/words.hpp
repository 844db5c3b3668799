// Text read eight bytes at a time. An input's padding lets a word run past the text's end.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

namespace janken::table {

using Word = std::uint64_t;

inline Word word_at(const char* bytes) {
    Word word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

/// The first `size` bytes, which must fit in the words, and then zeros.
template <std::size_t Count>
std::array<Word, Count> words_of(const char* bytes, std::size_t size) {
    constexpr std::size_t room = sizeof(Word) * Count;
    // Read from the right place, this is a mask for the first `size` bytes.
    static constexpr auto ones_then_zeros = [] {
        std::array<char, 2 * room> mask{};
        std::fill_n(mask.begin(), room, '\xFF');
        return mask;
    }();
    const char* const mask = ones_then_zeros.data() + room - size;
    std::array<Word, Count> words;
    for (std::size_t i = 0; i < Count; ++i) {
        words[i] = word_at(bytes + sizeof(Word) * i) & word_at(mask + sizeof(Word) * i);
    }
    return words;
}

}  // namespace janken::table
