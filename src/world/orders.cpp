// Checking the host's orders.

#include "support/batch.hpp"
#include "world/refusals.hpp"

#include <brigade/world.hpp>

namespace brigade {
namespace {

using detail::Simulation;
using detail::Worker;

Status carrying(const Worker& worker) {
    return {Code::state, "the worker carries resource {}, and must deliver it first", detail::number(worker.resource)};
}

Status check_route(Simulation& sim, std::uint32_t from, std::uint32_t to) {
    return status_of(sim.router.reachable(from, to), to);
}

bool ignores_repeats(const Simulation& sim) { return sim.ruleset == Ruleset::standard; }

template <class Order, class Give>
Status give_all(std::span<const Order> orders, std::span<Status> results, Give give) {
    if (!results.empty() && results.size() != orders.size()) {
        return {Code::invalid, "results has {} entries; it must be empty or as long as the batch", results.size()};
    }
    return detail::apply_batch(orders, results, give, [](const Status& status) { return !status; });
}

} // namespace

Status World::command_move(WorkerId worker, NodeId node) {
    Simulation& sim = *simulation_;
    if (!sim.workers.ids().contains(worker.bits)) return detail::stale(worker);
    if (!sim.graph.contains(node)) return detail::unknown(node);
    const Worker& record = sim.workers[worker.index()];
    if (record.cargo > 0) return carrying(record);
    if (const Status status = check_route(sim, record.node, node.index()); !status) return status;
    if (ignores_repeats(sim) && record.intent == Intent::move && record.goal == node.index()) return {};
    if (!simulation_->recording.note(MoveOrder{worker, node})) return detail::out_of_memory;
    sim.jobs.move(worker.index(), node.index(), sim.elapsed);
    return {};
}

Status World::command_slot(const SlotOrder& order) {
    Simulation& sim = *simulation_;
    if (!sim.workers.ids().contains(order.worker.bits)) return detail::stale(order.worker);
    if (!sim.chains.ids().contains(order.chain.bits)) return detail::stale(order.chain);
    const std::uint32_t worker = order.worker.index(), chain = order.chain.index();
    if (order.slot >= sim.chains[chain].slot_count) return detail::no_such_slot(order.slot);
    const std::uint32_t holder = sim.chains.holder(sim.chains[chain], order.slot);
    if (holder == worker) return {};
    if (holder != detail::none) return {Code::state, "another worker staffs or has reserved slot {}", order.slot};
    if (sim.workers[worker].cargo > 0) return carrying(sim.workers[worker]);
    const std::uint32_t access = sim.chains.details(chain).access_node;
    if (const Status status = check_route(sim, sim.workers[worker].node, access); !status) return status;
    if (!simulation_->recording.note(order)) return detail::out_of_memory;
    sim.jobs.staff(worker, chain, order.slot, sim.elapsed);
    return {};
}

BRIGADE_FLATTEN Status World::command_haul(const HaulOrder& order) {
    Simulation& sim = *simulation_;
    if (!sim.workers.ids().contains(order.worker.bits)) return detail::stale(order.worker);
    sim.workers.prefetch_worker(order.worker.index());
    if (const Status status = check_flow(sim.stations, order.pickup, order.dropoff, order.resource); !status) {
        return status;
    }
    const std::uint32_t worker = order.worker.index();
    const Worker& record = sim.workers[worker];
    const std::array stations{order.pickup.index(), order.dropoff.index()};
    if (record.cargo > 0 && record.resource != sim.stations.resource(order.pickup.index(), detail::take)) {
        return carrying(record);
    }
    for (const std::uint32_t station : stations) {
        const std::uint32_t node = sim.stations[station].node;
        if (const Status status = check_route(sim, record.node, node); !status) return status;
    }
    if (ignores_repeats(sim) && record.intent == Intent::haul && sim.workers.job(worker).targets == stations) return {};
    if (!simulation_->recording.note(order)) return detail::out_of_memory;
    sim.jobs.haul(worker, stations, sim.elapsed);
    return {};
}

Status World::command_idle(WorkerId worker) {
    Simulation& sim = *simulation_;
    if (!sim.workers.ids().contains(worker.bits)) return detail::stale(worker);
    if (!simulation_->recording.note(IdleOrder{worker})) return detail::out_of_memory;
    sim.jobs.idle(worker.index(), sim.elapsed);
    return {};
}

Status World::command_moves(std::span<const WorkerId> workers, NodeId node, std::span<Status> results) {
    return give_all(workers, results, [&](WorkerId worker) { return command_move(worker, node); });
}

Status World::command_slots(std::span<const SlotOrder> orders, std::span<Status> results) {
    return give_all(orders, results, [&](const SlotOrder& order) { return command_slot(order); });
}

Status World::command_hauls(std::span<const HaulOrder> orders, std::span<Status> results) {
    return give_all(orders, results, [&](const HaulOrder& order) { return command_haul(order); });
}

Status World::command_idles(std::span<const WorkerId> workers, std::span<Status> results) {
    return give_all(workers, results, [&](WorkerId worker) { return command_idle(worker); });
}

} // namespace brigade
