#pragma once

#include <array>
#include <cstdint>
#include <cstdio>
#include <span>
#include <string_view>

namespace brigade::detail::fsm {

/// Appends text to a buffer. What does not fit is only counted.
class TextWriter {
public:
    explicit TextWriter(std::span<char> buffer) : buffer_(buffer) {}

    TextWriter& operator<<(char letter) {
        if (length_ < buffer_.size()) buffer_[length_] = letter;
        ++length_;
        return *this;
    }
    TextWriter& operator<<(std::string_view text) {
        for (const char letter : text) *this << letter;
        return *this;
    }
    TextWriter& operator<<(std::uint32_t number) { return *this << static_cast<double>(number); }
    TextWriter& operator<<(double number) {
        std::array<char, 32> digits{};
        (void)std::snprintf(digits.data(), digits.size(), "%.15g", number);
        return *this << std::string_view(digits.data());
    }

    [[nodiscard]] std::size_t length() const { return length_; }

private:
    std::span<char> buffer_;
    std::size_t length_ = 0;
};

} // namespace brigade::detail::fsm
