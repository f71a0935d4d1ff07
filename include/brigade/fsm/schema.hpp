#pragma once

// Internal: what the parts of a machine mean at compile time.

#include <brigade/fsm/parts.hpp>
#include <brigade/fsm/values.hpp>

#include <cstdint>
#include <span>
#include <tuple>
#include <type_traits>

namespace brigade::detail::fsm {

using namespace brigade::fsm;

struct Nothing {};

/// The argument that a part adds to `step`, as a tuple.
template <class Part>
struct InputOf {
    using Type = std::tuple<>;
};
template <class T>
struct InputOf<Borrowed<T>> {
    using Type = std::tuple<std::span<T>>;
};
template <class T>
struct InputOf<Shared<T>> {
    using Type = std::tuple<const T&>;
};

/// The `T` of the first `Wrapper<T>` in a list, or `Nothing`.
template <template <class> class Wrapper, class... List>
struct Wrapped {
    using Type = Nothing;
};
template <template <class> class Wrapper, class First, class... Rest>
struct Wrapped<Wrapper, First, Rest...> : Wrapped<Wrapper, Rest...> {};
template <template <class> class Wrapper, class T, class... Rest>
struct Wrapped<Wrapper, Wrapper<T>, Rest...> {
    using Type = T;
};

template <class... Parts>
struct Schema {
    using Data = typename Wrapped<Owned, Parts...>::Type;
    using Signal = typename Wrapped<Signals, Parts...>::Type;
    using Inputs = decltype(std::tuple_cat(std::declval<typename InputOf<Parts>::Type>()...));

    template <class Part>
    static constexpr bool has = (std::is_same_v<Part, Parts> || ...);
    template <class T>
    static constexpr bool borrows = has<Borrowed<T>> || has<Borrowed<const T>>;
    static constexpr bool owns_data = has<Owned<Data>>;
    static constexpr std::uint32_t set_count = (0U + ... + std::is_enum_v<Parts>);

    /// Sets are numbered in the order of their enums.
    template <class Set>
    static constexpr std::uint32_t set_number = [] {
        std::uint32_t number = 0;
        (void)((std::is_same_v<Set, Parts> || (number += std::is_enum_v<Parts>, false)) || ...);
        return number;
    }();
};

template <class Set, class Schema>
concept SetOf = std::is_enum_v<Set> && Schema::template has<Set>;

/// A value that is negative or too large stays out of range, and never becomes one with a special meaning.
template <class Enum>
constexpr std::uint32_t number_of(Enum value) {
    constexpr std::uint64_t out_of_range = 0x7FFFFFFF;
    const auto number = static_cast<std::uint64_t>(value);
    return static_cast<std::uint32_t>(number < out_of_range ? number : out_of_range);
}

template <class Schema, SetOf<Schema> Set>
constexpr StateRef ref_of(Set state) {
    return {Schema::template set_number<Set>, number_of(state)};
}

} // namespace brigade::detail::fsm
