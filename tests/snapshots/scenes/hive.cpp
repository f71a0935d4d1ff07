#include "snapshots/scenes/hive.hpp"

#include <vector>

namespace brigade::test {

Hive::Definition hive_rules() {
    Hive::Definition rules;
    rules.states<Chore>("Chore", {"Resting", "Foraging", "Returning"});
    rules.states<Mood>("Mood", {"Calm", "Angry"});
    rules.signals({"Raid"});
    rules.from(Chore::resting).to(Chore::foraging).after(3).chance(0.1).only_while(Mood::calm);
    rules.from(Chore::foraging).to(Chore::returning).when([](const Bee& bee) { return bee.nectar > 40; });
    rules.from(Chore::foraging).remove().chance(0.0007);
    rules.from(Chore::returning).to(Chore::resting).chance(0.02).timeout(30);
    rules.from(Mood::calm).to(Mood::angry).on(Threat::raid).chance(0.5);
    rules.from(Mood::angry).back().after(5).chance(1.0 / 3);
    rules.from(Mood::angry).to(Mood::angry).when([](fsm::Scratch<std::int16_t>& rage) { return --rage.value < -6; });
    // These sums are exact, so they come out the same in any precision.
    rules.update(Chore::foraging, [](Bee& bee, fsm::AgentId id) {
        bee.nectar += 1 + (id.index() + static_cast<std::uint32_t>(bee.trips)) % 7;
        bee.pollen += 0.25;
        bee.position[id.index() % 2] -= 0.5F;
    });
    rules.update(Chore::returning, [](Bee& bee) { bee.trips += std::exchange(bee.nectar, 0) > 0; });
    rules.update(Mood::angry, [](Bee& bee) { bee.stung = true; });
    return rules;
}

void tend(Hive& hive, std::size_t hatchlings, int steps) {
    std::vector<fsm::AgentId> bees(hatchlings);
    hive.spawn_many(bees, Chore::resting, Mood::calm).or_abort();
    for (int step = 0; step < steps; ++step) {
        if (step + 3 == steps) hive.signal_all(Threat::raid).or_abort();
        hive.step().or_abort();
    }
    std::erase_if(bees, [&](fsm::AgentId bee) { return !hive.alive(bee); });
    const fsm::AgentId drone = hive.spawn(Bee{.caste = Caste::drone, .leader = bees.at(0)}, Mood::calm).value();
    hive.force(drone, Chore::returning).or_abort();
    hive.force(bees.at(0), Chore::foraging).or_abort();
    hive.drop<Mood>(bees.at(1)).or_abort();
    hive.remove(std::array{bees.at(2), bees.at(4)}).or_abort();
    hive.signal_all(Threat::raid).or_abort();
}

Hive busy_hive(const fsm::MachineDesc& desc) {
    Hive hive = Hive::create(hive_rules(), desc).value();
    tend(hive, 8, 20);
    tend(hive, 6, 9);
    return hive;
}

} // namespace brigade::test
