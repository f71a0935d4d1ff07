#include "support/memory.hpp"

#include <cstdlib>

#ifdef _WIN32
#include <malloc.h>
#endif
#ifdef __linux__
#include <sys/mman.h>
#endif

namespace brigade::detail {
namespace {

void* system_allocate(void* /*user*/, std::size_t bytes, std::size_t alignment) {
#ifdef _WIN32
    return _aligned_malloc(bytes, alignment);
#else
    constexpr std::size_t huge_page = std::size_t{2} << 20;
    const bool large = bytes >= huge_page;
    void* block = nullptr;
    if (posix_memalign(&block, large ? huge_page : alignment, bytes) != 0) return nullptr;
#ifdef MADV_HUGEPAGE
    // Events touch the big tables at random, so with small pages nearly every one would also miss the TLB.
    if (large) madvise(block, bytes - bytes % huge_page, MADV_HUGEPAGE);
#endif
    return block;
#endif
}

void system_release(void* /*user*/, void* block, std::size_t /*bytes*/, std::size_t /*alignment*/) {
#ifdef _WIN32
    _aligned_free(block);
#else
    std::free(block);
#endif
}

} // namespace

Memory::Memory(const Allocator& allocator)
    : allocator_(allocator.allocate != nullptr ? allocator : Allocator{system_allocate, system_release}) {}

Status Memory::validate(const Allocator& allocator) {
    if ((allocator.allocate == nullptr) == (allocator.release == nullptr)) return {};
    return {Code::invalid, "the allocator needs both allocate and release, or neither"};
}

void* Memory::allocate(std::size_t bytes) {
    void* block = allocator_.allocate(allocator_.user, bytes, cache_line);
    if (block != nullptr) held_ += bytes;
    return block;
}

void Memory::release(void* block, std::size_t bytes) {
    held_ -= bytes;
    allocator_.release(allocator_.user, block, bytes, cache_line);
}

} // namespace brigade::detail
