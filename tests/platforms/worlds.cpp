#include "platforms/golden.hpp"
#include "snapshots/scenes/files.hpp"
#include "snapshots/scenes/mayor.hpp"
#include "snapshots/scenes/village.hpp"

#include <brigade/replay.hpp>

#include <array>

namespace brigade::test {
namespace {

struct Subject {
    const char* name;
    Ruleset ruleset;
    Tick first_tick;
};

/// The late ones pass tick 2^32 and near the last tick, where a narrow type would show.
constexpr std::array<Subject, 4> subjects{{{"standard", Ruleset::standard, 0},
                                           {"fbs_0_1", Ruleset::fbs_0_1, 0},
                                           {"late", Ruleset::standard, UINT32_MAX - 3000},
                                           {"latest", Ruleset::fbs_0_1, last_tick - 100'000}}};

void govern_and_print(const std::string& name, World& world, std::uint64_t seed) {
    Mayor mayor(seed);
    for (int stage = 0; stage < 3; ++stage) {
        mayor.govern(world, 700);
        print(name + " at tick " + std::to_string(world.tick()), world.checksum());
    }
}

} // namespace

void write_worlds() {
    for (const Subject& subject : subjects) {
        const std::string name = subject.name;
        World world = Village({.ruleset = subject.ruleset}, subject.first_tick).world;
        world.start_recording(10, std::as_bytes(std::span(name))).or_abort();
        govern_and_print(name, world, name.size());
        publish(name + ".save", saved(world));
        publish(name + ".recording", world.recording().value());
    }
}

void read_worlds() {
    for (const Subject& subject : subjects) {
        const std::string name = subject.name;
        const Bytes recording = read_file(name + ".recording");
        Replay replay = Replay::open(recording).value();
        replay.play().or_abort();
        print(name + " replayed", replay.world().checksum());

        World world = loaded(read_file(name + ".save"));
        print(name + " loaded", world.checksum());
        const Tick loaded_at = world.tick();
        world.checkpoint().or_abort();
        govern_and_print(name, world, 1);
        world.rewind(loaded_at).or_abort();
        print(name + " rewound", world.checksum());
    }
}

} // namespace brigade::test
