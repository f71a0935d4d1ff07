#pragma once

#include <brigade/ids.hpp>

#include <cstdint>
#include <type_traits>

namespace brigade::fsm {

using AgentId = Id<struct AgentKind>;

inline constexpr std::uint32_t max_agents = 1U << 28;
inline constexpr std::uint32_t max_sets = 16;
inline constexpr std::uint32_t max_states = 250; ///< In one set.
inline constexpr std::uint32_t max_signals = 32;
inline constexpr std::uint32_t max_rules = 8192;     ///< Of each kind: transitions, gates, updates and hooks.
inline constexpr std::uint32_t max_steps = 1U << 29; ///< The longest wait. Steps in a state stop counting here.
inline constexpr std::uint32_t max_name_bytes = 200;
inline constexpr std::uint32_t max_data_bytes = 256; ///< Of an agent's owned data, and of a guard's scratch.

/// Stands for the state of an agent in a set that it lacks.
inline constexpr std::uint8_t no_state = 255;

/// One state of one set, by their numbers.
struct StateRef {
    std::uint32_t set = 0;
    std::uint32_t state = 0;
};

/// A state's number. It compares with the enum of its set: `transition.to == Status::dead`.
struct State {
    std::uint8_t number = no_state;

    constexpr explicit operator bool() const { return number != no_state; }
    friend constexpr bool operator==(State, State) = default;

    template <class Set>
        requires std::is_enum_v<Set>
    constexpr bool operator==(Set state) const {
        return number == static_cast<std::int64_t>(state);
    }
};

/// One change of state that a step made.
struct Transition {
    static constexpr std::uint16_t forced = 0xFFFF;

    AgentId agent = {};
    State from = {};        ///< False if the agent has just gained the set.
    State to = {};          ///< False if it has lost the set, or is removed.
    std::uint16_t rule = 0; ///< Which transition of the definition, counting from 0, or `forced`.
    bool removes = false;   ///< The agent is gone when the step returns.
};

/// Where an agent stands in one set.
struct Reading {
    State state = {};
    State previous = {};     ///< The last state that differed from this one, if there was any.
    std::uint32_t steps = 0; ///< Whole steps since it entered the state: 0 just after the step in which it did.
    bool changed = false;    ///< The last step made a transition.
};

} // namespace brigade::fsm
