#include "harness/suite.hpp"
#include "harness/timing.hpp"
#include "scene.hpp"

#include <brigade/jobs/openmp.hpp>

#include <fmt/core.h>

#include <cmath>
#include <stdexcept>

namespace brigade::bench {
namespace {

constexpr std::uint32_t few = 10'000, many = 1'000'000;

/// Enough for the shares of the states to settle.
constexpr int warm_up_steps = 60;
constexpr int least_rounds = 5;
constexpr auto least_time = std::chrono::seconds(2);

struct Workload {
    const char* name;
    /// How far the counts of two scenes may differ, as a share of the agents: each draws its own random numbers.
    double tolerance;
};
constexpr Workload crowd{"crowd", 0.03}, drones{"drones", 0};

void require_same_work(const Workload& workload, std::uint32_t agents, const Scene& ours, const Scene& baseline) {
    const std::vector<std::uint32_t> our_counts = ours.census(), their_counts = baseline.census();
    for (std::size_t state = 0; state < our_counts.size(); ++state) {
        const double difference = static_cast<double>(our_counts[state]) - their_counts.at(state);
        if (std::abs(difference) <= workload.tolerance * agents) continue;
        throw std::runtime_error(fmt::format("{}: state {} has {} agents, and {} in the baseline", workload.name, state,
                                             our_counts[state], their_counts[state]));
    }
}

struct Comparison {
    const Workload& workload;
    const char* variant;
    std::uint32_t agents;
    ScenePtr ours;
    const char* baseline_name;
    ScenePtr baseline;
    double least_ratio;
};

/// The two take turns, and each is given its fastest round: other programs can only slow a round down.
void compare(Report& report, const Comparison& pair) {
    const std::uint32_t steps = std::max(4U, 2'000'000 / pair.agents);
    const auto nanoseconds = [&](Scene& scene) {
        scene.step(); // Takes the cache back from the other.
        const double seconds = seconds_of([&] {
            for (std::uint32_t step = 0; step < steps; ++step) scene.step();
        });
        return seconds * 1e9 / steps / pair.agents;
    };
    for (int step = 0; step < warm_up_steps; ++step) {
        pair.ours->step();
        pair.baseline->step();
    }
    double ours = HUGE_VAL, baseline = HUGE_VAL;
    const auto end = std::chrono::steady_clock::now() + least_time;
    for (int round = 0; round < least_rounds || std::chrono::steady_clock::now() < end; ++round) {
        ours = std::min(ours, nanoseconds(*pair.ours));
        baseline = std::min(baseline, nanoseconds(*pair.baseline));
    }
    require_same_work(pair.workload, pair.agents, *pair.ours, *pair.baseline);
    report.add({fmt::format("{}{}, {} agents", pair.workload.name, pair.variant, pair.agents), "ns", ours,
                pair.baseline_name, baseline, pair.least_ratio});
}

void run(Report& report) {
    for (const std::uint32_t n : {few, many}) {
        compare(report, {crowd, "", n, crowd_by_machine(n), "switch", crowd_by_switch(n), 8});
        compare(report,
                {drones, ", owned data", n, drones_owned(n), "switch", drones_by_switch(n), n == few ? 10. : 5.});
        compare(report, {drones, ", game's data", n, drones_borrowed(n), "switch", drones_by_switch(n), 3});
    }
#ifdef BRIGADE_WITH_ENTT
    for (const std::uint32_t n : {few, many}) {
        compare(report, {crowd, " through EnTT", n, crowd_by_entt_adapter(n), "EnTT tags", crowd_by_entt_tags(n), 2});
        compare(report,
                {drones, " through EnTT", n, drones_by_entt_adapter(n), "EnTT tags", drones_by_entt_tags(n), 2});
    }
#else
    fmt::print("EnTT 3.16 was not found, so its four goals are not measured\n");
#endif
    omp_set_num_threads(2);
    for (const auto& [n, goal] : {std::pair{1000U, 1.0}, {many, 1.6}}) {
        compare(report, {crowd, ", two threads", n, crowd_by_machine(n, openmp_jobs()), "one thread",
                         crowd_by_machine(n), goal});
        compare(report,
                {drones, ", two threads", n, drones_owned(n, openmp_jobs()), "one thread", drones_owned(n), goal});
    }
}

const Suite suite("fsm", run);

} // namespace
} // namespace brigade::bench
