#pragma once

#include "support/memory.hpp"

#include <array>
#include <cstddef>
#include <utility>

namespace brigade::detail {

/// Makes an array of things that each take the same `Memory`.
template <class T, std::size_t... Index>
std::array<T, sizeof...(Index)> array_of(Memory& memory, std::index_sequence<Index...> /*indices*/) {
    return {(static_cast<void>(Index), T(memory))...};
}

} // namespace brigade::detail
