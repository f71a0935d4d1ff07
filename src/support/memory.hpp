#pragma once

#include "support/hints.hpp"

#include <brigade/allocator.hpp>
#include <brigade/status.hpp>

#include <cstddef>
#include <new>
#include <utility>

namespace brigade::detail {

inline constexpr std::size_t cache_line = 64;

inline constexpr Status out_of_memory{Code::memory, "the allocator has no more memory"};

/// How a block will be used.
enum class Access : bool { sequential, random };

/// The host's allocator, and a count of what is held from it. Every block starts on a cache line.
class Memory {
public:
    explicit Memory(const Allocator& allocator);

    /// Refuses an allocator with only one of its two functions.
    static Status validate(const Allocator& allocator);

    [[nodiscard]] void* allocate(std::size_t bytes, Access access = Access::sequential);
    void release(void* block, std::size_t bytes);

    [[nodiscard]] std::size_t held() const { return held_; }

private:
    Allocator allocator_;
    std::size_t held_ = 0;
};

/// Makes an object whose member `memory` pays for the object itself and all that it holds.
template <class Root, class... Arguments>
Result<Root*> create_root(const Allocator& allocator, Arguments&&... arguments) {
    if (const Status status = Memory::validate(allocator); !status) return status;
    Memory memory(allocator);
    void* block = memory.allocate(sizeof(Root));
    if (block == nullptr) return out_of_memory;
    return new (block) Root(memory, std::forward<Arguments>(arguments)...);
}

template <class Root>
void destroy_root(Root* root) {
    if (root == nullptr) return;
    Memory memory = root->memory;
    root->~Root();
    memory.release(root, sizeof(Root));
}

} // namespace brigade::detail
