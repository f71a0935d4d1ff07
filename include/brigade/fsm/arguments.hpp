#pragma once

// Internal: gives each parameter of a guard or an update its value, by its type.

#include <brigade/fsm/batch.hpp>
#include <brigade/fsm/schema.hpp>
#include <brigade/fsm/view.hpp>

#include <cstdint>
#include <tuple>
#include <type_traits>

namespace brigade::detail::fsm {

template <class... P>
struct Parameters {};

template <class R, class F, class... P>
Parameters<P...> parameters_of(R (F::*)(P...) const);

template <class F>
using ParametersOf = decltype(parameters_of(&F::operator()));

template <class P>
inline constexpr bool is_writable = std::is_reference_v<P> && !std::is_const_v<std::remove_reference_t<P>>;

/// The agent in hand. The compiler keeps it in registers, and drops what the lambda does not use.
template <class Data, class Memo>
struct Row {
    std::uint32_t index;
    Data data;
    Scratch<Memo> scratch;
};

/// Who may take an argument, and how.
enum class Reach : std::uint8_t {
    own,     ///< Guards read it and updates write it.
    scratch, ///< Guards write it.
    fixed,   ///< Both read it.
    shared,  ///< Both read it, and it might lead to other agents.
    others,  ///< Guards read it.
    unknown,
};

/// Left for adapters to specialise.
template <class Schema, class T>
struct OtherArgument {
    static constexpr Reach reach = Reach::unknown;
};

/// An `Argument` is made once for a batch. `get` gives the value for an agent; if there is a `has` and it says
/// false, the agent is passed over.
template <class Schema, class T>
struct Argument : OtherArgument<Schema, T> {
    using OtherArgument<Schema, T>::OtherArgument;
};

template <class Schema>
const typename Schema::Inputs& inputs_of(const void* inputs) {
    return *static_cast<const typename Schema::Inputs*>(inputs);
}

template <class Schema, class T>
    requires(Schema::template has<Owned<T>>)
struct Argument<Schema, T> {
    static constexpr Reach reach = Reach::own;
    explicit Argument(const Batch& /*batch*/) {}
    T& get(auto& row) const { return row.data; }
};

template <class Schema, class T>
    requires(Schema::template borrows<T>)
struct Argument<Schema, T> {
    using Element = std::conditional_t<Schema::template has<Borrowed<T>>, T, const T>;
    static constexpr Reach reach = std::is_const_v<Element> ? Reach::fixed : Reach::own;

    static Elements locate(const void* inputs) {
        return {const_cast<T*>(std::get<std::span<Element>>(inputs_of<Schema>(inputs)).data())};
    }

    explicit Argument(const Batch& batch)
        : array(std::get<std::span<Element>>(inputs_of<Schema>(batch.inputs)).data()) {}
    Element& get(const auto& row) const { return array[row.index]; }
    Element* array;
};

template <class Schema, class T>
    requires(Schema::template has<Shared<T>>)
struct Argument<Schema, T> {
    static constexpr Reach reach = Reach::shared;
    explicit Argument(const Batch& batch) : context(&std::get<const T&>(inputs_of<Schema>(batch.inputs))) {}
    const T& get(const auto& /*row*/) const { return *context; }
    const T* context;
};

template <class Schema, class T>
struct Argument<Schema, Scratch<T>> {
    static constexpr Reach reach = Reach::scratch;
    explicit Argument(const Batch& /*batch*/) {}
    Scratch<T>& get(auto& row) const { return row.scratch; }
};

template <class Schema>
struct Argument<Schema, AgentId> {
    static constexpr Reach reach = Reach::fixed;
    explicit Argument(const Batch& batch) : core(batch.core) {}
    AgentId get(const auto& row) const { return core->agent_at(row.index); }
    const Core* core;
};

template <class Schema>
struct Argument<Schema, Others<Schema>> {
    static constexpr Reach reach = Reach::others;
    explicit Argument(const Batch& batch) : others(*batch.core) {}
    const Others<Schema>& get(const auto& /*row*/) const { return others; }
    Others<Schema> others;
};

/// An argument whose elements can be copied to columns.
template <class Argument>
concept Stageable = std::is_trivially_copyable_v<typename Argument::Element> &&
                    std::is_default_constructible_v<typename Argument::Element> &&
                    is_stageable_size(sizeof(typename Argument::Element));

template <class Schema, class P>
using ArgumentFor = Argument<Schema, std::remove_cvref_t<P>>;

template <class Schema, class List>
struct Signature;

template <class Schema, class... P>
struct Signature<Schema, Parameters<P...>> {
    template <Reach Kind>
    static constexpr int count = (0 + ... + (ArgumentFor<Schema, P>::reach == Kind));
    template <Reach Kind>
    static constexpr bool writes_only = ((!is_writable<P> || ArgumentFor<Schema, P>::reach == Kind) && ...);

    static constexpr bool all_are_parts_of_the_machine = count<Reach::unknown> == 0;
    static constexpr bool writes_only_its_scratch = writes_only<Reach::scratch> && count<Reach::scratch> <= 1;
    static constexpr bool writes_only_its_agent = writes_only<Reach::own> && count<Reach::scratch> == 0;
    static constexpr bool sees_no_other_agent = count<Reach::others> == 0;
    static constexpr bool might_see_others = count<Reach::others> + count<Reach::shared> != 0;
};

/// A lambda that captures nothing, and whose parameters are not `auto`. So they are all that it can reach.
template <class F, class Schema>
concept CapturesNothing = std::is_empty_v<F> && std::is_default_constructible_v<F> &&
                          Signature<Schema, ParametersOf<F>>::all_are_parts_of_the_machine;

template <class F, class Schema>
concept Guard = CapturesNothing<F, Schema> && Signature<Schema, ParametersOf<F>>::writes_only_its_scratch;

template <class F, class Schema>
concept Update = CapturesNothing<F, Schema> && Signature<Schema, ParametersOf<F>>::writes_only_its_agent &&
                 Signature<Schema, ParametersOf<F>>::sees_no_other_agent;

} // namespace brigade::detail::fsm
