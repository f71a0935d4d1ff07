#pragma once

// Advice to the compiler and the processor. None of it changes a result.

/// Inlines everything that a function calls, so that a long loop keeps its state in registers.
#ifdef __GNUC__
#define BRIGADE_FLATTEN [[gnu::flatten]]
#define BRIGADE_NOINLINE [[gnu::noinline]]
#else
#define BRIGADE_FLATTEN
#define BRIGADE_NOINLINE
#endif

namespace brigade::detail {

inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
    // Without a side effect, GCC drops the calls of a function that does nothing else.
    asm volatile("");
#endif
}

} // namespace brigade::detail
