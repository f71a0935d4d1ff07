#pragma once

#include <brigade/jobs.hpp>

#include <cstdint>

#include <omp.h>

namespace brigade {

/// Runs on OpenMP's threads, as many as `omp_set_num_threads` or OMP_NUM_THREADS say. Link `OpenMP::OpenMP_CXX`.
inline Jobs openmp_jobs() {
    return {[](void* /*user*/, std::uint32_t count, Jobs::Task task, void* work) {
#pragma omp parallel
        {
            // A thread gets the same range every time, and so finds it in its own cache.
            const auto threads = static_cast<std::uint64_t>(omp_get_num_threads());
            const auto thread = static_cast<std::uint64_t>(omp_get_thread_num());
            const auto begin = static_cast<std::uint32_t>(count * thread / threads);
            const auto end = static_cast<std::uint32_t>(count * (thread + 1) / threads);
            if (begin != end) task(work, begin, end);
        }
    }};
}

} // namespace brigade
