#pragma once

#include "support/buffer.hpp"

namespace brigade::detail {

/// A list that grows by itself, geometrically, and reports when it cannot.
template <class T>
class Array {
public:
    explicit Array(Memory& memory) : values_(memory) {}

    [[nodiscard]] bool reserve(std::uint64_t capacity) { return values_.reserve(capacity, size_); }
    [[nodiscard]] bool make_room(std::uint64_t more) {
        return size_ + more <= values_.capacity() ||
               reserve(std::max<std::uint64_t>(size_ + more, size_ + size_ / 2 + 16));
    }

    [[nodiscard]] bool push(const T& value) {
        if (!make_room(1)) return false;
        push_in_room(value);
        return true;
    }
    void push_in_room(const T& value) { values_[size_++] = value; }

    /// New values are not initialised.
    [[nodiscard]] bool resize(std::uint64_t size) {
        if (size > size_ && !make_room(size - size_)) return false;
        size_ = static_cast<std::size_t>(size);
        return true;
    }
    /// Never shrinks.
    [[nodiscard]] bool extend(std::uint64_t size, const T& value) {
        const std::size_t before = size_;
        if (size <= before) return true;
        if (!resize(size)) return false;
        std::fill(begin() + before, end(), value);
        return true;
    }

    T pop() { return values_[--size_]; }
    void truncate(std::size_t size) { size_ = size; }
    void clear() { size_ = 0; }

    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(size_); }
    T& operator[](std::size_t index) { return values_[index]; }
    const T& operator[](std::size_t index) const { return values_[index]; }
    [[nodiscard]] T& back() { return values_[size_ - 1]; }
    [[nodiscard]] T* begin() { return values_.data(); }
    [[nodiscard]] T* end() { return values_.data() + size_; }
    [[nodiscard]] const T* begin() const { return values_.data(); }
    [[nodiscard]] const T* end() const { return values_.data() + size_; }

private:
    Buffer<T> values_;
    std::size_t size_ = 0;
};

} // namespace brigade::detail
