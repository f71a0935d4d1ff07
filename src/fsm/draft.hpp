#pragma once

#include "support/buffer.hpp"
#include "support/integer.hpp"

#include <brigade/fsm/blueprint.hpp>
#include <brigade/fsm/built.hpp>

#include <array>
#include <bit>
#include <bitset>
#include <span>
#include <string_view>

namespace brigade::detail::fsm {

using namespace brigade::fsm;

/// A list that grows as needed, for definitions, whose size is not known beforehand.
template <class T>
class Growing : public List<T> {
public:
    using List<T>::List;

    [[nodiscard]] bool append(const T& value) { return append_all({&value, 1}); }
    [[nodiscard]] bool append_all(std::span<const T> values) {
        if (!this->reserve(std::bit_ceil(this->size() + values.size()))) return false;
        for (const T& value : values) this->push(value);
        return true;
    }

    [[nodiscard]] std::uint32_t count() const { return static_cast<std::uint32_t>(this->size()); }
    T& operator[](std::size_t index) { return this->begin()[index]; }
    const T& operator[](std::size_t index) const { return this->begin()[index]; }
};

/// Some neighbours in a list.
struct Run {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

template <class T>
std::span<const T> part(const Growing<T>& list, Run run) {
    return {list.begin() + run.first, run.count};
}

struct DraftSet {
    Run name;   ///< In `Draft::text`.
    Run states; ///< In `Draft::names`.
};

struct DraftTransition {
    TransitionDesc desc = {};
    Kernel guard = {};
    bool reads_others = false;
    Run scratch = {}; ///< In `Draft::text`.
    Serialiser serialiser = nullptr;
    Run label = {};
};

struct DraftGate {
    bool on_set = false;
    std::uint32_t owner = 0; ///< The set or the transition that it holds back.
    Gate kind = Gate::only_while;
    std::uint32_t set = 0;
    std::bitset<max_states> states = {};
    std::uint32_t highest_state = 0; ///< As given, so perhaps beyond `states`.

    [[nodiscard]] bool holds_back(std::uint32_t of_set, std::uint32_t transition) const {
        return owner == (on_set ? of_set : transition);
    }
};

struct DraftUpdate {
    StateRef state;
    Kernel kernel;
};

/// A definition as its author wrote it.
struct Draft {
    explicit Draft(const Memory& source) : memory(source) {}

    /// Copies another draft into this empty one.
    [[nodiscard]] bool copy(const Draft& other);

    [[nodiscard]] std::string_view string(Run run) const { return {text.begin() + run.first, run.count}; }
    [[nodiscard]] std::string_view state_name(StateRef state) const {
        return string(names[sets[state.set].states.first + state.state]);
    }
    [[nodiscard]] std::uint32_t state_count(std::uint32_t set) const {
        return set < set_count ? sets[set].states.count : 0;
    }
    [[nodiscard]] bool has(StateRef state) const { return state.state < state_count(state.set); }

    Memory memory;
    std::array<DraftSet, max_sets> sets{};
    std::uint32_t set_count = 0;
    Run signals; ///< In `names`.
    std::uint32_t data_bytes = 0;
    Serialiser data_serialiser = nullptr;
    Growing<char> text{memory};
    Growing<Run> names{memory};
    Growing<DraftTransition> transitions{memory};
    Growing<DraftGate> gates{memory};
    Growing<DraftUpdate> updates{memory};
    Growing<HookDesc> hooks{memory};
};

/// The first mistake, or a refusal whose code is `ok`. The functions below take only drafts that have none.
Refusal find_mistake(const Draft& draft);

std::uint64_t fingerprint(const Draft& draft);
std::size_t write_mermaid(const Draft& draft, std::span<char> text);

} // namespace brigade::detail::fsm
