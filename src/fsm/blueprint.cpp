#include "fsm/draft.hpp"

#include <algorithm>

namespace brigade::detail::fsm {
namespace {

template <class T>
Status add_rule(Growing<T>& rules, const T& rule) {
    if (rules.size() == max_rules) {
        return {Code::capacity, "a definition takes at most {} each of transitions, gates, updates and hooks",
                max_rules};
    }
    return rules.append(rule) ? Status{} : out_of_memory;
}

Status add_text(Draft& draft, std::span<const char> text, Run& run) {
    run = {draft.text.count(), static_cast<std::uint32_t>(text.size())};
    return draft.text.append_all(text) ? Status{} : out_of_memory;
}

Status add_name(Draft& draft, std::string_view name, Run& run) {
    if (name.empty() || name.size() > max_name_bytes) {
        return {Code::invalid, "a name or label has {} bytes; it must have 1 to 200", name.size()};
    }
    return add_text(draft, name, run);
}

Status add_names(Draft& draft, std::span<const std::string_view> names, Run& run) {
    run = {draft.names.count(), static_cast<std::uint32_t>(names.size())};
    for (const std::string_view name : names) {
        Run text;
        if (const Status status = add_name(draft, name, text); !status) return status;
        if (!draft.names.append(text)) return out_of_memory;
    }
    return {};
}

Status add_gate(Draft& draft, bool on_set, std::uint32_t owner, const GateDesc& desc) {
    if (desc.states.empty()) return {Code::invalid, "a gate on set {} names no state", desc.set};
    DraftGate gate{on_set, owner, desc.kind, desc.set};
    for (const std::uint32_t state : desc.states) {
        gate.highest_state = std::max(gate.highest_state, state);
        if (state < max_states) gate.states[state] = true;
    }
    return add_rule(draft.gates, gate);
}

Status known_transition(const Draft& draft, std::uint32_t number) {
    return number < draft.transitions.size() ? Status{} : Status{Code::invalid, "there is no transition {}", number};
}

} // namespace

bool Draft::copy(const Draft& other) {
    sets = other.sets;
    set_count = other.set_count;
    signals = other.signals;
    data_bytes = other.data_bytes;
    data_serialiser = other.data_serialiser;
    return text.append_all(other.text) && names.append_all(other.names) && transitions.append_all(other.transitions) &&
           gates.append_all(other.gates) && updates.append_all(other.updates) && hooks.append_all(other.hooks);
}

} // namespace brigade::detail::fsm

namespace brigade::fsm {

using namespace detail::fsm;

Blueprint::Blueprint(const Allocator& allocator) {
    const Result<Draft*> draft = detail::create_root<Draft>(allocator);
    status_ = draft.status();
    if (draft) draft_ = draft.value();
}

Blueprint::~Blueprint() { detail::destroy_root(draft_); }

template <class Change>
void Blueprint::edit(Change change) {
    if (status_) status_ = change(*draft_);
}

void Blueprint::define_set(std::uint32_t set, std::string_view name, std::span<const std::string_view> states) {
    edit([&](Draft& draft) -> Status {
        if (set >= max_sets) return {Code::capacity, "a set has the number {}; it must be 0 to 15", set};
        if (draft.state_count(set) != 0) return {Code::invalid, "set {} is defined twice", set};
        if (states.empty() || states.size() > max_states) {
            return {Code::invalid, "a set has {} states; it must have 1 to 250", states.size()};
        }
        draft.set_count = std::max(draft.set_count, set + 1);
        const Status status = add_name(draft, name, draft.sets[set].name);
        return status ? add_names(draft, states, draft.sets[set].states) : status;
    });
}

void Blueprint::define_signals(std::span<const std::string_view> names) {
    edit([&](Draft& draft) -> Status {
        if (draft.signals.count != 0) return {Code::invalid, "the signals are defined twice"};
        if (names.size() > max_signals) return {Code::capacity, "there are {} signals; the limit is 32", names.size()};
        return add_names(draft, names, draft.signals);
    });
}

void Blueprint::own_data(std::size_t bytes, Serialiser serialiser) {
    edit([&](Draft& draft) -> Status {
        if (bytes > max_data_bytes) return {Code::capacity, "the owned data has {} bytes; the limit is 256", bytes};
        draft.data_bytes = static_cast<std::uint32_t>(bytes);
        draft.data_serialiser = serialiser;
        return {};
    });
}

std::uint32_t Blueprint::add_transition(const TransitionDesc& desc) {
    edit([&](Draft& draft) { return add_rule(draft.transitions, {desc}); });
    return status_ ? draft_->transitions.count() - 1 : detail::none;
}

TransitionDesc& Blueprint::transition(std::uint32_t number) {
    edit([&](const Draft& draft) { return known_transition(draft, number); });
    return status_ ? draft_->transitions[number].desc : discarded_;
}

void Blueprint::guard_transition(std::uint32_t number, const GuardDesc& desc) {
    edit([&](const Draft& draft) { return known_transition(draft, number); });
    edit([&](Draft& draft) -> Status {
        DraftTransition& guarded = draft.transitions[number];
        if (guarded.guard.run != nullptr)
            return {Code::invalid, "transition {} has two guards; join them in one", number};
        if (desc.kernel.run == nullptr) return {Code::invalid, "the guard of transition {} is null", number};
        if (desc.scratch.size() > max_data_bytes) {
            return {Code::capacity, "a guard's scratch has {} bytes; the limit is 256", desc.scratch.size()};
        }
        guarded.guard = desc.kernel;
        guarded.reads_others = desc.reads_others;
        guarded.serialiser = desc.serialiser;
        return add_text(draft, {reinterpret_cast<const char*>(desc.scratch.data()), desc.scratch.size()},
                        guarded.scratch);
    });
}

void Blueprint::label_transition(std::uint32_t number, std::string_view label) {
    edit([&](const Draft& draft) { return known_transition(draft, number); });
    edit([&](Draft& draft) { return add_name(draft, label, draft.transitions[number].label); });
}

void Blueprint::gate_transition(std::uint32_t number, const GateDesc& desc) {
    edit([&](const Draft& draft) { return known_transition(draft, number); });
    edit([&](Draft& draft) { return add_gate(draft, false, number, desc); });
}

void Blueprint::gate_set(std::uint32_t set, const GateDesc& desc) {
    edit([&](Draft& draft) { return add_gate(draft, true, set, desc); });
}

void Blueprint::add_update(StateRef state, const Kernel& kernel) {
    edit([&](Draft& draft) { return add_rule(draft.updates, {state, kernel}); });
}

void Blueprint::add_hook(const HookDesc& desc) {
    edit([&](Draft& draft) { return add_rule(draft.hooks, desc); });
}

} // namespace brigade::fsm
