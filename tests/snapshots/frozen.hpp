#pragma once

// Each format version N has four frozen files: vN.save, vN.recording, vN.machine, and in vN.txt the account of them
// that `make golden` wrote. It rewrites only those of the present version.

#include "helpers/machine_saving.hpp"
#include "snapshots/scenes/files.hpp"
#include "snapshots/scenes/hive.hpp"

#include <brigade/replay.hpp>

#include <sstream>
#include <string>

namespace brigade::test {

inline std::string as_text(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// What is in the three files with this stem, and what becomes of it.
inline std::string account_of(const std::string& stem) {
    std::ostringstream out;
    const auto describe = [&](const char* moment, const World& world) {
        const Stats stats = world.stats();
        out << moment << ": tick " << world.tick() << ", " << stats.nodes << " nodes, " << stats.links << " links, "
            << stats.stations << " stations, " << stats.chains << " chains, " << stats.workers << " workers, "
            << world.totals(Resource{0}).consumed << " consumed, checksum " << std::hex << world.checksum() << std::dec
            << '\n';
    };

    const Bytes save = read_file(stem + ".save");
    out << "attached to the save: " << as_text(attachment(save).value()) << '\n';
    World world = loaded(save);
    describe("loaded", world);
    world.step(1000).or_abort();
    describe("continued", world);

    const Bytes recording = read_file(stem + ".recording");
    out << "attached to the recording: " << as_text(attachment(recording).value()) << '\n';
    Replay replay = Replay::open(recording).value();
    describe("opened", replay.world());
    replay.play().or_abort();
    describe("replayed", replay.world());
    out << replay.commands_applied() << " commands applied, " << replay.checksums_verified() << " checksums verified\n";

    Hive hive = Hive::create(hive_rules()).value();
    hive.load(read_file(stem + ".machine")).or_abort();
    for (const char* moment : {"machine loaded", "machine continued"}) {
        out << moment << ": step " << hive.now() << ", " << hive.count() << " agents, " << hive.count(Chore::foraging)
            << " foraging, checksum " << std::hex << hive.checksum().value() << std::dec << '\n';
        tend(hive, 10, 100);
    }
    return out.str();
}

} // namespace brigade::test
