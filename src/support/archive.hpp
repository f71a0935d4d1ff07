#pragma once

// Values to and from bytes that mean the same on every machine. A description of some state calls
// `visit(name, field)` for each field; a `Writer` as its visitor saves them, and a `Reader` loads them.
//
// Every number is written seven bits to a byte, lowest first, with the top bit set on all but the last byte.

#include "support/hints.hpp"

#include <brigade/descriptions.hpp>
#include <brigade/ids.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <limits>
#include <span>
#include <type_traits>

namespace brigade::detail {

inline constexpr std::size_t longest_number = 10;

/// A field as an unsigned number of its own width, small for the values that are common.
template <class Field>
constexpr auto to_number(Field field) {
    if constexpr (std::same_as<Field, bool> || std::unsigned_integral<Field>) {
        return field;
    } else if constexpr (std::same_as<Field, Resource>) {
        return static_cast<std::uint16_t>(static_cast<std::uint16_t>(field) + 1);
    } else if constexpr (std::is_enum_v<Field>) {
        return static_cast<std::underlying_type_t<Field>>(field);
    } else {
        const auto doubled = static_cast<std::make_unsigned_t<Field>>(field) << 1;
        return field < 0 ? ~doubled : doubled;
    }
}

template <class Field, class Number>
constexpr Field from_number(Number number) {
    if constexpr (std::same_as<Field, Resource>) {
        return static_cast<Resource>(static_cast<std::uint16_t>(number - 1));
    } else if constexpr (std::signed_integral<Field>) {
        return static_cast<Field>(number % 2 == 1 ? ~(number >> 1) : number >> 1);
    } else {
        return static_cast<Field>(number);
    }
}

/// Writes what fits, and counts all of it.
class Writer {
public:
    explicit Writer(std::span<std::byte> out) : begin_(out.data()), at_(out.data()), end_(out.data() + out.size()) {}

    template <class Field>
    void operator()(const char* /*name*/, const Field& field) {
        if (static_cast<std::size_t>(end_ - at_) >= longest_number) [[likely]] {
            at_ = put(at_, to_number(field));
        } else {
            std::byte number[longest_number];
            bytes({number, put(number, to_number(field))});
        }
    }

    void bytes(std::span<const std::byte> part) {
        if (part.size() > static_cast<std::size_t>(end_ - at_)) {
            missed_ += part.size();
            end_ = at_;
        } else if (!part.empty()) {
            std::memcpy(at_, part.data(), part.size());
            at_ += part.size();
        }
    }

    /// Lowest byte first.
    void fixed(std::uint64_t value, std::size_t width) {
        std::byte part[sizeof value];
        for (std::size_t at = 0; at < sizeof value; ++at) part[at] = static_cast<std::byte>(value >> 8 * at);
        bytes({part, width});
    }

    /// With what did not fit.
    [[nodiscard]] std::uint64_t size() const { return static_cast<std::uint64_t>(at_ - begin_) + missed_; }
    [[nodiscard]] bool complete() const { return missed_ == 0; }

private:
    static std::byte* put(std::byte* at, std::uint64_t number) {
        for (; number >= 0x80; number >>= 7) *at++ = static_cast<std::byte>(number | 0x80);
        *at = static_cast<std::byte>(number);
        return at + 1;
    }

    std::byte* begin_;
    std::byte* at_;
    std::byte* end_;
    std::uint64_t missed_ = 0;
};

/// After the first fault it gives only zeros, so a caller can read on and ask once.
class Reader {
public:
    enum class Fault : std::uint8_t { absent, ran_out, out_of_range, no_memory };

    explicit Reader(std::span<const std::byte> bytes) : at_(bytes.data()), end_(bytes.data() + bytes.size()) {}

    template <class Field>
    void operator()(const char* /*name*/, Field& field) {
        using Number = decltype(to_number(field));
        // Most numbers are a single byte that fits any field but a flag.
        constexpr unsigned surely_fits = std::same_as<Field, bool> ? 1 : 0x7F;
        std::uint64_t number = at_ != end_ ? std::to_integer<unsigned>(*at_) : 0x80;
        if (number <= surely_fits) [[likely]] {
            ++at_;
        } else if (number = next_number(); number > std::numeric_limits<Number>::max()) [[unlikely]] {
            number = fail(Fault::out_of_range);
        }
        field = from_number<Field>(static_cast<Number>(number));
    }

    std::span<const std::byte> bytes(std::uint64_t count) {
        if (count > rest().size()) count = fail(Fault::ran_out);
        const std::byte* first = at_;
        at_ += count;
        return {first, at_};
    }

    std::uint64_t fixed(std::size_t width) {
        std::uint64_t value = 0;
        const std::span<const std::byte> part = bytes(width);
        for (std::size_t at = 0; at < part.size(); ++at) value |= std::to_integer<std::uint64_t>(part[at]) << 8 * at;
        return value;
    }

    /// For a description that has to act on what it has just read, and cannot.
    void refuse() { fail(Fault::out_of_range); }
    void run_out_of_memory() { fail(Fault::no_memory); }

    [[nodiscard]] std::span<const std::byte> rest() const { return {at_, end_}; }
    [[nodiscard]] bool ok() const { return fault_ == Fault::absent; }
    [[nodiscard]] Fault fault() const { return fault_; }

private:
    std::uint64_t next_number() {
        std::uint64_t number = 0;
        for (int shift = 0; at_ != end_; shift += 7) {
            const auto byte = std::to_integer<std::uint64_t>(*at_++);
            if (shift == 63 && byte > 1) [[unlikely]]
                return fail(Fault::out_of_range);
            number |= (byte & 0x7F) << shift;
            if (byte < 0x80) return number;
        }
        return fail(Fault::ran_out);
    }

    std::uint64_t fail(Fault fault) {
        if (ok()) fault_ = fault;
        at_ = end_;
        return 0;
    }

    const std::byte* at_;
    const std::byte* end_;
    Fault fault_ = Fault::absent;
};

} // namespace brigade::detail
