#pragma once

#include <brigade/jobs.hpp>

#include <cstdint>
#include <memory>
#include <vector>

namespace brigade::bench {

/// One way to run one workload.
class Scene {
public:
    Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    virtual void step() = 0;
    /// The agents in each state, to show that two scenes do the same work.
    [[nodiscard]] virtual std::vector<std::uint32_t> census() const = 0;
};

using ScenePtr = std::unique_ptr<Scene>;

// Three sets of states, driven by timers and chances: the rules of examples/fsm/crowd.hpp.
ScenePtr crowd_by_switch(std::uint32_t agents);
ScenePtr crowd_by_merged_switch(std::uint32_t agents);
ScenePtr crowd_by_machine(std::uint32_t agents, Jobs jobs = {});
ScenePtr crowd_by_entt_tags(std::uint32_t agents);
ScenePtr crowd_by_entt_adapter(std::uint32_t agents);

// Eight states, with updates and guards on six floats: the rules of drones.hpp.
ScenePtr drones_by_switch(std::uint32_t agents);
ScenePtr drones_owned(std::uint32_t agents, Jobs jobs = {});
ScenePtr drones_borrowed(std::uint32_t agents);
ScenePtr drones_by_entt_tags(std::uint32_t agents);
ScenePtr drones_by_entt_adapter(std::uint32_t agents);

/// The census of a machine whose sets all have `states` states.
template <class... Set>
std::vector<std::uint32_t> census_of(const auto& machine, int states) {
    std::vector<std::uint32_t> counts;
    counts.reserve(states * sizeof...(Set));
    for (int state = 0; state < states; ++state) (counts.push_back(machine.count(static_cast<Set>(state))), ...);
    return counts;
}

} // namespace brigade::bench
