#pragma once

#include "support/memory.hpp"

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

namespace brigade::detail {

/// Uninitialised room for plain values. Only `reserve` allocates, and it reports failure, which `std::vector`
/// cannot do without exceptions. Room that is never written is never paged in.
template <class T, Access Use = Access::sequential>
class Buffer {
    static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= cache_line);

public:
    explicit Buffer(Memory& memory) : memory_(&memory) {}
    Buffer(const Buffer&) = delete;
    Buffer& operator=(const Buffer&) = delete;
    ~Buffer() { release(); }

    /// Makes room for `capacity` values, and keeps the first `keep` (by default all). On failure nothing changes.
    [[nodiscard]] bool reserve(std::uint64_t capacity, std::size_t keep = SIZE_MAX) {
        if (capacity <= capacity_) return true;
        if (capacity > PTRDIFF_MAX / sizeof(T)) return false;
        void* block = memory_->allocate(static_cast<std::size_t>(capacity) * sizeof(T), Use);
        if (block == nullptr) return false;
        if (data_ != nullptr) std::memcpy(block, data_, std::min(keep, capacity_) * sizeof(T));
        release();
        data_ = static_cast<T*>(block);
        capacity_ = static_cast<std::size_t>(capacity);
        return true;
    }

    /// Both must draw on the same memory.
    void swap(Buffer& other) noexcept {
        std::swap(data_, other.data_);
        std::swap(capacity_, other.capacity_);
    }

    /// Gives all its room back.
    void discard() { Buffer(*memory_).swap(*this); }

    /// As `reserve`, for values that are dead between calls.
    [[nodiscard]] bool reserve_scratch(std::uint64_t capacity) { return reserve(capacity, 0); }

    [[nodiscard]] std::size_t capacity() const { return capacity_; }
    [[nodiscard]] T* data() { return data_; }
    [[nodiscard]] const T* data() const { return data_; }

    T& operator[](std::size_t index) {
        assert(index < capacity_);
        return data_[index];
    }
    const T& operator[](std::size_t index) const {
        assert(index < capacity_);
        return data_[index];
    }

    [[nodiscard]] std::span<T> first(std::size_t count) {
        assert(count <= capacity_);
        return {data_, count};
    }
    [[nodiscard]] std::span<const T> first(std::size_t count) const {
        assert(count <= capacity_);
        return {data_, count};
    }

private:
    void release() {
        if (data_ != nullptr) memory_->release(data_, capacity_ * sizeof(T));
    }

    T* data_ = nullptr;
    std::size_t capacity_ = 0;
    Memory* memory_;
};

/// A buffer that is filled from the front. Pushing never allocates: its owner reserves for the worst case.
template <class T>
class List {
public:
    explicit List(Memory& memory) : values_(memory) {}

    [[nodiscard]] bool reserve(std::uint64_t capacity) { return values_.reserve(capacity, size_); }

    /// For one more.
    [[nodiscard]] bool make_room() { return size_ < values_.capacity() || reserve(2 * std::uint64_t{size_} + 64); }

    void push(const T& value) { values_[size_++] = value; }
    T pop() { return values_[--size_]; }
    void clear() { size_ = 0; }

    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] T* begin() { return values_.data(); }
    [[nodiscard]] T* end() { return values_.data() + size_; }
    [[nodiscard]] const T* begin() const { return values_.data(); }
    [[nodiscard]] const T* end() const { return values_.data() + size_; }

private:
    Buffer<T> values_;
    std::size_t size_ = 0;
};

} // namespace brigade::detail
