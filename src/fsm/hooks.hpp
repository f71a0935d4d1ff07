#pragma once

#include "fsm/population.hpp"

namespace brigade::detail::fsm {

/// A stretch of time in which the host's hooks run. They may call the machine, and so start another inside it.
/// Agents that are removed meanwhile stay until the outermost ends, so that every enter hook comes before its exit.
class HookScope {
public:
    HookScope(Population& population, Core& core);
    HookScope(const HookScope&) = delete;
    HookScope& operator=(const HookScope&) = delete;
    ~HookScope();

    void greet(std::span<const AgentId> spawned);
    void dismiss(std::span<const AgentId> agents);

    /// Runs the hooks of the step's transitions, and removes those agents.
    void finish_step();

private:
    void call(std::uint32_t set, StateCode code, Edge edge, AgentId agent);
    void call_in_every_set(Edge edge, AgentId agent);
    void see_off(std::uint32_t index);

    Population& population_;
    Core& core_;
    bool outermost_;
};

} // namespace brigade::detail::fsm
