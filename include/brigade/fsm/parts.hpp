#pragma once

// What a `Machine` is made of, besides the enums of its sets.

#include <brigade/fsm/values.hpp>

#include <type_traits>

namespace brigade::fsm {

/// The machine keeps a `T` for each agent, in columns by the agent's state in the first set. This is the fastest
/// home for data. Guards take it as `const T&`, and updates as `T&`.
template <class T>
struct Owned {
    static_assert(std::is_trivially_copyable_v<T> && std::is_default_constructible_v<T> && sizeof(T) <= max_data_bytes,
                  "owned data is a plain struct of at most 256 bytes");
};

/// The game keeps an array of `T`, indexed by `AgentId::index`, and passes it to `step`. Guards take their agent's
/// element as `const T&`, and updates as `T&`.
template <class T>
struct Borrowed {};

/// The game passes one `T` to `step`, and every guard and update may take it as `const T&`.
template <class T>
struct Shared {};

/// The enum of the signals that the game can send.
template <class Signal>
struct Signals {
    static_assert(std::is_enum_v<Signal>);
};

/// A guard that takes `Scratch<T>&` has a `T` of its own for each agent, which is `T{}` on entering the state.
template <class T>
struct Scratch {
    static_assert(std::is_trivially_copyable_v<T> && sizeof(T) <= max_data_bytes,
                  "scratch is a plain struct of at most 256 bytes");
    T value{};
};

} // namespace brigade::fsm
