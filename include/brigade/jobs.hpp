#pragma once

#include <cstdint>

namespace brigade {

/// The host's job system. Brigade starts no threads of its own, and with the default value it does all work on the
/// calling thread. <brigade/jobs/openmp.hpp> and <brigade/jobs/tbb.hpp> have ready ones.
struct Jobs {
    /// Does the items from `begin` up to `end`. It never blocks, allocates or calls the job system.
    using Task = void (*)(void* work, std::uint32_t begin, std::uint32_t end);

    /// Calls `task` on ranges that cover 0 up to `count` exactly once, and returns when all of those calls have.
    /// How it divides them, in which order and on which threads changes no result. A few long ranges are fastest.
    void (*run)(void* user, std::uint32_t count, Task task, void* work) = nullptr;
    void* user = nullptr;
};

} // namespace brigade
