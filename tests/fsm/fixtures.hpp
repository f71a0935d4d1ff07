#pragma once

#include "helpers/printing.hpp"

#include <brigade/fsm.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <thread>
#include <vector>

namespace brigade::fsm::test {

enum class Task : std::uint8_t { idle, work, flee };
enum class Health : std::uint8_t { well, hurt, dead };
enum class Alarm : std::uint8_t { bell, horn };

struct Body {
    int energy = 0;
    int calls = 0;
};

inline void describe(Body& body, Fields& field) {
    field("energy", body.energy);
    field("calls", body.calls);
}

using Workers = Machine<Task, Health, Owned<Body>, Signals<Alarm>>;

/// A definition with the two sets above, and no rules yet.
template <class AnyMachine = Workers>
typename AnyMachine::Definition blank(const Allocator& allocator = {}) {
    typename AnyMachine::Definition rules(allocator);
    rules.template states<Task>("Task", {"Idle", "Work", "Flee"});
    rules.template states<Health>("Health", {"Well", "Hurt", "Dead"});
    rules.signals({"Bell", "Horn"});
    return rules;
}

void run(auto& machine, int steps) {
    for (int step = 0; step < steps; ++step) machine.step().or_abort();
}

/// The first letter of an agent's task after each of some steps.
std::string tasks_over(auto& machine, AgentId agent, int steps) {
    std::string letters;
    for (int step = 0; step < steps; ++step) {
        run(machine, 1);
        const std::optional<Task> task = machine.template state<Task>(agent);
        letters += task ? machine.name(*task)[0] : '-';
    }
    return letters;
}

std::vector<AgentId> spawn(auto& machine, std::size_t count, auto... states) {
    std::vector<AgentId> agents(count);
    machine.spawn_many(agents, states...).or_abort();
    return agents;
}

/// An awkward job system: a new thread for each of three uneven ranges, the last range first.
inline Jobs three_threads() {
    return {[](void* /*user*/, std::uint32_t count, Jobs::Task task, void* work) {
        const std::jthread last(task, work, count / 2, count), middle(task, work, count / 7, count / 2);
        task(work, 0, count / 7);
    }};
}

} // namespace brigade::fsm::test
