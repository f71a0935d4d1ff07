// A crowd of entities whose states are tag components. The rules are in crowd.hpp; `--diagram` prints them.

#include "crowd.hpp"

#include <brigade/fsm/entt.hpp>

#include <cstdio>
#include <string_view>

namespace {

using crowd::Colour, crowd::Movement, crowd::Status;
using Crowd = brigade::fsm::RegistryMachine<Status, Movement, Colour>;

// clang-format off
struct Stationary {}; struct Moving {};   struct Dead {};
struct Left {};       struct Jiggling {}; struct Rotating {};
struct Red {};        struct Green {};    struct Blue {};
// clang-format on

struct Position {
    int x = 0;
};

constexpr std::uint32_t population = 10'000;

/// Every other newcomer has a colour.
void top_up(Crowd& machine, std::uint64_t& born) {
    while (machine.count() < population) {
        const entt::entity entity = machine.registry().create();
        machine.registry().emplace<Position>(entity);
        if (born++ % 2 == 0)
            machine.add(entity, Status::stationary, Movement::left, Colour::red).or_abort();
        else
            machine.add(entity, Status::stationary, Movement::left).or_abort();
    }
}

} // namespace

int main(int argc, char** argv) {
    Crowd::Definition rules = crowd::rules<Crowd>();
    rules.update(Movement::left, [](Position& position) { --position.x; });

    entt::registry registry;
    const auto machine = Crowd::create(registry, rules, {.seed = 1}).value();
    if (argc > 1 && std::string_view(argv[1]) == "--diagram") return std::fputs(machine->mermaid().c_str(), stdout) < 0;
    machine->mirror<Status, Stationary, Moving, Dead>().or_abort();
    machine->mirror<Movement, Left, Jiggling, Rotating>().or_abort();
    machine->mirror<Colour, Red, Green, Blue>().or_abort();

    std::uint64_t born = 0;
    top_up(*machine, born);
    while (machine->now() < 300) {
        machine->step().or_abort();
        top_up(*machine, born);
    }

    int red_movers = 0, farthest = 0;
    for (const auto [entity, position] : registry.view<Moving, Red, Position>().each()) {
        ++red_movers;
        farthest = std::max(farthest, -position.x);
    }
    std::printf("%d are red and moving, up to %d steps to the left; %zu are dead, and %llu have respawned\n",
                red_movers, farthest, registry.view<Dead>().size(), static_cast<unsigned long long>(born - population));
}
