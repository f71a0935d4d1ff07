#include "fsm/scan.hpp"

#include "fsm/vector_units.hpp"

#include <array>
#include <bit>

#ifdef BRIGADE_X86_64
#include <immintrin.h>
#endif

namespace brigade::detail::fsm {
namespace {

/// For each byte, the positions of its set bits.
alignas(16) constexpr std::array<std::array<std::uint16_t, 8>, 256> set_bits = [] {
    std::array<std::array<std::uint16_t, 8>, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        for (unsigned rest = byte, i = 0; rest != 0; rest &= rest - 1) {
            table[byte][i++] = static_cast<std::uint16_t>(std::countr_zero(rest));
        }
    }
    return table;
}();

/// Eight bytes at a time, in an ordinary register.
std::uint16_t* find_anywhere(const Byte* bytes, std::uint32_t count, Byte wanted, std::uint16_t* found) {
    constexpr std::uint64_t ones = 0x0101010101010101, low_bits = ones * 0x7F;
    for (std::uint32_t at = 0; at < count; at += 8) {
        std::uint64_t word = 0;
        for (std::uint32_t i = 0; i < 8; ++i) word |= static_cast<std::uint64_t>(bytes[std::size_t{at} + i]) << 8 * i;
        word ^= ones * static_cast<std::uint64_t>(wanted);
        const std::uint64_t equal = ~(((word & low_bits) + low_bits) | word | low_bits) >> 7;
        const std::array<std::uint16_t, 8> positions =
            set_bits[static_cast<std::uint8_t>(equal * 0x0102040810204080 >> 56)];
        for (std::size_t i = 0; i < 8; ++i) found[i] = static_cast<std::uint16_t>(at + positions[i]);
        found += equal * ones >> 56;
    }
    return found;
}

#ifdef BRIGADE_X86_64
// NOLINTBEGIN(portability-simd-intrinsics): `find_anywhere` is the portable version.

[[BRIGADE_AVX2]] std::uint16_t* find_with_avx2(const Byte* bytes, std::uint32_t count, Byte wanted,
                                               std::uint16_t* found) {
    const __m256i all_wanted = _mm256_set1_epi8(static_cast<char>(wanted));
    __m128i first = _mm_setzero_si128();
    for (std::uint32_t at = 0; at < count; at += 32) {
        const __m256i some = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes + at));
        auto mask = static_cast<std::uint32_t>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(some, all_wanted)));
        for (int group = 0; group < 4; ++group, mask >>= 8) {
            const __m128i positions = _mm_load_si128(reinterpret_cast<const __m128i*>(&set_bits[mask & 0xFF]));
            _mm_storeu_si128(reinterpret_cast<__m128i*>(found), _mm_add_epi16(first, positions));
            first = _mm_add_epi16(first, _mm_set1_epi16(8));
            found += std::popcount(mask & 0xFF);
        }
    }
    return found;
}

[[BRIGADE_AVX512]] std::uint16_t* find_with_avx512(const Byte* bytes, std::uint32_t count, Byte wanted,
                                                   std::uint16_t* found) {
    const __m256i all_wanted = _mm256_set1_epi8(static_cast<char>(wanted));
    __m512i positions = _mm512_set_epi16(31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12,
                                         11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
    for (std::uint32_t at = 0; at < count; at += 32) {
        const __m256i some = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(bytes + at));
        const __mmask32 mask = _mm256_cmpeq_epi8_mask(some, all_wanted);
        _mm512_storeu_si512(found, _mm512_mask_compress_epi16(positions, mask, positions));
        positions = _mm512_add_epi16(positions, _mm512_set1_epi16(32));
        found += std::popcount(mask);
    }
    return found;
}

// NOLINTEND(portability-simd-intrinsics)
#endif

} // namespace

std::span<const std::uint16_t> find_bytes(const Byte* bytes, std::uint32_t count, Byte wanted, std::uint16_t* found,
                                          [[maybe_unused]] Instructions usable) {
#ifdef BRIGADE_X86_64
    if (usable == Instructions::avx512) return {found, find_with_avx512(bytes, count, wanted, found)};
    if (usable == Instructions::avx2) return {found, find_with_avx2(bytes, count, wanted, found)};
#endif
    return {found, find_anywhere(bytes, count, wanted, found)};
}

} // namespace brigade::detail::fsm
