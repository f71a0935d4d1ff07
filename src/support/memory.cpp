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

[[maybe_unused]] constexpr std::size_t huge_page = std::size_t{2} << 20;

void* system_allocate(void* /*user*/, std::size_t bytes, std::size_t alignment) {
#ifdef _WIN32
    return _aligned_malloc(bytes, alignment);
#else
    void* block = nullptr;
    return posix_memalign(&block, bytes >= huge_page ? huge_page : alignment, bytes) == 0 ? block : nullptr;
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

void* Memory::allocate(std::size_t bytes, [[maybe_unused]] Access access) {
    limit_reached_ = std::uint64_t{held_} + bytes > limit_;
    if (limit_reached_) return nullptr;
    void* block = allocator_.allocate(allocator_.user, bytes, cache_line);
    if (block == nullptr) return nullptr;
    held_ += bytes;
#ifdef MADV_HUGEPAGE
    // With small pages, nearly every touch of a big table would also miss the TLB.
    if (access == Access::random && bytes >= huge_page && allocator_.allocate == system_allocate) {
        madvise(block, bytes - bytes % huge_page, MADV_HUGEPAGE);
    }
#endif
    return block;
}

void Memory::release(void* block, std::size_t bytes) {
    held_ -= bytes;
    allocator_.release(allocator_.user, block, bytes, cache_line);
}

} // namespace brigade::detail
