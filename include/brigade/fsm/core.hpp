#pragma once

#include <brigade/allocator.hpp>
#include <brigade/export.h>
#include <brigade/fsm/blueprint.hpp>
#include <brigade/fsm/built.hpp>
#include <brigade/fsm/values.hpp>
#include <brigade/jobs.hpp>
#include <brigade/status.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

namespace brigade::detail::fsm {
struct Population;
}

namespace brigade::fsm {

struct MachineDesc {
    std::uint64_t seed = 0; ///< Decides every chance.
    Tick first_step = 0;    ///< What `now` is at the start.
    Jobs jobs = {};
    /// The agents in one item of parallel work: a power of two from 64 to 32,768, or 0 for as many as suit the cache,
    /// at most 16,384. It changes no result. Lower it to spread a few agents with costly guards over many threads.
    std::uint32_t slice_agents = 0;
    /// Nothing wider is used, even if the processor has it. It changes no result.
    Instructions widest_instructions = Instructions::avx512;
    Allocator allocator = {};
};

/// An array of the host's, with an element for each agent index.
struct AgentArray {
    const void* elements = nullptr;
    std::size_t count = 0;
    std::size_t stride = 0; ///< In bytes.
};

struct StepDesc {
    const void* inputs = nullptr; ///< For the kernels.
    /// What the kernels will index. The step is refused if one is too short, and it fetches them ahead of their use.
    std::span<const AgentArray> arrays = {};
    /// Called when the transitions can be read, before their hooks.
    void (*committed)(Core& core) = nullptr;
};

/// A state machine and all its agents, with sets, states and signals as numbers. `Machine` is the same with enums
/// and lambdas, and documents what the two share.
class BRIGADE_API Core {
public:
    static Built<Core> create(const Blueprint& blueprint, const MachineDesc& desc = {});

    /// A machine that was moved from can only be assigned to or destroyed. Destroying one calls no hooks.
    Core(Core&& other) noexcept : population_(std::exchange(other.population_, nullptr)) {}
    Core& operator=(Core&& other) noexcept {
        std::swap(population_, other.population_);
        return *this;
    }
    ~Core();

    /// Takes memory now, so that spawning allocates nothing up to this many agents. No other call allocates.
    Status reserve(std::uint32_t agents);

    /// Fills `agents` with new agents. `data` is empty, for zeros, or has the size of the owned data.
    /// `created` is called when they exist, before their hooks.
    Status spawn(std::span<AgentId> agents, std::span<const StateRef> states, std::span<const std::byte> data = {},
                 void (*created)(Core& core, std::span<const AgentId> agents) = nullptr);

    /// Calls that take many agents refuse them all if one is stale.
    Status remove(std::span<const AgentId> agents);
    Status force(std::span<const AgentId> agents, StateRef state);
    Status drop(std::span<const AgentId> agents, std::uint32_t set);
    Status signal(std::span<const AgentId> agents, std::uint32_t signal);
    Status signal_all(std::uint32_t signal);

    Status step(const StepDesc& desc = {});

    /// What the last step did in a set, by rising agent index. The span is good until the next step.
    [[nodiscard]] std::span<const Transition> transitions(std::uint32_t set) const;
    /// The agents that the last step's transitions removed. The span is good until the next step.
    [[nodiscard]] std::span<const AgentId> removed() const;

    [[nodiscard]] bool alive(AgentId agent) const;
    /// The living agent of this index, or the default id.
    [[nodiscard]] AgentId agent_at(std::uint32_t index) const;
    /// Every index ever used is below this: the size that arrays indexed by agents need.
    [[nodiscard]] std::uint32_t index_limit() const;
    /// The default reading if the agent is stale or lacks the set.
    [[nodiscard]] Reading read(AgentId agent, std::uint32_t set) const;

    [[nodiscard]] std::uint32_t count() const;
    [[nodiscard]] std::uint32_t count(StateRef state) const;
    /// Writes the agents in a state whose index is at least `from_index`, in rising order, until `agents` is full.
    /// Returns how many it wrote.
    [[nodiscard]] std::size_t list(StateRef state, std::uint32_t from_index, std::span<AgentId> agents) const;

    /// `data` has the size of the owned data.
    Status read_data(AgentId agent, std::span<std::byte> data) const;
    Status write_data(AgentId agent, std::span<const std::byte> data);

    /// How many steps have been made, counted from `first_step`.
    [[nodiscard]] Tick now() const;
    /// Equal for definitions with the same states, signals and transitions. It cannot see into guards and updates.
    [[nodiscard]] std::uint64_t fingerprint() const;
    /// Covers all that decides the future except what has a type of yours: agent data and guards' scratch.
    /// It is the same on every platform, and takes time in proportion to the agents.
    [[nodiscard]] std::uint64_t checksum() const;

    /// 0 and "" for what does not exist.
    [[nodiscard]] std::uint32_t set_count() const;
    [[nodiscard]] std::uint32_t state_count(std::uint32_t set) const;
    [[nodiscard]] std::string_view name(StateRef state) const;
    /// Writes as much of a Mermaid state diagram as fits, with no terminator, and returns its whole length.
    [[nodiscard]] std::size_t write_mermaid(std::span<char> text) const;

protected:
    Core() = default;

private:
    friend class Built<Core>;

    detail::fsm::Population* population_ = nullptr;
};

} // namespace brigade::fsm
