#pragma once

// On x86-64 the hot loops are compiled more than once, and each machine picks the version that its processor can
// run. All versions give the same results.

#include <brigade/fsm/batch.hpp>

#if defined(__x86_64__) && defined(__GNUC__)
#define BRIGADE_X86_64
#define BRIGADE_AVX2 gnu::target("avx2,bmi,bmi2,popcnt")
#define BRIGADE_AVX512 gnu::target("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512vbmi2")
#endif

namespace brigade::detail::fsm {

using brigade::fsm::Instructions;

#ifdef BRIGADE_X86_64

inline Instructions available_instructions() {
    __builtin_cpu_init();
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return Instructions::baseline;
    // Processors with this late part of AVX-512 have the others, and do not slow down much to run them.
    return __builtin_cpu_supports("avx512vbmi2") ? Instructions::avx512 : Instructions::avx2;
}

template <auto Loop, class... Arguments>
[[BRIGADE_AVX2, gnu::flatten]] auto run_with_avx2(const Arguments&... arguments) {
    return Loop(arguments...);
}

template <auto Loop, class... Arguments>
[[BRIGADE_AVX512, gnu::flatten]] auto run_with_avx512(const Arguments&... arguments) {
    return Loop(arguments...);
}

#else

inline Instructions available_instructions() { return Instructions::baseline; }

#endif

/// Calls `Loop`, compiled for the best of the `usable` instructions up to `Widest`.
template <auto Loop, Instructions Widest = Instructions::avx2, class... Arguments>
auto run_best([[maybe_unused]] Instructions usable, const Arguments&... arguments) {
#ifdef BRIGADE_X86_64
    if constexpr (Widest == Instructions::avx512) {
        if (usable == Widest) return run_with_avx512<Loop>(arguments...);
    }
    if (usable != Instructions::baseline) return run_with_avx2<Loop>(arguments...);
#endif
    return Loop(arguments...);
}

} // namespace brigade::detail::fsm
