#pragma once

#include "../../examples/fsm/crowd.hpp"
#include "fixtures.hpp"
#include "support/digest.hpp"

namespace brigade::fsm::test {

/// A digest of every transition, in order, of the example's crowd over 100 steps.
inline std::uint64_t crowd_history(const MachineDesc& desc) {
    using Crowd = Machine<crowd::Status, crowd::Movement, crowd::Colour>;
    Crowd machine = Crowd::create(crowd::rules<Crowd>(), desc).value();
    detail::Digest digest;
    for (int step = 0; step < 100; ++step) {
        spawn(machine, 5000 - machine.count(), crowd::Status::stationary, crowd::Movement::left, crowd::Colour::red);
        run(machine, 1);
        for (std::uint32_t set = 0; set < 3; ++set) {
            for (const Transition& transition : machine.core().transitions(set)) {
                digest.add(transition.agent.bits);
                digest.add(transition.rule);
            }
        }
    }
    return digest.value();
}

} // namespace brigade::fsm::test
