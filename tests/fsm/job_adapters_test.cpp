#include "crowd_history.hpp"

#include <brigade/jobs/openmp.hpp>
#include <brigade/jobs/tbb.hpp>

#include <oneapi/tbb/task_arena.h>

namespace brigade::fsm::test {
namespace {

void expect_same_history(const Jobs& jobs) {
    for (const std::uint32_t slice_agents : {64, 4096}) {
        EXPECT_EQ(crowd_history({.jobs = jobs, .slice_agents = slice_agents}), crowd_history({}));
    }
}

TEST(JobAdapters, OpenMpGivesTheSameHistoryOnAnyNumberOfThreads) {
    // Most first: LLVM's runtime leaks when a team grows.
    for (const int threads : {4, 2, 1}) {
        omp_set_num_threads(threads);
        expect_same_history(openmp_jobs());
    }
}

TEST(JobAdapters, TbbGivesTheSameHistoryOnAnyNumberOfThreads) {
    for (const int threads : {1, 2}) {
        oneapi::tbb::task_arena(threads).execute([] { expect_same_history(tbb_jobs()); });
    }
}

} // namespace
} // namespace brigade::fsm::test
