#pragma once

#include <brigade/jobs.hpp>

#include <cstdint>

#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/parallel_for.h>

namespace brigade {

/// Runs in the oneTBB arena of the calling thread. Link `TBB::tbb`.
inline Jobs tbb_jobs() {
    return {[](void* /*user*/, std::uint32_t count, Jobs::Task task, void* work) {
        using Range = oneapi::tbb::blocked_range<std::uint32_t>;
        oneapi::tbb::parallel_for(Range(0, count), [=](const Range& range) { task(work, range.begin(), range.end()); });
    }};
}

} // namespace brigade
