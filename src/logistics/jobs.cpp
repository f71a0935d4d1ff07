#include "logistics/jobs.hpp"

namespace brigade::detail {

void Jobs::move(std::uint32_t index, std::uint32_t node, Tick now) {
    leave(index);
    workers_.set_intent(index, Intent::move);
    traffic_.send(index, node, now);
    directory_.note_worker(index);
}

void Jobs::staff(std::uint32_t index, std::uint32_t chain, std::uint32_t slot, Tick now) {
    leave(index);
    workers_.set_intent(index, Intent::slot, {chain, slot});
    chains_.set_holder(chain, slot, index);
    traffic_.send(index, chains_.details(chain).access_node, now);
    directory_.note_worker(index);
}

void Jobs::haul(std::uint32_t index, std::array<std::uint32_t, 2> stations, Tick now) {
    leave(index);
    workers_.set_intent(index, Intent::haul, stations);
    workers_.edit(index).resource = stations_.resource(stations[take], take);
    for (const Side side : both_sides) {
        router_.expect(stations_[stations[side]].node);
        exchange_.enrol(PortIndex{stations[side], side}, Requester::worker(index, side));
    }
    traffic_.send(index, haul_goal(index), now);
    directory_.note_worker(index);
}

void Jobs::idle(std::uint32_t index, Tick now) {
    if (workers_[index].stance == Stance::walking) {
        move(index, workers_[index].node, now);
        return;
    }
    leave(index);
    traffic_.stop(index, now);
    directory_.note_worker(index);
}

void Jobs::want_all_routes() {
    workers_.ids().for_each_alive([&](std::uint32_t index) {
        if (workers_[index].under_way()) router_.expect(workers_[index].goal);
        if (workers_[index].intent != Intent::haul) return;
        for (const std::uint32_t station : workers_.job(index).targets) router_.expect(stations_[station].node);
    });
}

void Jobs::leave(std::uint32_t index) {
    const Worker& worker = workers_[index];
    const Job& job = workers_.job(index);
    if (worker.intent == Intent::haul) {
        for (const Side side : both_sides) exchange_.discharge(PortIndex{job.station(side), side});
        if (worker.stance == Stance::waiting) {
            const Side side = worker.errand();
            exchange_.withdraw(PortIndex{job.station(side), side}, Requester::worker(index, side));
            workers_.edit(index).stance = Stance::standing;
        }
    } else if (worker.intent == Intent::slot) {
        if (workers_.keeps_old_poses()) workers_.keep_old_pose(index, chains_.pose_mm(job.chain(), job.slot()));
        chains_.set_holder(job.chain(), job.slot(), none);
        if (worker.stance == Stance::slotted) {
            chains_.set_staffed(job.chain(), job.slot(), false);
            workers_.set_stance(index, Stance::standing);
        }
    }
    workers_.set_intent(index, Intent::none);
}

void Jobs::disband(std::uint32_t chain) {
    for (std::uint32_t slot = 0; slot < chains_[chain].slot_count; ++slot) {
        const std::uint32_t holder = chains_.holder(chains_[chain], slot);
        if (holder == none) continue;
        leave(holder);
        if (workers_[holder].goal != none) workers_.set_intent(holder, Intent::move);
        directory_.note_worker(holder);
    }
}

void Jobs::finish_walk(std::uint32_t index) {
    if (workers_[index].intent == Intent::move) {
        workers_.set_intent(index, Intent::none);
        directory_.note_worker(index);
        return;
    }
    workers_.set_stance(index, Stance::slotted);
    chains_.set_staffed(workers_.job(index).chain(), workers_.job(index).slot(), true);
}

} // namespace brigade::detail
