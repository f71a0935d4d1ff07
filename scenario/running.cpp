// Stepping, saving and recording a scenario.

#include "attachment.hpp"
#include "commands.hpp"
#include "workload.hpp"

#include <algorithm>
#include <new>

namespace brigade {
namespace {

constexpr Status out_of_memory{Code::memory, "there is not enough memory"};

Tick next_command_tick(const Timeline& timeline) {
    return timeline.given < timeline.commands.size() ? timeline.commands[timeline.given].tick : never;
}

} // namespace

Status Scenario::step(Tick ticks) try {
    if (ticks > last_tick - world.tick()) return world.step(ticks); // for its refusal
    for (const Tick end = world.tick() + ticks;;) {
        while (next_command_tick(timeline) <= world.tick())
            if (const Status status = loader::give_next_command(*this); !status) return status;
        if (world.tick() == end) return {};

        const loader::Sample sample = loader::next_sample(*this);
        const Tick stop = std::min({end, sample.tick, next_command_tick(timeline)});
        if (const Status status = world.step(stop - world.tick()); !status) return status;
        if (stop == sample.tick) loader::take_sample(*this, sample.stands_for);
    }
} catch (const std::bad_alloc&) {
    return out_of_memory;
}

Result<std::vector<std::byte>> Scenario::save() const try {
    const std::vector<std::byte> attached = loader::attachment_of(*this);
    std::vector<std::byte> bytes(static_cast<std::size_t>(world.save_size(attached)));
    if (const Status status = world.save(bytes, attached).status(); !status) return status;
    return bytes;
} catch (const std::bad_alloc&) {
    return out_of_memory;
}

Status Scenario::start_recording(std::uint32_t checksum_every) try {
    return world.start_recording(checksum_every, loader::attachment_of(*this));
} catch (const std::bad_alloc&) {
    return out_of_memory;
}

} // namespace brigade
