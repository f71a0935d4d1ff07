#include "fsm/chance.hpp"
#include "fsm/draft.hpp"
#include "support/digest.hpp"

#include <initializer_list>

namespace brigade::detail::fsm {

std::uint64_t fingerprint(const Draft& draft) {
    Digest digest;
    const auto add = [&](std::initializer_list<std::uint64_t> values) {
        for (const std::uint64_t value : values) digest.add(value);
    };
    const auto add_names = [&](Run names) {
        digest.add(names.count);
        for (const Run name : part(draft.names, names)) {
            digest.add(name.count);
            for (const char letter : draft.string(name)) digest.add(static_cast<unsigned char>(letter));
        }
    };

    // Sizes of the host's types are left out: they may differ between platforms.
    add({draft.set_count, draft.transitions.size(), draft.gates.size(), draft.updates.size()});
    for (std::uint32_t set = 0; set < draft.set_count; ++set) add_names(draft.sets[set].states);
    add_names(draft.signals);
    for (const DraftTransition& transition : draft.transitions) {
        const TransitionDesc& desc = transition.desc;
        add({desc.set, desc.from, desc.to, desc.after_steps, desc.timeout_steps.value_or(none),
             desc.signal.value_or(none), desc.chance ? to_odds(*desc.chance) : largest_u64,
             transition.guard.run != nullptr, transition.scratch.count != 0});
    }
    for (const DraftGate& gate : draft.gates) {
        add({gate.on_set, gate.owner, static_cast<std::uint64_t>(gate.kind), gate.set, gate.highest_state});
        for (std::uint32_t state = 0; state < gate.highest_state; ++state) digest.add(gate.states[state]);
    }
    for (const DraftUpdate& update : draft.updates) add({update.state.set, update.state.state});
    return digest.value();
}

} // namespace brigade::detail::fsm
