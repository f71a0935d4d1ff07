#pragma once

#include "logistics/chains.hpp"
#include "logistics/exchange.hpp"
#include "logistics/stations.hpp"
#include "logistics/traffic.hpp"
#include "logistics/workers.hpp"

#include <cstdint>

namespace brigade::detail {

/// What each intent means: how it begins, what happens on arrival and how it ends. Orders arrive here checked.
class Jobs {
public:
    Jobs(Workers& workers, Traffic& traffic, Stations& stations, Exchange& exchange, Chains& chains, Routes& routes)
        : workers_(workers), traffic_(traffic), stations_(stations), exchange_(exchange), chains_(chains),
          routes_(routes) {}

    void move(std::uint32_t index, std::uint32_t node, Tick now);
    void staff(std::uint32_t index, std::uint32_t chain, std::uint32_t slot, Tick now);
    void haul(std::uint32_t index, std::array<std::uint32_t, 2> stations, Tick now);
    void idle(std::uint32_t index, Tick now);

    /// Ends the job, and leaves the worker on whatever way it was.
    void leave(std::uint32_t index);

    /// Ends the jobs of all who hold a slot of this chain. Those on their way walk on.
    void disband(std::uint32_t chain);

    /// True if the worker asks to take or put.
    bool on_arrival(std::uint32_t index, Tick now) {
        Worker& worker = workers_.edit(index);
        worker.goal = none;
        if (worker.intent != Intent::haul) {
            finish_walk(index);
            return false;
        }
        const Side side = worker.errand();
        worker.stance = Stance::waiting;
        exchange_.ask(PortIndex{workers_.job(index).station(side), side}, Requester::worker(index, side), now);
        return true;
    }

    void on_grant(std::uint32_t index, Side side, Tick now) {
        workers_.set_cargo(index, side == take ? 1 : 0);
        traffic_.start(index, haul_goal(index), now + 1, now);
    }

private:
    void finish_walk(std::uint32_t index);

    [[nodiscard]] std::uint32_t haul_goal(std::uint32_t index) const {
        return stations_[workers_.job(index).station(workers_[index].errand())].node;
    }

    Workers& workers_;
    Traffic& traffic_;
    Stations& stations_;
    Exchange& exchange_;
    Chains& chains_;
    Routes& routes_;
};

} // namespace brigade::detail
