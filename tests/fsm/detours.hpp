#pragma once

// Things to do to a machine between steps that must not change its future.

#include "fixtures.hpp"
#include "helpers/dice.hpp"
#include "helpers/machine_saving.hpp"

namespace brigade::fsm::test {

/// Changes a machine in every way, and makes it grow.
void meddle(auto& machine, brigade::test::Dice& dice, auto state, auto signal, auto step) {
    for (std::uint32_t left = dice.below(4); left > 0; --left) {
        spawn(machine, 1 + dice.below(70), state);
        (void)machine.remove(machine.agent_at(dice.below(machine.index_limit())));
        step();
        (void)machine.force(machine.agent_at(dice.below(machine.index_limit())), state);
        machine.signal_all(signal).or_abort();
        if (dice.one_in(2)) machine.checkpoint().or_abort();
    }
}

/// Now and then moves the machine, through a save, into a `fresh` one, or rewinds it from a wrong turn.
template <class Subject>
void take_detour(Subject& machine, brigade::test::Dice& dice, auto fresh, auto wrong_turn) {
    if (dice.one_in(8)) {
        Subject other = fresh();
        if (dice.one_in(2)) wrong_turn(other);
        other.load(brigade::test::saved(machine.core())).or_abort();
        std::array<Difference, 1> room;
        for (const Difference& found : machine.diff(other, room).value()) ADD_FAILURE() << found.message().c_str();
        machine = std::move(other);
    }
    if (dice.one_in(8)) {
        const Tick now = machine.now();
        machine.checkpoint(1 + dice.below(5)).or_abort();
        wrong_turn(machine);
        machine.rewind(now).or_abort();
    }
}

} // namespace brigade::fsm::test
