#include "logistics/directory.hpp"

namespace brigade::detail {

Directory::Directory(Memory& memory, const Workers& workers, const Stations& stations, const Chains& chains)
    : workers_at(memory), sent_to(memory), stations_at(memory), chains_at(memory), haulers_of(memory),
      chain_ends_of(memory), workers_(workers), stations_(stations), chains_(chains), found_(memory),
      found_stations_(memory), fields_(memory, open_) {}

bool Directory::reserve(const Capacity& room, bool to_open) {
    if (!open_ && !to_open) return true;
    return found_.reserve(std::max(room.workers, room.chains)) && found_stations_.reserve(room.stations) &&
           workers_at.reserve(room.nodes, room.workers) && sent_to.reserve(room.nodes, room.workers) &&
           stations_at.reserve(room.nodes, room.stations) && chains_at.reserve(room.nodes, room.chains) &&
           haulers_of.reserve(room.stations, 2 * room.workers) && chain_ends_of.reserve(room.stations, 2 * room.chains);
}

void Directory::open() {
    if (!std::exchange(open_, true)) note_all();
}

void Directory::note_all() {
    if (!open_) return;
    for (std::uint32_t index = 0; index < workers_.ids().high_mark(); ++index) file_worker(index);
    for (std::uint32_t index = 0; index < stations_.ids().high_mark(); ++index) note_station(index);
    for (std::uint32_t index = 0; index < chains_.ids().high_mark(); ++index) note_chain(index);
}

std::span<const std::uint32_t> Directory::sorted(const Roster& roster, std::uint32_t owner, List<std::uint32_t>& into) {
    into.clear();
    roster.for_each(owner, [&](std::uint32_t member) { into.push(member); });
    std::ranges::sort(into);
    return into;
}

void Directory::file_worker(std::uint32_t index) {
    const bool alive = workers_.ids().alive(index);
    const Worker& worker = workers_[index];
    workers_at.assign(index, alive ? worker.node : none);
    sent_to.assign(index, alive && worker.intent == Intent::move ? worker.goal : none);
    for (const Side side : both_sides) {
        const bool hauls = alive && worker.intent == Intent::haul;
        haulers_of.assign(2 * index + side, hauls ? workers_.job(index).station(side) : none);
    }
}

void Directory::note_station(std::uint32_t index) {
    if (open_) stations_at.assign(index, stations_.ids().alive(index) ? stations_[index].node : none);
}

void Directory::note_chain(std::uint32_t index) {
    if (!open_) return;
    const bool alive = chains_.ids().alive(index);
    chains_at.assign(index, alive ? chains_.details(index).access_node : none);
    for (const Side side : both_sides)
        chain_ends_of.assign(2 * index + side, alive ? chains_[index].stations[side] : none);
}

} // namespace brigade::detail
