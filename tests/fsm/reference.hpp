#pragma once

#include "random_rules.hpp"

#include <map>
#include <optional>

namespace brigade::fsm::test {

/// The rules in their plainest form: on every step, every agent tries every transition, and countdowns count down.
/// All that it shares with the library is the arithmetic of a single draw.
class Reference {
public:
    struct Standing {
        Reading reading;
        std::vector<std::uint32_t> countdowns, scratch; ///< For each way out of its state.
        std::optional<State> forced;
    };

    struct Agent {
        AgentId id;
        Load load;
        std::array<Standing, set_count> sets = {};
        std::array<bool, signal_count> signals = {};
    };

    Reference(const RandomRules& rules, std::uint64_t seed, Tick first_step);

    void spawn(AgentId id, const Load& load, const std::array<State, set_count>& states);
    void step(const Season& season);

    std::map<std::uint32_t, Agent> agents; ///< By index.
    std::array<std::vector<Transition>, set_count> transitions;
    std::vector<AgentId> removed;

private:
    /// A transition, or its timeout, or up to four neighbouring chances that share a countdown.
    struct Way {
        std::vector<std::uint32_t> rules;
        std::vector<std::uint64_t> odds; ///< That one of the rules so far succeeds.
        bool is_timeout = false;
    };

    /// For each set, whether the gates on a transition are open in each state, and to an agent that lacks the set.
    using Openings = std::array<std::map<std::uint8_t, bool>, set_count>;

    [[nodiscard]] Openings openings(std::uint32_t set, const std::vector<RandomGate>& gates) const;
    [[nodiscard]] bool is_polled(const Way& way) const;
    [[nodiscard]] bool may_join(const Way& way, std::uint32_t rule) const;
    void add_ways(StateRef state, std::uint32_t rule);

    bool holds(Agent& agent, std::uint32_t set, std::size_t way_number, const Season& season);
    std::optional<Transition> choose(Agent& agent, std::uint32_t set, const Season& season);
    void enter(Agent& agent, std::uint32_t set, State state);
    void update(Agent& agent, const Season& season) const;

    RandomRules rules_;
    std::vector<Openings> openings_; ///< By rule.
    std::array<Openings, set_count> set_openings_;
    std::array<std::map<std::uint32_t, std::vector<Way>>, set_count> ways_;
    std::uint64_t seed_;
    Tick now_;
};

} // namespace brigade::fsm::test
