#pragma once

#include <brigade/allocator.hpp>
#include <brigade/export.h>
#include <brigade/fsm/batch.hpp>
#include <brigade/fsm/fields.hpp>
#include <brigade/fsm/values.hpp>
#include <brigade/status.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace brigade::detail::fsm {
struct Draft;
}

namespace brigade::fsm {

inline constexpr std::uint32_t any_state = 0xFFFFFFFF;      ///< As a source: every state but the target.
inline constexpr std::uint32_t previous_state = 0xFFFFFFFE; ///< As a target.
inline constexpr std::uint32_t removal = 0xFFFFFFFD;        ///< As a target: the agent is removed.
inline constexpr std::uint32_t no_target = 0xFFFFFFFC;

/// A transition is taken on a step when all that is set here holds. `TransitionBuilder` explains each field.
struct TransitionDesc {
    std::uint32_t set = 0;
    std::uint32_t from = any_state;
    std::uint32_t to = no_target;
    std::uint32_t after_steps = 0;
    std::optional<std::uint32_t> timeout_steps = {};
    std::optional<double> chance = {};
    std::optional<std::uint32_t> signal = {};
};

struct GuardDesc {
    Kernel kernel = {};
    bool reads_others = false;               ///< Then no agent changes until every guard has run.
    std::span<const std::byte> scratch = {}; ///< What an agent's scratch holds on entering the state.
    Serialiser serialiser = nullptr;         ///< Of the scratch.
};

enum class Gate : std::uint8_t { only_while, never_while };

/// A condition on an agent's state in a set. An agent that lacks the set is in none of `states`.
struct GateDesc {
    Gate kind = Gate::only_while;
    std::uint32_t set = 0;
    std::span<const std::uint32_t> states = {};
};

enum class Edge : std::uint8_t { enter, exit };

struct HookDesc {
    static constexpr std::size_t closure_bytes = 64;

    StateRef state = {};
    Edge edge = Edge::enter;
    void (*call)(const void* closure, Core& core, AgentId agent) = nullptr;
    alignas(std::uint64_t) std::byte closure[closure_bytes] = {}; ///< Yours; `call` gets a copy.
};

/// The rules of a machine, by numbers: for definitions that come from files, scripts or other languages.
/// It copies all that it is given. Mistakes, and a lack of memory, are reported by `Core::create`.
class BRIGADE_API Blueprint {
public:
    explicit Blueprint(const Allocator& allocator = {});
    Blueprint(Blueprint&& other) noexcept : draft_(std::exchange(other.draft_, nullptr)), status_(other.status_) {}
    Blueprint& operator=(Blueprint&& other) noexcept {
        std::swap(draft_, other.draft_);
        std::swap(status_, other.status_);
        return *this;
    }
    ~Blueprint();

    /// Sets are numbered from 0 without gaps, and their states and the signals in the order of their names.
    void define_set(std::uint32_t set, std::string_view name, std::span<const std::string_view> states);
    void define_signals(std::span<const std::string_view> names);
    /// Gives each agent this much data, kept in columns by its state in set 0.
    void own_data(std::size_t bytes, Serialiser serialiser = nullptr);

    /// Returns the transition's number, for the calls below.
    std::uint32_t add_transition(const TransitionDesc& desc);
    /// To change it. The reference is good until the next `add_transition`.
    TransitionDesc& transition(std::uint32_t number);
    void guard_transition(std::uint32_t number, const GuardDesc& desc);
    void label_transition(std::uint32_t number, std::string_view label);
    void gate_transition(std::uint32_t number, const GateDesc& desc);

    /// Gates every transition and update of a set.
    void gate_set(std::uint32_t set, const GateDesc& desc);
    void add_update(StateRef state, const Kernel& kernel);
    void add_hook(const HookDesc& desc);

private:
    friend class Core;

    template <class Change>
    void edit(Change change);

    detail::fsm::Draft* draft_ = nullptr;
    Status status_;            ///< The first failure. Nothing is added after it.
    TransitionDesc discarded_; ///< Takes the changes to a transition that could not be added.
};

} // namespace brigade::fsm
