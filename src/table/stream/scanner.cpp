#include "table/stream/scanner.hpp"

#include <bit>
#include <cstring>

// Highway compiles this file again for each instruction set, in a namespace of that name.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "table/stream/scanner.cpp"
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS HWY_SSE4
#define HWY_WANT_AVX3_DL
// The scan needs neither, so the processor is not asked for them.
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#endif
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace janken::table::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Bits = std::uint64_t;  ///< One for each byte of a block, from the lowest.

HWY_INLINE Bits where(const char* block, char byte) {
    const hn::CappedTag<std::uint8_t, 64> tag;
    const auto wanted = hn::Set(tag, static_cast<std::uint8_t>(byte));
    Bits bits = 0;
    for (std::size_t at = 0; at < 64; at += hn::Lanes(tag)) {
        const auto bytes = hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(block + at));
        Bits part = 0;
        hn::StoreMaskBits(tag, hn::Eq(bytes, wanted), reinterpret_cast<std::uint8_t*>(&part));
        bits |= part << at;
    }
    return bits;
}

/// Each bit becomes the parity of the bits up to it.
HWY_INLINE Bits running_parity(Bits bits) {
    for (unsigned shift = 1; shift < 64; shift *= 2) {
        bits ^= bits << shift;
    }
    return bits;
}

#if HWY_TARGET == HWY_AVX3_DL
/// One instruction picks the offsets out of 0 to 63. Highway has it only for wider lanes.
HWY_INLINE std::uint16_t* append_offsets(Bits bits, std::size_t base, std::uint16_t* out) {
    const hn::Full512<std::uint8_t> bytes;
    const hn::Full512<std::uint16_t> words;
    const hn::Half<decltype(bytes)> half;
    const hn::Vec512<std::uint8_t> picked{_mm512_maskz_compress_epi8(bits, hn::Iota(bytes, 0).raw)};
    const auto start = hn::Set(words, static_cast<std::uint16_t>(base));
    const int count = std::popcount(bits);
    hn::StoreU(hn::PromoteTo(words, hn::LowerHalf(half, picked)) + start, words, out);
    if (count > 32) {
        hn::StoreU(hn::PromoteTo(words, hn::UpperHalf(half, picked)) + start, words, out + 32);
    }
    return out + count;
}
#else
struct SetBits {
    alignas(16) std::array<std::array<std::uint16_t, 8>, 256> places{};
    std::array<std::uint8_t, 256> counts{};
};

/// Of every byte.
constexpr SetBits set_bits = [] {
    SetBits table;
    for (std::size_t byte = 0; byte < table.counts.size(); ++byte) {
        for (std::uint16_t place = 0; place < 8; ++place) {
            if ((byte >> place & 1U) != 0) {
                table.places[byte][table.counts[byte]++] = place;
            }
        }
    }
    return table;
}();

/// Writes more than are wanted: a loop of the true length would be mispredicted.
HWY_INLINE std::uint16_t* append_offsets(Bits bits, std::size_t base, std::uint16_t* out) {
    const Bits but_first = bits & (bits - 1);
    if ((but_first & (but_first - 1)) == 0) {  // At most two, as the line ends of most logs are.
        constexpr Bits top = Bits{1} << 63U;   // Changes no wanted offset, and spares a test for 0.
        out[0] =
            static_cast<std::uint16_t>(base + static_cast<unsigned>(std::countr_zero(bits | top)));
        out[1] = static_cast<std::uint16_t>(
            base + static_cast<unsigned>(std::countr_zero(but_first | top)));
        return out + static_cast<int>(bits != 0) + static_cast<int>(but_first != 0);
    }
    using Eight [[gnu::vector_size(16)]] = std::uint16_t;
    Eight start = Eight{} + static_cast<std::uint16_t>(base);
    asm("" : "+m"(start));  // Or GCC makes each of the eight from `base` again, which is slower.
    for (unsigned shift = 0; shift < 64; shift += 8) {
        const std::size_t byte = bits >> shift & 0xFFU;
        Eight offsets;
        std::memcpy(&offsets, &set_bits.places[byte], sizeof offsets);
        offsets += start;
        std::memcpy(out, &offsets, sizeof offsets);
        out += set_bits.counts[byte];
        start += 8;
    }
    return out;
}
#endif

HWY_INLINE Bits line_ends_in(const char* block, Bits returns) {
    const Bits feeds = where(block, '\n');
    return returns == 0 ? feeds : feeds | (returns & ~where(block + 1, '\n'));
}

/// The bytes of the block at `base` that are not padding.
HWY_INLINE Bits within(std::string_view text, std::size_t base) {
    return text.size() - base >= 64 ? ~Bits{0} : (Bits{1} << (text.size() - base)) - 1;
}

void scan_lines(std::string_view text, Marks& marks) {
    std::uint16_t* next = marks.line_ends.room();
    for (std::size_t base = 0; base < text.size(); base += 64) {
        const char* const block = text.data() + base;
        next = append_offsets(line_ends_in(block, where(block, '\r')) & within(text, base), base,
                              next);
    }
    marks.line_ends.end_at(next);
    marks.delimiters.end_at(marks.delimiters.room());
    marks.stopped = false;
}

void scan(std::string_view text, char delimiter, Marks& marks) {
    if (delimiter == only_line_ends) {
        scan_lines(text, marks);
        return;
    }
    std::uint16_t* next_delimiter = marks.delimiters.room();
    std::uint16_t* next_line_end = marks.line_ends.room();
    // What the last byte of the block before was. The text starts as if after a line end.
    Bits was_separator = 1;
    Bits was_closing = 0;
    Bits was_inside = 0;
    Bits odd = 0;
    for (std::size_t base = 0; base < text.size() && odd == 0; base += 64) {
        const char* const block = text.data() + base;
        const Bits quotes = where(block, '"');
        const Bits returns = where(block, '\r');
        const Bits in_text = within(text, base);
        Bits delimiters = where(block, delimiter);
        const Bits line_ends = line_ends_in(block, returns);
        if ((quotes | was_inside | was_closing) != 0) {
            const Bits inside = running_parity(quotes) ^ (0 - was_inside);
            const Bits closing = quotes & ~inside;
            const Bits after_closing = closing << 1U | was_closing;
            delimiters &= ~inside;
            const Bits cell_starts = (delimiters | line_ends) << 1U | was_separator;
            odd = (quotes & inside & ~(cell_starts | after_closing)) |
                  (after_closing & ~(delimiters | line_ends | returns | quotes)) |
                  (line_ends & inside);
            was_inside = inside >> 63U;
            was_closing = closing >> 63U;
        }
        const Bits separators = delimiters | line_ends;
        if (delimiter == ' ') {
            odd |= where(block, '\t') | (delimiters & (separators << 1U | was_separator));
        }
        was_separator = separators >> 63U;
        odd &= in_text;
        const Bits plain = in_text & (odd - 1) & ~odd;
        next_delimiter = append_offsets(delimiters & plain, base, next_delimiter);
        next_line_end = append_offsets(line_ends & plain, base, next_line_end);
    }
    marks.delimiters.end_at(next_delimiter);
    marks.line_ends.end_at(next_line_end);
    marks.stopped = odd != 0;
}

}  // namespace
}  // namespace janken::table::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace janken::table {

std::vector<Scanner> scanners() {
    std::vector<Scanner> usable;
    if constexpr (std::endian::native != std::endian::little) {
        return usable;
    }
#if HWY_ARCH_X86
#define JANKEN_CPU_HAS(feature) static_cast<bool>(__builtin_cpu_supports(feature))
    [[maybe_unused]] const bool avx2 = JANKEN_CPU_HAS("avx2") && JANKEN_CPU_HAS("bmi") &&
                                       JANKEN_CPU_HAS("bmi2") && JANKEN_CPU_HAS("fma");
    [[maybe_unused]] const bool avx512 = avx2 && JANKEN_CPU_HAS("avx512bw") &&
                                         JANKEN_CPU_HAS("avx512dq") && JANKEN_CPU_HAS("avx512vl");
#if HWY_TARGETS & HWY_AVX3_DL
    if (avx512 && JANKEN_CPU_HAS("avx512vbmi") && JANKEN_CPU_HAS("avx512vbmi2") &&
        JANKEN_CPU_HAS("avx512vpopcntdq") && JANKEN_CPU_HAS("avx512bitalg")) {
        usable.push_back({"AVX-512 VBMI2", N_AVX3_DL::scan});
    }
#endif
#if HWY_TARGETS & HWY_AVX3
    if (avx512) {
        usable.push_back({"AVX-512", N_AVX3::scan});
    }
#endif
#if HWY_TARGETS & HWY_AVX2
    if (avx2) {
        usable.push_back({"AVX2", N_AVX2::scan});
    }
#endif
#if HWY_TARGETS & HWY_SSSE3
    if (JANKEN_CPU_HAS("ssse3")) {
        usable.push_back({"SSSE3", N_SSSE3::scan});
    }
#endif
#endif
    usable.push_back({"portable", HWY_STATIC_DISPATCH(scan)});
    return usable;
}

}  // namespace janken::table
#endif
