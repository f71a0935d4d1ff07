#include "platforms/golden.hpp"

#include <brigade/fsm.hpp>

#include <vector>

namespace brigade::test {
namespace {

enum class Task : std::uint8_t { resting, foraging, returning };
enum class Mood : std::uint8_t { calm, angry };
enum class Alarm : std::uint8_t { raid };

struct Bee {
    std::uint32_t nectar = 0;
    std::uint32_t trips = 0;
};

using Hive = fsm::Machine<Task, Mood, fsm::Owned<Bee>, fsm::Signals<Alarm>>;

/// Chances, timers, guards, updates, gates, a signal and removal.
Hive::Definition hive_rules() {
    Hive::Definition rules;
    rules.states<Task>("Task", {"Resting", "Foraging", "Returning"});
    rules.states<Mood>("Mood", {"Calm", "Angry"});
    rules.signals({"Raid"});
    rules.from(Task::resting).to(Task::foraging).after(3).chance(0.1).only_while(Mood::calm);
    rules.from(Task::foraging).to(Task::returning).when([](const Bee& bee) { return bee.nectar > 40; });
    rules.from(Task::foraging).remove().chance(0.0007);
    rules.from(Task::returning).to(Task::resting).chance(0.02).timeout(30);
    rules.from(Mood::calm).to(Mood::angry).on(Alarm::raid).chance(0.5);
    rules.from(Mood::angry).back().after(5).chance(1.0 / 3);
    rules.update(Task::foraging, [](Bee& bee, fsm::AgentId id) { bee.nectar += 1 + (id.index() + bee.trips) % 7; });
    rules.update(Task::returning, [](Bee& bee) { bee = {0, bee.trips + (bee.nectar > 0)}; });
    return rules;
}

void run_and_print(Hive& hive) {
    for (int stage = 0; stage < 3; ++stage) {
        std::vector<fsm::AgentId> hatched(1001);
        hive.spawn_many(hatched, Task::resting, Mood::calm).or_abort();
        hive.signal_all(Alarm::raid).or_abort();
        for (int step = 0; step < 200; ++step) hive.step().or_abort();
        print("hive at step " + std::to_string(hive.now()), hive.checksum());
    }
}

} // namespace

void write_machines() {
    Hive hive = Hive::create(hive_rules(), {.seed = 7, .first_step = UINT32_MAX - 300, .slice_agents = 512}).value();
    print("hive fingerprint", hive.fingerprint());
    run_and_print(hive);
}

} // namespace brigade::test
