#pragma once

#include "logistics/chains.hpp"
#include "logistics/stations.hpp"
#include "logistics/workers.hpp"
#include "support/roster.hpp"

#include <cstdint>
#include <span>

namespace brigade::detail {

/// Finds who and what an edit concerns, without a search. Only demolition and changes to links need it, so it costs
/// nothing until the first of those opens it. From then on each `note` follows a change to that entity.
class Directory {
public:
    Directory(Memory& memory, const Workers& workers, const Stations& stations, const Chains& chains);

    /// Before it is open, this does nothing unless `to_open`.
    [[nodiscard]] bool reserve(const Capacity& room, bool to_open);
    void open();
    /// Notes every entity, if it is open.
    void note_all();

    void note_worker(std::uint32_t index) {
        if (open_) file_worker(index);
    }
    void note_step(std::uint32_t worker, std::uint32_t node) {
        if (open_) [[unlikely]]
            workers_at.assign(worker, node);
    }
    void note_station(std::uint32_t index);
    void note_chain(std::uint32_t index);

    // Each of these is good until the next call of one of them, but for `stations_in_order`, which has its own room.
    std::span<const std::uint32_t> in_order(const Roster& roster, std::uint32_t owner) {
        return sorted(roster, owner, found_);
    }
    std::span<const std::uint32_t> stations_in_order(std::uint32_t node) {
        return sorted(stations_at, node, found_stations_);
    }
    template <class Wanted>
    std::span<const std::uint32_t> workers_at_either(std::uint32_t a, std::uint32_t b, Wanted wanted) {
        found_.clear();
        for (const std::uint32_t node : {a, b}) {
            workers_at.for_each(node, [&](std::uint32_t worker) {
                if (wanted(worker)) found_.push(worker);
            });
        }
        return found_;
    }

    Roster workers_at;    ///< Of a node: those who stand there, or walk a link toward it.
    Roster sent_to;       ///< Of a node: those with an order to move there.
    Roster stations_at;   ///< Of a node.
    Roster chains_at;     ///< Of their access node.
    Roster haulers_of;    ///< Of a station, as twice the worker's index plus the side.
    Roster chain_ends_of; ///< Of a station, likewise.

private:
    static std::span<const std::uint32_t> sorted(const Roster& roster, std::uint32_t owner, List<std::uint32_t>& into);
    void file_worker(std::uint32_t index);

    const Workers& workers_;
    const Stations& stations_;
    const Chains& chains_;
    List<std::uint32_t> found_;
    List<std::uint32_t> found_stations_;
    bool open_ = false;
    StateFields fields_;
};

} // namespace brigade::detail
