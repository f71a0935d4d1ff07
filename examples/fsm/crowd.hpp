#pragma once

// The rules of a crowd with three sets of states. They suit any kind of machine that has these sets.

#include <cstdint>
#include <initializer_list>

namespace crowd {

enum class Status : std::uint8_t { stationary, moving, dead };
enum class Movement : std::uint8_t { left, jiggling, rotating };
enum class Colour : std::uint8_t { red, green, blue };

inline constexpr std::uint32_t dwell_steps = 10;
inline constexpr double change_chance = 0.05;
inline constexpr double death_chance = 0.01;
inline constexpr std::uint32_t dead_steps = 10;

/// After dwelling in one of these states, an agent may go back, or on to any of the others.
template <class Definition, class Set>
void wander(Definition& rules, std::initializer_list<Set> states) {
    for (const Set state : states) {
        rules.from(state).back().after(dwell_steps).chance(change_chance);
        for (const Set other : states) {
            if (other != state) rules.from(state).to(other).after(dwell_steps).chance(change_chance);
        }
    }
}

template <class Machine>
typename Machine::Definition rules() {
    typename Machine::Definition rules;
    rules.template states<Status>("Status", {"Stationary", "Moving", "Dead"});
    rules.template states<Movement>("Movement", {"Left", "Jiggling", "Rotating"});
    rules.template states<Colour>("Colour", {"Red", "Green", "Blue"});

    wander(rules, {Status::stationary, Status::moving});
    rules.template from_any<Status>().to(Status::dead).chance(death_chance);
    rules.from(Status::dead).remove().timeout(dead_steps);

    wander(rules, {Movement::left, Movement::jiggling, Movement::rotating});
    rules.template only_while<Movement>(Status::moving);

    wander(rules, {Colour::red, Colour::green, Colour::blue});
    rules.template never_while<Colour>(Status::dead);
    return rules;
}

} // namespace crowd
