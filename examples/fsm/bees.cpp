#include <brigade/fsm.hpp>

#include <cstdio>

enum class Task : std::uint8_t { rest, forage };
struct Bee {
    int nectar = 0;
};
using Bees = brigade::fsm::Machine<Task, brigade::fsm::Owned<Bee>>;

int main() {
    Bees::Definition rules;
    rules.states<Task>("Task", {"Rest", "Forage"});
    rules.from(Task::rest).to(Task::forage).after(10).chance(0.05);
    rules.from(Task::forage).to(Task::rest).when([](const Bee& bee) { return bee.nectar >= 30; });
    rules.update(Task::forage, [](Bee& bee) { bee.nectar += 2; });
    rules.update(Task::rest, [](Bee& bee) { bee.nectar = 0; });

    Bees hive = Bees::create(rules, {.seed = 42}).value();
    for (int i = 0; i < 100'000; ++i) hive.spawn(Task::rest).value();
    for (int step = 0; step < 200; ++step) hive.step().or_abort();
    std::printf("%u of %u bees are foraging\n", hive.count(Task::forage), hive.count());
}
