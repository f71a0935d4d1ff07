#pragma once

// Machines as plain data, which both the library and the reference evaluator can run.

#include "helpers/dice.hpp"

#include <brigade/fsm/blueprint.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace brigade::fsm::test {

using brigade::test::Dice;

inline constexpr std::uint32_t set_count = 3, signal_count = 3;

/// Small enough to be staged when it is borrowed.
struct Load {
    std::array<std::uint32_t, 5> words;

    bool operator==(const Load&) const = default;
};

inline void describe(Load& load, Fields& field) { field("words", load.words); }

struct Season {
    std::uint32_t number;
};

enum class GuardKind : std::uint8_t { unguarded, data, season, scratch, neighbour };
enum class UpdateKind : std::uint8_t { stir, weather };

inline bool data_passes(const Load& load) { return load.words[0] >> 29 == 0; }
inline bool season_passes(const Load& load, const Season& season) { return (load.words[4] + season.number) % 3 == 0; }
inline bool scratch_passes(std::uint32_t index, std::uint32_t& sum) { return (sum += index % 3 + 1) % 5 == 0; }
inline bool neighbour_passes(Reading neighbour) { return (neighbour.state.number + neighbour.steps) % 4 == 0; }
inline std::uint32_t neighbour_of(std::uint32_t index) { return (index * 7 + 64) % 300; }

inline void stir(Load& load) {
    load.words = {load.words[0] * 2654435761U + 1, load.words[0], load.words[1], load.words[2], load.words[3]};
}
inline void weather(Load& load, const Season& season) { load.words[0] ^= season.number * 0x9E3779B9; }

struct RandomGate {
    Gate kind;
    std::uint32_t set;
    std::vector<std::uint32_t> states;
};

struct RandomTransition {
    TransitionDesc desc;
    GuardKind guard = GuardKind::unguarded;
    std::vector<RandomGate> gates = {};
};

struct RandomUpdate {
    StateRef state;
    UpdateKind kind;
};

struct RandomRules {
    std::array<std::uint32_t, set_count> state_counts{};
    std::array<std::vector<RandomGate>, set_count> set_gates;
    std::vector<RandomTransition> transitions;
    std::vector<RandomUpdate> updates;
};

RandomRules random_rules(Dice& dice);

} // namespace brigade::fsm::test
