#include "harness/suite.hpp"
#include "harness/timing.hpp"
#include "scene.hpp"

#include <brigade/jobs/openmp.hpp>

#include <fmt/core.h>

#include <cmath>
#include <ctime>
#include <stdexcept>

namespace brigade::bench {
namespace {

constexpr std::uint32_t few = 10'000, many = 1'000'000;

/// Enough for the shares of the states to settle.
constexpr int warm_up_steps = 60;
constexpr int least_rounds = 4;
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

/// Adds the times of some short stretches of steps, in nanoseconds for each agent and step.
void sample(Scene& scene, std::uint32_t agents, std::vector<double>& times) {
    const std::uint32_t steps = std::max(1U, 50'000 / agents), stretches = agents < many ? 40 : 5;
    scene.step(); // Takes the cache back from the other scene.
    for (std::uint32_t stretch = 0; stretch < stretches; ++stretch) {
        const std::clock_t start = std::clock();
        double seconds = seconds_of([&] {
            for (std::uint32_t step = 0; step < steps; ++step) scene.step();
        });
        // A step of a million is long enough to be interrupted, and the slower scene's more often, so time spent off
        // the processor is left out. With two threads the clock on the wall is the lower one.
        if (agents >= many) seconds = std::min(seconds, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        times.push_back(seconds * 1e9 / steps / agents);
    }
}

/// Other programs can only slow a stretch down, so this is steadier than the median.
double lowest_decile(std::vector<double> times) {
    std::ranges::sort(times);
    return times[times.size() / 10];
}

Goal compare(const Workload& workload, const char* variant, std::uint32_t agents, const ScenePtr& ours,
             const char* baseline_name, const ScenePtr& baseline, double least_ratio) {
    for (int step = 0; step < warm_up_steps; ++step) {
        ours->step();
        baseline->step();
    }
    std::vector<double> our_times, their_times;
    const auto end = std::chrono::steady_clock::now() + least_time;
    for (int round = 0; round < least_rounds || std::chrono::steady_clock::now() < end; ++round) {
        sample(*ours, agents, our_times);
        sample(*baseline, agents, their_times);
    }
    require_same_work(workload, agents, *ours, *baseline);
    return {fmt::format("{}{}, {} agents", workload.name, variant, agents),
            "ns",
            lowest_decile(our_times),
            baseline_name,
            lowest_decile(their_times),
            least_ratio};
}

void run(Report& report) {
    for (const std::uint32_t n : {few, many}) {
        report.add(compare(crowd, "", n, crowd_by_machine(n), "switch", crowd_by_switch(n), 8));
        report.add(
            compare(drones, ", owned data", n, drones_owned(n), "switch", drones_by_switch(n), n == few ? 10. : 5.));
        report.add(compare(drones, ", game's data", n, drones_borrowed(n), "switch", drones_by_switch(n), 3));
        const Goal merged = compare(crowd, "", n, crowd_by_machine(n), "", crowd_by_merged_switch(n), 0);
        fmt::print("  no goal: with its branches merged the crowd's switch takes {:.3g} ns, {:.3g}x ours\n",
                   merged.baseline, merged.baseline / merged.ours);
    }
#ifdef BRIGADE_WITH_ENTT
    for (const std::uint32_t n : {few, many}) {
        report.add(compare(crowd, " through EnTT", n, crowd_by_entt_adapter(n), "EnTT tags", crowd_by_entt_tags(n), 2));
        report.add(
            compare(drones, " through EnTT", n, drones_by_entt_adapter(n), "EnTT tags", drones_by_entt_tags(n), 2));
    }
#else
    fmt::print("EnTT 3.16 was not found, so its four goals are not measured\n");
#endif
    omp_set_num_threads(2);
    for (const auto& [n, goal] : {std::pair{1000U, 1.0}, {many, 1.6}}) {
        report.add(compare(crowd, ", two threads", n, crowd_by_machine(n, openmp_jobs()), "one thread",
                           crowd_by_machine(n), goal));
        report.add(
            compare(drones, ", two threads", n, drones_owned(n, openmp_jobs()), "one thread", drones_owned(n), goal));
    }
}

const Suite suite("fsm", run);

} // namespace
} // namespace brigade::bench
