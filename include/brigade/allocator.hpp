#pragma once

#include <cstddef>

namespace brigade {

/// Where Brigade gets all of its memory. Set both functions, or neither for the C library's heap.
/// They are called only from inside your own calls, on the calling thread.
struct Allocator {
    /// Returns `bytes` of memory at a multiple of `alignment` (a power of two, at most 64), or null.
    /// Null makes the call that needed it return `Code::memory` and change nothing.
    void* (*allocate)(void* user, std::size_t bytes, std::size_t alignment) = nullptr;
    /// Takes back a block, with the size and alignment that it was asked for.
    void (*release)(void* user, void* block, std::size_t bytes, std::size_t alignment) = nullptr;
    void* user = nullptr;
};

} // namespace brigade
