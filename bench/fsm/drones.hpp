#pragma once

// Drones swing about their base. They work in the even modes and recharge in the odd ones, each at its own rate.
// Every scene calls these same functions, so all must arrive at the same census.

#include "dice.hpp"

#include <cstdint>
#include <utility>

namespace brigade::bench {

enum class Mode : std::uint8_t {};
inline constexpr int mode_count = 8;

struct Drone {
    float x, y, vx, vy, energy, heat;
};

template <int Number>
struct InMode {
    static constexpr Mode mode{Number}, when_done{(Number + 1) % mode_count}, when_strained{(Number + 3) % mode_count};
    static constexpr bool works = Number % 2 == 0;

    static void update(Drone& drone) {
        constexpr float pull = 0.002F + 0.00001F * Number, rate = 0.0075F + 0.0004F * Number;
        drone.vx -= pull * drone.x;
        drone.vy -= pull * drone.y;
        drone.x += drone.vx;
        drone.y += drone.vy;
        drone.energy += works ? -rate : rate;
        drone.heat += ((works ? 1.0F : -1.0F) - drone.heat) * 0.02F;
    }
    static bool done(const Drone& drone) { return works ? drone.energy < 0 : drone.energy > 1; }
    static bool strained(const Drone& drone) {
        const float strain = (drone.x * drone.x + drone.y * drone.y) * 0.1F;
        return works ? drone.heat + strain > 0.9F : drone.heat - strain < -0.9F;
    }
};

/// Calls `visit(InMode<n>{})` for each mode.
template <class Visit>
void for_each_mode(Visit visit) {
    [&]<int... Number>(std::integer_sequence<int, Number...>) {
        (visit(InMode<Number>{}), ...);
    }(std::make_integer_sequence<int, mode_count>{});
}

/// Calls `spawn(drone, mode)` for each drone of the same random fleet.
template <class Spawn>
void for_each_new_drone(std::uint32_t count, Spawn spawn) {
    Dice dice;
    const auto up_to = [&](float limit) { return static_cast<float>(dice.roll() >> 8) / 16777216.0F * limit; };
    for (std::uint32_t i = 0; i < count; ++i) {
        const Drone drone{up_to(2) - 1, up_to(2) - 1, up_to(0.08F) - 0.04F, up_to(0.08F) - 0.04F, up_to(1), 0};
        spawn(drone, static_cast<Mode>(dice.roll() >> 29));
    }
}

template <class Machine>
typename Machine::Definition drone_rules() {
    typename Machine::Definition rules;
    rules.template states<Mode>("Mode", {"Dig", "Rest", "Haul", "Dock", "Scan", "Bask", "Weld", "Idle"});
    for_each_mode([&]<class In>(In) {
        rules.from(In::mode).to(In::when_done).when([](const Drone& drone) { return In::done(drone); });
        rules.from(In::mode).to(In::when_strained).when([](const Drone& drone) { return In::strained(drone); });
        rules.update(In::mode, [](Drone& drone) { In::update(drone); });
    });
    return rules;
}

/// One step of one drone, for the baselines. `change` is called with the `InMode` that it enters, if any.
template <class In, class Change>
void step_drone(Drone& drone, Change change) {
    const auto enter = [&]<Mode Next>() {
        using Entered = InMode<static_cast<int>(Next)>;
        Entered::update(drone);
        change(Entered{});
    };
    if (In::done(drone))
        enter.template operator()<In::when_done>();
    else if (In::strained(drone))
        enter.template operator()<In::when_strained>();
    else
        In::update(drone);
}

} // namespace brigade::bench
