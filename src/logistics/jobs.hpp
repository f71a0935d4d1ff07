#pragma once

#include "logistics/chains.hpp"
#include "logistics/exchange.hpp"
#include "logistics/stations.hpp"
#include "logistics/traffic.hpp"
#include "logistics/workers.hpp"

#include <array>
#include <cstdint>
#include <span>

namespace brigade::detail {

/// What each intent means: how it begins, what happens on arrival and how it ends. Orders arrive here checked.
class Jobs {
public:
    Jobs(Memory& memory, Workers& workers, Traffic& traffic, Stations& stations, Exchange& exchange, Chains& chains,
         Router& router, Directory& directory)
        : workers_(workers), traffic_(traffic), stations_(stations), exchange_(exchange), chains_(chains),
          router_(router), directory_(directory), visits_(memory) {}

    [[nodiscard]] bool reserve(std::uint32_t workers) { return visits_.reserve_scratch(2 * std::uint64_t{workers}); }

    void move(std::uint32_t index, std::uint32_t node, Tick now);
    void staff(std::uint32_t index, std::uint32_t chain, std::uint32_t slot, Tick now);
    void haul(std::uint32_t index, std::array<std::uint32_t, 2> stations, Tick now);
    void idle(std::uint32_t index, Tick now);

    /// Tells the routes of every place that somebody is bound for, or will be.
    void want_all_routes();

    /// Ends the job, and leaves the worker on whatever way it was.
    void leave(std::uint32_t index);

    /// Ends the jobs of all who hold a slot of this chain. Those on their way walk on.
    void disband(std::uint32_t chain);

    /// Returns how many of them ask to take or put.
    std::uint32_t on_arrivals(std::span<const std::uint32_t> arrived, Tick now) {
        // Sorted by side, requests are mostly answered alike, and their stations are fetched before they are needed.
        Visit* const takes = visits_.data();
        Visit* const puts = takes + arrived.size();
        std::array<Visit*, 2> ends{takes, puts};
        for (const std::uint32_t index : arrived) {
            Worker& worker = workers_.edit(index);
            worker.goal = none;
            if (worker.intent != Intent::haul) {
                finish_walk(index);
                continue;
            }
            worker.stance = Stance::waiting;
            const PortIndex port{workers_.job(index).station(worker.errand()), worker.errand()};
            exchange_.prefetch_port(port);
            *ends[port.side]++ = {index, port.station};
        }
        for (const auto [index, station] : std::span(takes, ends[take])) {
            exchange_.ask({station, take}, Requester::worker(index, take), now);
        }
        for (const auto [index, station] : std::span(puts, ends[put])) {
            exchange_.ask({station, put}, Requester::worker(index, put), now);
        }
        return static_cast<std::uint32_t>((ends[take] - takes) + (ends[put] - puts));
    }

    void on_grant(std::uint32_t index, Side side, Tick now) {
        Worker& worker = workers_.edit(index);
        workers_.set_cargo(worker, side == take ? 1 : 0);
        traffic_.start(worker, index, haul_goal(index), now + 1, now);
    }

private:
    struct Visit {
        std::uint32_t worker, station;
    };
    void finish_walk(std::uint32_t index);

    [[nodiscard]] std::uint32_t haul_goal(std::uint32_t index) const {
        return stations_[workers_.job(index).station(workers_[index].errand())].node;
    }

    Workers& workers_;
    Traffic& traffic_;
    Stations& stations_;
    Exchange& exchange_;
    Chains& chains_;
    Router& router_;
    Directory& directory_;
    Buffer<Visit> visits_;
};

} // namespace brigade::detail
