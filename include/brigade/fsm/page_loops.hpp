#pragma once

// Internal: ways to go through the rows of a page. Each calls `passes(row)` and returns the answers as bits.

#include <brigade/fsm/batch.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <utility>

namespace brigade::detail::fsm {

using brigade::fsm::page_rows;

inline constexpr std::uint64_t all_rows = ~std::uint64_t{0};

/// A table, as vector units can load these more easily than shift them.
inline constexpr std::array<std::uint32_t, 32> row_bits = [] {
    std::array<std::uint32_t, 32> bits{};
    for (std::size_t row = 0; row < bits.size(); ++row) bits[row] = 1U << row;
    return bits;
}();

/// A loop of fixed length over neighbouring rows, which a compiler can turn into vector instructions.
template <std::size_t Rows>
std::uint64_t run_vectors(std::size_t first, const auto& passes) {
    std::uint32_t passed = 0;
#if defined(__clang__)
#pragma clang loop unroll(disable)
#elif defined(__GNUC__)
#pragma GCC ivdep
#pragma GCC unroll 1
#endif
    for (std::size_t i = 0; i < Rows; ++i) passed |= row_bits[i] & (0U - passes(first + i));
    return std::uint64_t{passed} << first;
}

std::uint64_t run_each(std::uint64_t mask, const auto& passes) {
    std::uint64_t passed = 0;
    for (; mask != 0; mask &= mask - 1) {
        const auto row = static_cast<std::size_t>(std::countr_zero(mask));
        passed |= std::uint64_t{passes(row)} << row;
    }
    return passed;
}

/// Vectors for each group of rows that is whole, and the rest one by one.
std::uint64_t run_groups(std::uint64_t mask, const auto& passes) {
    constexpr std::size_t group = 16;
    constexpr std::uint64_t whole = (1U << group) - 1;
    std::uint64_t passed = 0;
    for (std::size_t first = 0; first < page_rows; first += group) {
        if ((mask >> first & whole) != whole) continue;
        passed |= run_vectors<group>(first, passes);
        mask ^= whole << first;
    }
    return passed | run_each(mask, passes);
}

/// All rows, for data that is scattered.
std::uint64_t run_unrolled(const auto& passes) {
    std::uint64_t passed = 0;
#ifdef __GNUC__
#pragma GCC unroll 8
#endif
    for (std::size_t row = 0; row < page_rows; ++row) {
        if (passes(row)) [[unlikely]]
            passed |= std::uint64_t{1} << row;
    }
    return passed;
}

/// Moves a struct to and from the columns of a page, a word to each.
template <class Data>
struct Columns {
    static constexpr std::size_t count = (sizeof(Data) + 3) / 4;
    using Words = std::make_index_sequence<count>;

    static constexpr std::size_t at(std::size_t word) { return word * page_rows; }
    static constexpr std::size_t bytes_of(std::size_t word) { return word + 1 < count ? 4 : sizeof(Data) - word * 4; }
    static void set(Data& data, std::size_t word, std::uint32_t value) {
        std::memcpy(reinterpret_cast<std::byte*>(&data) + word * 4, &value, bytes_of(word));
    }

    template <std::size_t... Word>
    static void load(Data& data, const std::uint32_t* row, std::index_sequence<Word...> /*words*/) {
        (set(data, Word, row[at(Word)]), ...);
    }
    template <std::size_t... Word>
    static void load_either(Data& data, bool first, const std::uint32_t* first_row, const std::uint32_t* second_row,
                            std::index_sequence<Word...> /*words*/) {
        const std::uint32_t mask = 0U - first;
        (set(data, Word, (first_row[at(Word)] & mask) | (second_row[at(Word)] & ~mask)), ...);
    }
    template <std::size_t... Word>
    static void store(const Data& data, std::uint32_t* row, std::index_sequence<Word...> /*words*/) {
        (std::memcpy(row + at(Word), reinterpret_cast<const std::byte*>(&data) + Word * 4, bytes_of(Word)), ...);
    }
};

} // namespace brigade::detail::fsm
