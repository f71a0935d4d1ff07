#include "fsm/hooks.hpp"

namespace brigade::detail::fsm {

HookScope::HookScope(Population& population, Core& core)
    : population_(population), core_(core), outermost_(std::exchange(population.phase, Phase::hooks) != Phase::hooks) {}

HookScope::~HookScope() {
    if (!outermost_) return;
    while (!population_.departures.empty()) see_off(population_.departures.pop());
    population_.phase = Phase::idle;
}

void HookScope::greet(std::span<const AgentId> spawned) {
    if (population_.program.hooks.empty()) return;
    for (const AgentId agent : spawned) call_in_every_set(Edge::enter, agent);
}

void HookScope::dismiss(std::span<const AgentId> agents) {
    List<std::uint32_t>& departures = population_.departures;
    const std::size_t earlier = departures.size();
    for (const AgentId agent : agents) {
        if (population_.mark_leaving(agent.index())) departures.push(agent.index());
    }
    std::reverse(departures.begin() + earlier, departures.end());
}

void HookScope::finish_step() {
    for (std::uint32_t set = 0; set < population_.program.set_count; ++set) {
        if (!population_.program.sets[set].hooked) continue;
        for (const Transition& transition : population_.sets[set].transitions.view()) {
            call(set, code_of(transition.from.number), Edge::exit, transition.agent);
            call(set, code_of(transition.to.number), Edge::enter, transition.agent);
        }
    }
    for (const AgentId agent : population_.removed.view()) see_off(agent.index());
}

void HookScope::call(std::uint32_t set, StateCode code, Edge edge, AgentId agent) {
    const Program& program = population_.program;
    for (const HookDesc& hook :
         part(program.hooks, program.sets[set].states[code].hooks[static_cast<std::size_t>(edge)])) {
        hook.call(hook.closure, core_, agent);
    }
}

void HookScope::call_in_every_set(Edge edge, AgentId agent) {
    for (std::uint32_t set = 0; set < population_.program.set_count; ++set) {
        call(set, current_of(population_.part_of(set, agent.index())[standing_word]), edge, agent);
    }
}

void HookScope::see_off(std::uint32_t index) {
    const AgentId agent = id_of(population_.record(index));
    if (!population_.program.hooks.empty()) call_in_every_set(Edge::exit, agent);
    population_.vacate(index);
    population_.free_ids({&agent, 1});
}

} // namespace brigade::detail::fsm
