#pragma once

#include <brigade/fsm.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

namespace brigade::test {

enum class Chore : std::uint8_t { resting, foraging, returning };
enum class Mood : std::uint8_t { calm, angry };
enum class Threat : std::uint8_t { raid };
enum class Caste : std::int8_t { drone = -1, worker };

/// Its size and padding differ between platforms.
struct Bee {
    Caste caste = Caste::worker;
    double pollen = 0;
    std::uint32_t nectar = 0;
    long trips = 0;
    std::array<float, 2> position = {};
    bool stung = false;
    fsm::AgentId leader = {};
};

inline void describe(Bee& bee, fsm::Fields& field) {
    field("caste", bee.caste);
    field("pollen", bee.pollen);
    field("nectar", bee.nectar);
    field("trips", bee.trips);
    field("position", bee.position);
    field("stung", bee.stung);
    field("leader", bee.leader);
    field.require(bee.trips >= 0 && bee.trips < 1'000'000);
}

using Hive = fsm::Machine<Chore, Mood, fsm::Owned<Bee>, fsm::Signals<Threat>>;

/// Chances, timers, guards, scratch, updates, gates, a signal and removal.
Hive::Definition hive_rules();

/// Hatches bees, steps, and leaves forces, a drop and a signal pending, and some ids free.
void tend(Hive& hive, std::size_t hatchlings, int steps);

/// Small, and with every kind of thing that a save can hold.
Hive busy_hive(const fsm::MachineDesc& desc = {.seed = 7});

} // namespace brigade::test
