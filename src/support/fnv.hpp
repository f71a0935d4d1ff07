#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace brigade::detail {

/// 64-bit FNV-1a over little-endian integers. Byte by byte, each step waits for a multiplication; this gives the
/// same value in far fewer, by taking zero bytes and words of all ones together.
class Fnv {
public:
    void add_u8(std::uint8_t value) { step(value, 1); }
    void add_u32(std::uint32_t value) { add<4>(value); }

    void add_u64(std::uint64_t value) {
        if (value >> 32 == 0 && value != 0xFFFFFFFF) {
            add<8>(static_cast<std::uint32_t>(value));
        } else {
            add<4>(static_cast<std::uint32_t>(value));
            add<4>(static_cast<std::uint32_t>(value >> 32));
        }
    }

    template <class... Values>
    void add_u32s(Values... values) {
        (add_u32(static_cast<std::uint32_t>(values)), ...);
    }
    template <class... Values>
    void add_u64s(Values... values) {
        (add_u64(values), ...);
    }

    [[nodiscard]] std::uint64_t value() const { return state_; }

private:
    static constexpr std::uint64_t prime = 1099511628211;

    static constexpr std::array<std::uint64_t, 9> powers = [] {
        std::array<std::uint64_t, 9> table{1};
        for (std::size_t n = 1; n < table.size(); ++n) table[n] = table[n - 1] * prime;
        return table;
    }();

    /// An exclusive or with a byte adds an amount that depends only on the state's low byte, and so does the next
    /// low byte. So four bytes of 0xFF multiply by prime^4 and add one of these.
    static constexpr std::array<std::uint64_t, 256> all_ones = [] {
        std::array<std::uint64_t, 256> table{};
        for (std::size_t low = 0; low < table.size(); ++low) {
            std::uint64_t state = low;
            for (int byte = 0; byte < 4; ++byte) state = (state ^ 0xFF) * prime;
            table[low] = state - low * powers[4];
        }
        return table;
    }();

    /// One byte and then `bytes - 1` zeros.
    void step(std::uint32_t byte, std::size_t bytes) { state_ = (state_ ^ byte) * powers[bytes]; }

    template <std::size_t Bytes>
    void add(std::uint32_t value) {
        if (value <= 0xFF) {
            step(value, Bytes);
        } else if (value == 0xFFFFFFFF) {
            state_ = state_ * powers[4] + all_ones[state_ & 0xFF];
        } else {
            step(value & 0xFF, 1);
            add_upper<Bytes - 1, 3>(value >> 8);
        }
    }

    /// Of `Bytes` bytes, only the first `Filled` can be other than zero.
    template <std::size_t Bytes, std::size_t Filled>
    void add_upper(std::uint32_t value) {
        if constexpr (Filled > 1) {
            if (value > 0xFF) {
                step(value & 0xFF, 1);
                add_upper<Bytes - 1, Filled - 1>(value >> 8);
                return;
            }
        }
        step(value, Bytes);
    }

    std::uint64_t state_ = 14695981039346656037U;
};

} // namespace brigade::detail
