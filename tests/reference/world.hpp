#pragma once

#include "reference/state.hpp"
#include "reference/tick.hpp"

#include <brigade/instance.hpp>
#include <brigade/route_query.hpp>
#include <brigade/status.hpp>

#include <span>
#include <vector>

namespace brigade::reference {

/// The rules in their plainest form: every entity is visited on every tick. Each function answers as its namesake in
/// `brigade::World` must, except that a refusal has only its code. It shares no logic with the engine.
class World {
public:
    static Result<World> create(const WorldDesc& desc = {});
    Status reserve(const Capacity& capacity, std::uint32_t destinations = unlimited, std::uint32_t resources = 256);
    void reset();

    Result<NodeId> add_node(const NodeDesc& desc);
    Result<LinkId> add_link(const LinkDesc& desc);
    Status set_graph(std::span<const NodeDesc> nodes, std::span<const GraphLink> links);
    NodeId node_id(std::uint32_t index) const { return state_.graph.node_id(index); }
    LinkId link_id(std::uint32_t index) const { return state_.graph.link_id(index); }
    Result<std::uint64_t> route_length(RouteQuery& query, NodeId from, NodeId to) const;
    Status prepare_routes(NodeId destination) const;

    Result<StationId> add_station(const StationDesc& desc);
    Result<ChainId> add_chain(const ChainDesc& desc);
    Result<WorkerId> add_worker(const WorkerDesc& desc);
    Result<std::span<const Goods>> remove_station(StationId id);
    Result<std::span<const Goods>> remove_chain(ChainId id);
    Result<std::span<const Goods>> remove_worker(WorkerId id);

    Status command_move(WorkerId id, NodeId node);
    Status command_slot(const SlotOrder& order);
    Status command_haul(const HaulOrder& order);
    Status command_idle(WorkerId id);
    Status command_moves(std::span<const WorkerId> workers, NodeId node, std::span<Status> results = {});
    Status command_slots(std::span<const SlotOrder> orders, std::span<Status> results = {});
    Status command_hauls(std::span<const HaulOrder> orders, std::span<Status> results = {});
    Status command_idles(std::span<const WorkerId> workers, std::span<Status> results = {});

    Status step(Tick ticks = 1);
    Tick tick() const { return state_.now; }

    Ruleset ruleset() const { return state_.ruleset; }
    Result<NodeInfo> node(NodeId id) const;
    Result<LinkInfo> link(LinkId id) const;
    Result<StationInfo> station(StationId id) const;
    Result<ChainInfo> chain(ChainId id) const;
    Result<SlotInfo> slot(ChainId id, std::uint32_t index) const;
    Result<WorkerInfo> worker(WorkerId id) const;
    Totals totals(Resource resource) const;
    void totals(std::span<Totals> by_resource) const;
    /// `memory_bytes` is 0.
    Stats stats() const;
    Result<std::span<Instance>> extract(std::span<Instance> out, float fraction = 0) const;

    const State& state() const { return state_; }

private:
    Resource resource_between(StationId from, StationId to, Resource wanted) const;
    std::span<const Goods> export_goods(Goods first, Goods second = {});

    bool reaches(const Worker& worker, std::uint32_t node);
    void leave_job(Worker& worker);
    void leave_job_and_queue(WorkerId id);

    State state_;
    Requests requests_;
    std::vector<Goods> exported_;
};

} // namespace brigade::reference
