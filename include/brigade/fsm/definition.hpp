#pragma once

#include <brigade/fsm/blueprint.hpp>
#include <brigade/fsm/kernel.hpp>

#include <array>
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <new>
#include <string_view>

namespace brigade::fsm {

/// Adds conditions to one transition. It is taken on a step when all of them hold; with none, on the next step.
template <class Schema, class Set>
class TransitionBuilder {
public:
    TransitionBuilder(Blueprint& blueprint, std::uint32_t from)
        : blueprint_(&blueprint), number_(blueprint.add_transition({.set = set, .from = from})) {}

    /// A transition to its own source enters that again: hooks run, and timers and scratch start afresh.
    TransitionBuilder to(Set state) { return with(&TransitionDesc::to, detail::fsm::number_of(state)); }
    /// To the previous state. An agent that has none enters its present state again.
    TransitionBuilder back() { return with(&TransitionDesc::to, previous_state); }
    /// Removes the agent, once the step's hooks have run.
    TransitionBuilder remove() { return with(&TransitionDesc::to, removal); }

    /// Not before this many steps in the state.
    TransitionBuilder after(std::uint32_t steps) { return with(&TransitionDesc::after_steps, steps); }
    /// After this many steps in the state, whatever its guard, chance and signal say. Gates still hold it back.
    TransitionBuilder timeout(std::uint32_t steps) { return with(&TransitionDesc::timeout_steps, steps); }
    /// With this probability on each step on which all its other conditions hold.
    TransitionBuilder chance(double per_step) { return with(&TransitionDesc::chance, per_step); }
    /// If the agent was sent this signal since the last step.
    TransitionBuilder on(typename Schema::Signal signal) {
        return with(&TransitionDesc::signal, detail::fsm::number_of(signal));
    }

    /// If this lambda returns true. It is called only if no earlier transition was taken and the gates, least time
    /// and signal allow this one. It captures nothing, and takes what it needs by type, in any order: the agent's
    /// data and the shared context as const references, `AgentId`, `const Machine::Others&`, and `Scratch<T>&`.
    /// One that takes only data and context may be given a copy of the data, and may be asked more than once.
    template <detail::fsm::Guard<Schema> F>
    TransitionBuilder when(F /*guard*/) {
        using Loop = detail::fsm::KernelOf<Schema, set, F>;
        static_assert(Loop::is_guard, "a guard returns bool");
        // Static, so that its padding is zero.
        static const typename Loop::Memo first_scratch{};
        blueprint_->guard_transition(
            number_, {Loop::kernel(), detail::fsm::Signature<Schema, detail::fsm::ParametersOf<F>>::might_see_others,
                      std::as_bytes(std::span(&first_scratch, Loop::has_scratch ? 1 : 0)),
                      detail::fsm::serialiser_of<typename Loop::Memo, detail::fsm::scratch_name>()});
        return *this;
    }

    /// Only while the agent is in one of these states, which belong to one set.
    template <detail::fsm::SetOf<Schema> Other, std::same_as<Other>... More>
    TransitionBuilder only_while(Other state, More... more) {
        return gate(Gate::only_while, state, more...);
    }
    /// Never while it is in one of these. On a transition from any state, this can also name sources to leave out.
    template <detail::fsm::SetOf<Schema> Other, std::same_as<Other>... More>
    TransitionBuilder never_while(Other state, More... more) {
        return gate(Gate::never_while, state, more...);
    }

    /// Words for the diagram.
    TransitionBuilder label(std::string_view text) {
        blueprint_->label_transition(number_, text);
        return *this;
    }
    /// What `Transition::rule` says when this one is taken.
    [[nodiscard]] std::uint32_t rule() const { return number_; }

private:
    static constexpr std::uint32_t set = Schema::template set_number<Set>;

    TransitionBuilder with(auto field, auto value) {
        blueprint_->transition(number_).*field = value;
        return *this;
    }
    template <class Other>
    TransitionBuilder gate(Gate kind, Other state, auto... more) {
        const std::array states{detail::fsm::number_of(state), detail::fsm::number_of(more)...};
        blueprint_->gate_transition(number_, {kind, Schema::template set_number<Other>, states});
        return *this;
    }

    Blueprint* blueprint_;
    std::uint32_t number_;
};

/// The rules of a `Host`, which is a kind of machine. One definition can make many machines, and need not outlive them.
template <class Host, class Schema>
class Definition {
public:
    explicit Definition(const Allocator& allocator = {}) : blueprint_(allocator) {
        using Data = typename Schema::Data;
        if constexpr (Schema::owns_data) {
            blueprint_.own_data(sizeof(Data), detail::fsm::serialiser_of<Data, detail::fsm::data_name>());
        }
    }

    /// Names a set and its states, whose enum counts from 0 without gaps. Every set needs this.
    template <detail::fsm::SetOf<Schema> Set>
    void states(std::string_view name, std::initializer_list<std::string_view> states) {
        blueprint_.define_set(Schema::template set_number<Set>, name, states);
    }
    /// Names the signals in the same way.
    void signals(std::initializer_list<std::string_view> names) { blueprint_.define_signals(names); }

    /// Adds a transition. On each step an agent takes at most one in each set: the first that holds, in the order
    /// in which they were added, with those from any state before those from its own.
    template <detail::fsm::SetOf<Schema> Set>
    TransitionBuilder<Schema, Set> from(Set state) {
        return {blueprint_, detail::fsm::number_of(state)};
    }
    /// Adds a transition from every state of a set, except the one that it leads to.
    template <detail::fsm::SetOf<Schema> Set>
    TransitionBuilder<Schema, Set> from_any() {
        return {blueprint_, any_state};
    }

    /// Runs the transitions and updates of `Set` only while the agent is in one of these states of another.
    template <detail::fsm::SetOf<Schema> Set, detail::fsm::SetOf<Schema> Other, std::same_as<Other>... More>
    void only_while(Other state, More... more) {
        gate<Set>(Gate::only_while, state, more...);
    }
    template <detail::fsm::SetOf<Schema> Set, detail::fsm::SetOf<Schema> Other, std::same_as<Other>... More>
    void never_while(Other state, More... more) {
        gate<Set>(Gate::never_while, state, more...);
    }

    /// Runs a lambda on each agent that is in the state after a step's transitions. It captures nothing, and takes
    /// what it needs by type: the agent's data, which it may change, the shared context, and `AgentId`.
    template <detail::fsm::SetOf<Schema> Set, detail::fsm::Update<Schema> F>
    void update(Set state, F /*update*/) {
        using Loop = detail::fsm::KernelOf<Schema, Schema::template set_number<Set>, F>;
        static_assert(!Loop::is_guard, "an update returns nothing");
        blueprint_.add_update(detail::fsm::ref_of<Schema>(state), Loop::kernel());
    }

    /// Calls `hook(agent)` or `hook(machine, agent)` on the calling thread when an agent has entered the state, also
    /// by spawning. It may capture references and plain values, and may do anything to the machine but step it.
    template <detail::fsm::SetOf<Schema> Set, class F>
    void on_enter(Set state, F hook) {
        add_hook({detail::fsm::ref_of<Schema>(state), Edge::enter}, hook);
    }
    /// The same when it has left the state, or is about to be removed.
    template <detail::fsm::SetOf<Schema> Set, class F>
    void on_exit(Set state, F hook) {
        add_hook({detail::fsm::ref_of<Schema>(state), Edge::exit}, hook);
    }

    /// To add rules that are known only at run time. The machine must still be made by `Host::create`.
    [[nodiscard]] Blueprint& blueprint() { return blueprint_; }
    [[nodiscard]] const Blueprint& blueprint() const { return blueprint_; }

private:
    template <class Set, class Other>
    void gate(Gate kind, Other state, auto... more) {
        const std::array states{detail::fsm::number_of(state), detail::fsm::number_of(more)...};
        blueprint_.gate_set(Schema::template set_number<Set>, {kind, Schema::template set_number<Other>, states});
    }

    template <class F>
    void add_hook(HookDesc desc, const F& hook) {
        static_assert(std::is_trivially_copyable_v<F> && sizeof(F) <= HookDesc::closure_bytes &&
                          alignof(F) <= alignof(std::uint64_t),
                      "a hook captures at most 64 bytes of references and plain values");
        std::memcpy(desc.closure, static_cast<const void*>(&hook), sizeof hook);
        desc.call = [](const void* closure, Core& core, AgentId agent) {
            Host::call_hook(*static_cast<const F*>(closure), core, agent);
        };
        blueprint_.add_hook(desc);
    }

    Blueprint blueprint_;
};

} // namespace brigade::fsm
