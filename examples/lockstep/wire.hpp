#pragma once

// The bodies of the packets: commands end to end, or numbers with the lowest byte first.

#include "connection.hpp"
#include "session.hpp"

#include <stdexcept>

/// For what the other player sent, where a refusal is no bug of ours.
inline void require(const brigade::Status& status) {
    if (!status) throw std::runtime_error(status.message().c_str());
}

inline Bytes write_input(const Input& input) {
    Bytes bytes;
    for (const brigade::Command& command : input) {
        const brigade::EncodedCommand encoded = brigade::encode(command);
        bytes.insert(bytes.end(), encoded.bytes().begin(), encoded.bytes().end());
    }
    return bytes;
}

inline Input read_input(std::span<const std::byte> bytes) {
    Input input;
    while (!bytes.empty()) {
        const auto command = brigade::decode(bytes);
        require(command.status());
        input.push_back(command.value());
    }
    return input;
}

template <std::size_t Count>
Bytes write_numbers(const std::array<std::uint64_t, Count>& numbers) {
    Bytes bytes(8 * Count);
    for (std::size_t at = 0; at < bytes.size(); ++at) bytes[at] = static_cast<std::byte>(numbers[at / 8] >> at % 8 * 8);
    return bytes;
}

template <class Array>
Array read_numbers(std::span<const std::byte> bytes) {
    Array numbers = {};
    if (bytes.size() != 8 * numbers.size()) throw std::runtime_error("the other player sent a packet of a wrong size");
    for (std::size_t at = 0; at < bytes.size(); ++at)
        numbers[at / 8] |= std::to_integer<std::uint64_t>(bytes[at]) << at % 8 * 8;
    return numbers;
}
